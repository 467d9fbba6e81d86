"""The choices that name a part of the game, and the commands that take only those."""

from collections.abc import Callable, Container, Iterable
from typing import Annotated, Literal, Self

from pydantic import Field

from generator.core.flags import Flag
from generator.core.located import Fields, Scalar
from generator.core.models import Names, Positive, Whole
from generator.core.options import USUAL_DPI, Dpi, Options, PaperChoice, Seed, ThemeChoice
from generator.core.project import Project, find_project
from generator.core.settings import AnyCase
from generator.game.game import Game
from generator.game.loading import load_game

MOST_CHARACTERS = 100_000
MOST_ROLLS = 100_000
MOST_CHANGES = 50
DEFAULT_COUNT = 8  # Of a party that is printed.


def _make_content_flag(
    help_text: str, metavar: str, names: Callable[[Game], Iterable[str]]
) -> Flag:
    return Flag(help_text, metavar, lambda: names(load_game(find_project())))


Rules = Annotated[
    str,
    _make_content_flag(
        "The ruleset, such as lucky7, lucky7-trio, unlucky13 or crowfield.",
        "ID",
        lambda game: game.rulesets,
    ),
]
MethodName = Annotated[
    str,
    _make_content_flag(
        "How scores are made, such as chart, quick or classic.",
        "ID",
        lambda game: (name for ruleset in game.rulesets.values() for name in ruleset.methods),
    ),
]
Invent = Literal["nothing", "basics", "everything"]
RosterFile = Annotated[str, Flag("Use the characters in this file.", "FILE")]


class RulesOptions(Options):
    """Of anything that is made under a ruleset."""

    rules: Rules
    trial: Annotated[
        Names,
        Field(alias="set", max_length=MOST_CHANGES),
        Flag(
            "Try a change to the rules, such as check.success=8. Repeat it for more.",
            "KEY=VALUE",
            repeatable=True,
        ),
    ] = ()

    def resolve(self, project: Project, asked_for: Container[str]) -> Self:
        """Take the ruleset from the roster or the code, where there is one."""
        source = {key: getattr(self, key, "") for key in ("roster", "code")}
        if not any(source.values()) or getattr(self, "blank", False):
            return self
        from generator.game.characters.choosing import find_party_rules

        given = {"rules": Scalar.at(self.rules, self.at("rules")), "seed": "1", **source}
        party = PartyOptions.model_validate(Fields(given, self.at()))
        rules = find_party_rules(project, party, is_asked_for="rules" in asked_for)
        return self.model_copy(update={"rules": rules})


class PrintOptions(RulesOptions):
    paper: PaperChoice
    dpi: Dpi = USUAL_DPI
    theme: ThemeChoice


class PartyOptions(RulesOptions):
    seed: Seed
    count: Annotated[
        Annotated[Positive, Field(le=MOST_CHARACTERS)] | None, Flag("How many characters.", "N")
    ] = None
    method: MethodName = ""
    character_class: Annotated[
        str,
        Field(alias="class"),
        _make_content_flag("Make them all this class.", "C", lambda game: game.classes),
    ] = ""
    people: Annotated[
        str, _make_content_flag("Make them all of this people.", "P", lambda game: game.peoples)
    ] = ""
    level: Annotated[Positive, Flag("Their level; by default, 1.", "L")] = 1
    code: Annotated[str, Flag("Make again the character whose sheet has this code.", "CODE")] = ""
    roster: RosterFile = ""
    invent: Annotated[
        Invent | None, AnyCase, Flag("What to roll where a roster is empty; basics has no past.")
    ] = None
    anonymous: bool = False  # A roster is printed without its players' names, notes and photos.

    def for_the_public(self) -> Self:
        return self.model_copy(update={"anonymous": bool(self.roster)})


class RollOptions(PartyOptions):
    format: Annotated[
        Literal["text", "markdown", "json"], AnyCase, Flag("How to print them; by default, text.")
    ] = "text"


class OddsOptions(RulesOptions):
    method: MethodName = ""
    score: Annotated[
        Whole, Field(ge=-20, le=20), Flag("For casting: the caster’s score; by default, 0.", "N")
    ] = 0
    level: Annotated[
        Annotated[Positive, Field(le=20)] | None,
        Flag("For casting: the caster’s level; by default, each.", "L"),
    ] = None


class TableOptions(RulesOptions):
    seed: Seed
    count: Annotated[
        Positive, Field(le=MOST_ROLLS), Flag("How many times to roll; by default, once.", "N")
    ] = 1
