"""content/screen.yaml: what goes on each panel of the screen."""

from typing import Annotated, Any, Self

from pydantic import BeforeValidator, ConfigDict, model_validator

from generator.core.located import Fields, locate
from generator.core.models import Model, Names, Source, Words
from generator.core.notation import slug
from generator.core.problems import Location, Problems, refuse
from generator.core.project import Project
from generator.core.text import format_path
from generator.core.validation import describe_unknown, validate
from generator.game.game import Game
from generator.game.rules.ruleset import Ruleset

FEATURES = ("magic", "lives", "hit-points")  # What `only` may name, besides rulesets.


def _as_entry(value: Any) -> Any:
    return Fields({"block": value}, locate(value)) if isinstance(value, str) else value


class Conditional(Model):
    only: Names = ()

    def suits(self, ruleset: Ruleset) -> bool:
        true_of_it = {ruleset.id, ruleset.health.kind, "magic" if ruleset.magic else ruleset.id}
        return not self.only or any(slug(word) in true_of_it for word in self.only)


class PanelBlock(Conditional):
    """A block of game content, or the GM's own text."""

    model_config = ConfigDict(title="Entry")

    block: str = ""
    text: str = ""
    title: str = ""
    source: Source = "house"  # Of the text.
    emblem: str = ""
    chaos: bool = False  # Its heading is red.
    extra: bool = False  # Small panels do without it.

    @model_validator(mode="after")
    def _is_one_thing(self) -> Self:
        if bool(self.block) == bool(self.text):
            raise ValueError("an entry needs either “block” or “text”; give it one of the two")
        if self.text and not self.title:
            raise ValueError("this text has no title; add a line “title: …”")
        return self


class Panel(Conditional):
    title: Words
    emblem: str = ""
    picture: str = ""
    crop: bool | None = None  # To fill its place. Unless told, only Plumton's own drawings are.
    blocks: tuple[Annotated[PanelBlock, BeforeValidator(_as_entry)], ...] = ()


class Screen(Model):
    gm: tuple[Panel, ...] = ()
    players: tuple[Panel, ...] = ()


def has_players_side(project: Project) -> bool:
    return bool(validate(Screen, project.yaml("screen.yaml") or {}).players)


def load_screen(project: Project, game: Game) -> Screen:
    tree = project.yaml("screen.yaml")
    if not tree:
        raise refuse(
            Location(format_path(project.content / "screen.yaml"), 1, 1),
            "this file, which lists the screen’s panels, is missing or empty",
            "copy it from a folder made by “plumton init”",
        )
    screen = validate(Screen, tree)
    known = [*game.rulesets, *FEATURES]
    problems = Problems()
    for panel in (*screen.gm, *screen.players):
        for part in (panel, *panel.blocks):
            for index, word in enumerate(part.only):
                problems.extend(
                    describe_unknown(word, known, "ruleset or feature", part.at("only", index))
                )
    problems.raise_if_any()
    return screen
