"""Pasts that differ around one table, so that no two players draw the same keepsake or stake."""

from collections.abc import Iterable

from generator.core.dice.roller import Roller
from generator.core.notation import slug
from generator.core.placeholders import placeholders
from generator.game.characters.character import RolledDice
from generator.game.characters.classes import People
from generator.game.characters.code import SEEDS
from generator.game.characters.rolling import roll_trade
from generator.game.game import Game
from generator.game.tables.rolling import expand

_SEATS = 8  # Further on in a pack, repeats are left to chance.
_MOST_TRIES = 200


class PastDealer:
    """Chooses among seeds by their pasts alone. Scores have a stream of their own, and are not
    looked at, so each method keeps its odds."""

    def __init__(self, game: Game) -> None:
        self._game = game
        self._seated = 0
        self._taken: set[object] = set()

    def avoid(self, trade: str | None, dice: Iterable[RolledDice]) -> None:
        """The past of someone who is already at the table."""
        self._taken |= {trade, *((each.purpose, sum(each.rolled)) for each in dice)}

    def deal(self, people: People, seed: int) -> int:
        """The seed or, if its past repeats an earlier one, the one found that repeats least."""
        if self._seated >= _SEATS:
            return seed
        best, others = self._past(people, seed), Roller(seed, "another past")
        for _ in range(_MOST_TRIES):
            if self._taken.isdisjoint(best):
                break
            past = self._past(people, other := others.below(SEEDS))
            if len(past & self._taken) < len(best & self._taken):
                seed, best = other, past
        self._seated += 1
        self._taken |= best
        return seed

    def _past(self, people: People, seed: int) -> set[object]:
        """The trade, and what came up on each table that the background names."""
        roller = Roller(seed, "past")
        trade = roll_trade(self._game, people, roller)
        expand(people.background, self._game.tables, roller)
        tables = set(map(slug, placeholders(people.background))) & self._game.tables.keys()
        rolls = {(each.purpose, each.total) for each in roller.throws if each.purpose in tables}
        return {*rolls, trade.name} if trade else {*rolls}
