"""The one page that tells the players what has changed."""

from collections.abc import Iterator, Sequence
from functools import cache
from typing import NamedTuple

from generator.core.visibility import for_templates
from generator.game.changes.differences import Change
from generator.game.rules.ruleset import Ruleset
from generator.pdf.editing import finish_pdf, open_pdf
from generator.pdf.layout import Layout
from generator.pdf.merging import write_pdf
from generator.pdf.renderer import PdfRenderer
from generator.pdf.ruling import rule_rest_of_pages
from generator.render.fitting import shrink_to_fit
from generator.render.renderer import Renderer

_MOST_LINES = 130  # No more could fit.


@for_templates
class _Setting(NamedTuple):
    size: float
    columns: int
    context: int  # Words on either side of a change.
    shown: int  # Of the changes.
    has_notes: bool = False


def players_page(
    renderer: Renderer, ruleset: Ruleset, changes: Sequence[Change], paper: str
) -> bytes:
    pdf_renderer, least = PdfRenderer(renderer), renderer.theme.least_type

    @cache
    def lay_out(setting: _Setting) -> Layout:
        return pdf_renderer.lay_out(
            "changes/players.html.j2",
            ruleset=ruleset,
            changes=changes,
            paper=paper,
            setting=setting,
        )

    setting = shrink_to_fit(_settings(changes, least), lambda each: lay_out(each).page_count == 1)
    layout = lay_out(setting)
    with open_pdf(write_pdf(layout)) as pdf:
        rule_rest_of_pages(pdf, layout, renderer.theme)
        return finish_pdf(pdf, f"What has changed in {ruleset.name}", "Simplex")


def _settings(changes: Sequence[Change], least: float) -> Iterator[_Setting]:
    """From the most generous. First the type gives way, then the context, and last the list."""
    count = min(len(changes), _MOST_LINES)
    for size, columns, context in ((13, 1, 60), (11, 1, 30), (12, 2, 30), (10, 2, 12), (9, 2, 3)):
        size = max(size, int(least))
        words = sum(len(run.words.split()) + 4 for c in changes[:count] for run in c.runs(context))
        for has_notes, most_ink in ((True, 60_000), (False, 130_000)):
            if words * size**2 < most_ink:
                yield _Setting(size, columns, context, count, has_notes)
    while count:
        yield _Setting(max(8.5, least), 2, 1, count)
        count = count * 4 // 5
