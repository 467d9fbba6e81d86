"""`game-night`: the one page that a GM writes on during a game."""

from pathlib import Path
from typing import Annotated, Any

from generator.core.artifacts import Artifact
from generator.core.flags import Flag
from generator.core.notation import slug
from generator.core.problems import refuse
from generator.core.project import Project
from generator.game.characters.choosing import choose_party
from generator.game.characters.seeds import warn_of_fresh_rolls
from generator.game.loading import load_game
from generator.game.options import PartyOptions, PrintOptions
from generator.products.product import Product
from generator.render.renderer import Renderer

MOST_AT_TABLE = 200


class GameNightOptions(PartyOptions, PrintOptions):
    blank: Annotated[bool, Flag("With no party. It is blank unless one is given.")] = False

    @property
    def has_party(self) -> bool:
        return not self.blank and bool(self.roster or self.code or self.count)


def make(project: Project, options: GameNightOptions, name: str) -> list[Artifact]:
    from generator.products.game_night.pdf import make_game_night_pdf

    if (options.count or 0) > MOST_AT_TABLE:
        message = f"{options.count:,} characters is over the limit"
        raise refuse(options.at("count"), message, f"ask for {MOST_AT_TABLE} at most")
    game = load_game(project)
    ruleset = game.ruleset(options.rules, options.at("rules"))
    party = choose_party(game, options, 1, project, MOST_AT_TABLE) if options.has_party else []
    renderer = Renderer(project, options.theme)
    return [Artifact(name, make_game_night_pdf(renderer, game, ruleset, party, options.paper))]


def file_name(options: GameNightOptions) -> str:
    whose = options.rules
    if options.has_party:
        whose = Path(options.roster).stem or options.seed[:40]
    return f"{slug(f'game night {whose}')}.pdf"


def _warn_of_fresh_rolls(flags: dict[str, Any]) -> None:
    warn_of_fresh_rolls(flags, "game-night", GameNightOptions, MOST_AT_TABLE)


_HELP = """Make the GM’s page for one game.

It has the party’s numbers, foes’ hit points, time and torches, XP, loot and notes.
"""

PRODUCT = Product(
    options=GameNightOptions,
    make=make,
    file_name=file_name,
    help=_HELP,
    examples=("plumton game-night --roster friday.json", "plumton game-night --blank"),
    prepare=_warn_of_fresh_rolls,
)
