"""Names that do not repeat in a pack.

A character's seed points at a row of each name table. If that name is taken, the character turns
to the next row, and so on. The number of turns goes into its code.
"""

from collections import defaultdict
from collections.abc import Callable

from generator.core.dice.roller import Roller
from generator.core.notation import slug
from generator.game.characters.classes import People
from generator.game.game import Game
from generator.game.tables.rolling import expand

NameTurns = tuple[int, int]


def _walk(game: Game, table: str, seed: int) -> tuple[Callable[[int], str], int]:
    """The name after each number of turns, and how many rows there are."""
    if not table:
        return lambda _: "", 1
    rows = game.tables[slug(table)].rows
    start = Roller(seed, table).below(len(rows))

    def name(turns: int) -> str:
        text = rows[(start + turns) % len(rows)].text
        return expand(text, game.tables, Roller(seed, table, turns)) if "{" in text else text

    return name, len(rows)


def name_of(game: Game, people: People, seed: int, turns: NameTurns) -> str:
    given, _ = _walk(game, people.names, seed)
    byname, _ = _walk(game, people.bynames, seed)
    return f"{given(turns[0])} {byname(turns[1])}".strip()


class NameDealer:
    """Uses up given names, then bynames, then their pairings, before any comes round again."""

    def __init__(self, game: Game) -> None:
        self._game = game
        self._taken: dict[object, set[str]] = defaultdict(set)

    def deal(self, people: People, seed: int) -> NameTurns:
        given, givens = _walk(self._game, people.names, seed)
        byname, bynames = _walk(self._game, people.bynames, seed)
        first = _first_free(given, givens, self._taken[people.names])
        paired = self._taken[people.bynames, given(first)]
        return first, _first_free(byname, bynames, paired, self._taken[people.bynames])


def _first_free(name: Callable[[int], str], rows: int, *taken: set[str]) -> int:
    """Turns to a name in none of the sets. Sets are emptied, last first, until there is one."""
    spent = list(taken)
    while True:
        for turns in range(rows):
            candidate = name(turns)
            if not any(candidate in names for names in taken):
                for names in taken:
                    names.add(candidate)
                return turns
        spent.pop().clear()
