"""`plumton table`: rolls on one table, or the list of tables."""

from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from typing import Any

import click

from generator.core.dice.roller import Roller
from generator.core.flags import choose_seed, flags_of
from generator.core.models import find
from generator.core.options import options_from_flags
from generator.core.problems import Location
from generator.core.project import find_project
from generator.game.game import Game
from generator.game.loading import load_game
from generator.game.options import TableOptions
from generator.game.tables.files import TABLE_SUFFIXES
from generator.game.tables.table import Table, expand, roll_row
from generator.game.trials import apply_trial_options


@click.command("table")
@click.argument("name", nargs=-1)
@flags_of(TableOptions)
def command(name: tuple[str, ...], **flags: Any) -> None:
    """Roll on a table or, with no NAME, list the tables.

    Each file in content/tables/ is a table, named after the file.

    \b
    Example:  plumton table bad-things --count 3
    """

    project = find_project()
    game = load_game(project)
    if not name:
        click.echo("\n".join(table_list(game)))
        return
    wanted = " ".join(name)
    if Path(wanted).suffix.lower() in TABLE_SUFFIXES:
        wanted = Path(wanted).stem
    table = find(game.tables, wanted, "table", Location("plumton table"))
    choose_seed(flags)
    chosen = options_from_flags(TableOptions, "table", flags, project)
    if chosen.trial:
        game = load_game(apply_trial_options(project, chosen))
    results = _results(game, table, chosen)
    while some := list(islice(results, 1000)):  # All at once could fill the memory.
        click.echo("\n".join(some))


def table_results(game: Game, table: Table, options: TableOptions) -> list[str]:
    """One line each. Taking more never changes the earlier ones."""
    return list(_results(game, table, options))


def _results(game: Game, table: Table, options: TableOptions) -> Iterator[str]:
    terms = game.ruleset(options.rules, options.at("rules")).terms
    roller = Roller(options.seed, "table", table.id)
    for _ in range(options.count):
        texts = [expand(text, game.tables, roller, terms) for text in roll_row(table, roller).texts]
        if table.columns:
            pairs = zip(table.columns, texts, strict=True)
            texts = [f"{heading}: {text}" for heading, text in pairs if text]
        yield " ".join("; ".join(texts).split())


def table_list(game: Game) -> list[str]:
    width = max(map(len, game.tables), default=0)
    return [
        f"{name:{width}}  {table.die!s:8}  {table.title}{' (GM only)' if table.gm else ''}"
        for name, table in sorted(game.tables.items())
    ]
