"""Ask the game a question: characters, odds, fights and tables. Nothing is written."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from generator.actions import Result, action
from generator.core.dice.roller import Roller
from generator.core.models import find
from generator.core.problems import Location
from generator.core.project import Project
from generator.game.characters.character import Character, dump_characters
from generator.game.characters.choosing import choose_party
from generator.game.fights.options import FightOptions
from generator.game.game import Game
from generator.game.loading import load_game
from generator.game.options import OddsOptions, RollOptions, TableOptions
from generator.game.tables.files import TABLE_SUFFIXES
from generator.game.tables.table import Table, expand, roll_row
from generator.game.trials import apply_trial_options
from generator.render.characters import format_as_markdown, format_as_text
from generator.render.renderer import Renderer


@dataclass(kw_only=True)
class RolledCharacters(Result):
    characters: list[Character]


@action
def roll_characters(project: Project, options: RollOptions) -> RolledCharacters:
    project = apply_trial_options(project, options)
    party = choose_party(load_game(project), options, default_count=1, project=project)
    characters = [profile.character for profile in party]
    if options.format == "json":
        text = dump_characters(characters)
    elif options.format == "markdown":
        text = format_as_markdown(Renderer(project), party[0].ruleset, party)
    else:
        text = format_as_text(Renderer(project), party)
    return RolledCharacters(lines=[text.removesuffix("\n")], characters=characters)


@action
def work_out_odds(project: Project, what: str, options: OddsOptions, rules_given: bool) -> Result:
    from generator.products.odds import make_odds_report  # Spares `roll`.

    text = make_odds_report(project, what, options, rules_given=rules_given)
    return Result(lines=[text.removesuffix("\n")])


@action
def play_fights(project: Project, options: FightOptions) -> Result:
    from generator.products.fight import make_fight_report  # Spares `roll`.

    return Result(lines=[make_fight_report(project, options).removesuffix("\n")])


@action
def list_tables(project: Project) -> Result:
    tables = load_game(project).tables
    width = max(map(len, tables), default=0)
    lines = []
    for name, table in sorted(tables.items()):
        note = " (GM only)" if table.gm else ""
        lines.append(f"{name:{width}}  {table.die!s:8}  {table.title}{note}")
    return Result(lines=lines)


@action
def roll_on_table(project: Project, name: str, options: TableOptions) -> Result:
    """Give a line for each roll. They are rolled as they are read, since many could fill memory."""
    if Path(name).suffix.lower() in TABLE_SUFFIXES:
        name = Path(name).stem
    game = load_game(apply_trial_options(project, options))
    table = find(game.tables, name, "table", Location("plumton table"))
    return Result(lines=_roll_rows(game, table, options))


def _roll_rows(game: Game, table: Table, options: TableOptions) -> Iterator[str]:
    terms = game.ruleset(options.rules, options.at("rules")).terms
    roller = Roller(options.seed, "table", table.id)
    for _ in range(options.count):
        texts = [expand(text, game.tables, roller, terms) for text in roll_row(table, roller).texts]
        if table.columns:
            pairs = zip(table.columns, texts, strict=True)
            texts = [f"{heading}: {text}" for heading, text in pairs if text]
        yield " ".join("; ".join(texts).split())
