"""`plumton table`: rolls on one table, or the list of tables."""

from typing import Annotated

from pydantic import Field

from generator.dice.roller import Roller
from generator.model.base import Positive, Words
from generator.model.game import Game
from generator.model.options import Options
from generator.model.tables import Table
from generator.rolling.tables import expand, roll_row

MOST_ROLLS = 100_000


class TableOptions(Options):
    rules: str
    seed: Words
    count: Annotated[Positive, Field(le=MOST_ROLLS)] = 1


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
