"""Rolls on one table, or the list of tables, as text."""

from generator.dice.roller import Roller
from generator.model.game import Game
from generator.model.options import TableOptions
from generator.model.tables import Table
from generator.rolling.tables import expand, roll_row


def table_results(game: Game, table: Table, options: TableOptions) -> list[str]:
    """One line each. Taking more never changes the earlier ones."""
    terms = game.ruleset(options.rules, options.at("rules")).terms
    roller = Roller(options.seed, "table", table.id)
    texts = (roll_row(table, roller).text for _ in range(options.count))
    return [" ".join(expand(text, game.tables, roller, terms).split()) for text in texts]


def table_list(game: Game) -> list[str]:
    width = max(map(len, game.tables), default=0)
    return [
        f"{name:{width}}  {table.die!s:8}  {table.title}{' (GM only)' if table.gm else ''}"
        for name, table in sorted(game.tables.items())
    ]
