"""Character sheets as forms."""

import sys

from markupsafe import Markup

from generator.model.ruleset import Ruleset
from generator.rendering.renderer import Renderer
from generator.rendering.sheets.forms import Form, SlotCollector
from generator.rendering.sheets.rule_space import RuleSpace
from generator.rolling.profile import Profile

# Sheets across and down a page.
GRIDS = {"full": (1, 1), "half": (1, 2), "quarter": (2, 2)}


def sheet_form(renderer: Renderer, layout: str, ruleset: Ruleset, profile: Profile | None) -> Form:
    """With no profile, the blank sheet."""
    design = "large" if renderer.theme.name == "large" else layout
    form = SlotCollector(renderer).render(
        f"sheet/{design}.html.j2",
        ruleset=ruleset,
        p=profile,
        portrait=_portrait(profile),
        measure=RuleSpace(renderer.typefaces, ruleset, renderer.theme.least_type),
    )
    form.frame = sys.intern(form.frame)  # A thousand sheets then hold one copy.
    return form


def _portrait(profile: Profile | None) -> Markup:
    url = profile.portrait if profile else ""
    return Markup('<img class="art portrait" alt="" src="{}">').format(url) if url else Markup()
