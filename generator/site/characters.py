"""The pool of characters to draw from, their sheets, and the point-buy builder.

Every figure is worked out here. The scripts only choose among what they are given.
"""

from collections.abc import Iterator
from itertools import islice
from typing import Any

from generator.model.game import Game
from generator.model.methods import PointBuy
from generator.model.notation import number, percent, signed
from generator.model.options import PartyOptions
from generator.model.ruleset import Ruleset
from generator.rendering.forms import Form
from generator.rendering.sheets import sheet_form
from generator.rolling.odds import check_odds
from generator.rolling.party import roll_party
from generator.rolling.profile import Profile
from generator.site.addresses import ROOT
from generator.site.publisher import Page, Publisher


class Characters:
    def __init__(self, publisher: Publisher, game: Game, default: Ruleset) -> None:
        self._publisher = publisher
        self._game = game
        self._rulesets = sorted(game.rulesets.values(), key=lambda each: each is not default)
        self.builders = [
            (ruleset, key, method)
            for ruleset in self._rulesets
            for key, method in ruleset.methods.items()
            if isinstance(method, PointBuy)
        ]

    def publish(self) -> None:
        add_page, default = self._publisher.add_page, self._rulesets[0]
        for ruleset in self._rulesets:
            self._publish_pool(ruleset)
        page = Page("characters/index.html", "Draw a character", "characters")
        first = next(self._rolled(default, default.default_method))
        add_page(page, "draw", rulesets=self._rulesets, p=first)
        page = Page("characters/sheet.html", "Character sheet", same_as=page.address)
        add_page(page, "sheet")
        if self.builders:
            page = Page("characters/builder.html", "Point-buy builder", "characters")
            add_page(page, "builder", builders=self.builders, figures=_figures, start=_start)

    def _rolled(self, ruleset: Ruleset, method: str) -> Iterator[Profile]:
        seed = f"{self._publisher.options.seed} {ruleset.id} {method}"
        options = PartyOptions(rules=ruleset.id, seed=seed, method=method)
        for character in islice(roll_party(self._game, options), self._publisher.options.pool):
            yield Profile(self._game, character)

    def _publish_pool(self, ruleset: Ruleset) -> None:
        shared: dict[str, int] = {}  # Frames and drawings, each sent once.

        def packed(form: Form) -> dict[str, Any]:
            return {
                "frame": shared.setdefault(form.frame, len(shared)),
                "pictures": {
                    name: shared.setdefault(html, len(shared))
                    for name, html in form.pictures.items()
                },
                "values": {name: html for name, html in form.values.items() if html},
                "overleaf": form.overleaf,
            }

        def drawn(profile: Profile) -> dict[str, Any]:
            card = self._publisher.render("character.html", p=profile)
            return {
                "name": profile.character.name,
                "code": profile.character.code,
                "card": str(card).replace(ROOT, "../"),
                "sheet": packed(sheet_form(renderer, "full", ruleset, profile)),
            }

        renderer = self._publisher.renderer
        pool = {
            "methods": {
                key: list(map(drawn, self._rolled(ruleset, key))) for key in ruleset.methods
            },
            "blank": packed(sheet_form(renderer, "full", ruleset, None)),
            "attributes": [attribute.id for attribute in ruleset.attributes],
            "figures": _figures(ruleset),
        }
        self._publisher.add_data(f"characters-{ruleset.id}", pool | {"shared": list(shared)})


def _figures(ruleset: Ruleset) -> dict[int, dict[str, str]]:
    """What each score means at the table."""
    check = ruleset.check
    return {
        score: {
            "score": signed(score),
            "needs": f"{number(check.success - score)}+",
            "consequence": check.consequence_rolls(score),
            "chance": percent(check_odds(check, score).success),
        }
        for score in ruleset.scores.values
    }


def _start(ruleset: Ruleset, method: PointBuy) -> int:
    """The score that every attribute opens at: 0, if the range and the budget allow."""
    affordable = min(0, method.total // len(ruleset.attributes))
    return max(ruleset.scores.lowest, affordable)
