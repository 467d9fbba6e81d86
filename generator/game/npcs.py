"""People met in passing, and what they have heard."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import count, cycle

from generator.core.dice.roller import Roller
from generator.core.models import find
from generator.core.notation import slug
from generator.core.problems import Location, refuse
from generator.core.visibility import for_templates
from generator.game.characters.codes import SEEDS
from generator.game.characters.rolling import NameDealer, make_name
from generator.game.game import Game
from generator.game.rules.ruleset import Ruleset
from generator.game.tables.table import expand

WANTS, MANNERS, RUMOURS = "npc-wants", "npc-manners", "rumours"  # Tables.

_VERDICT = re.compile(
    r"\s*\(((?:(?:half|partly|mostly)[ -])?(?:true|false)\b.*)\)\.?$", re.I | re.S
)


@for_templates
@dataclass(frozen=True)
class Person:
    name: str
    role: str
    want: str
    manner: str


class NpcDealer:
    """Deals names and entries, none of which comes twice until all have come once."""

    def __init__(self, game: Game, ruleset: Ruleset, seed: str) -> None:
        self._game, self._ruleset, self._seed = game, ruleset, seed
        self._names, self._turns = NameDealer(game), count()
        self._decks: dict[str, Iterator[str]] = {}

    def with_seed(self, seed: str) -> "NpcDealer":
        return NpcDealer(self._game, self._ruleset, seed)

    def person(self, written: str, given: Mapping[str, str], location: Location) -> Person:
        """Make a person from a name, then perhaps a comma and a role. The rest is rolled."""
        name, _, role = (part.strip() for part in written.partition(","))
        game, roller = self._game, Roller(self._seed, "person", next(self._turns))
        is_rolled = not name
        if is_rolled:
            peoples = [each for each in game.peoples.values() for _ in range(each.share)]
            people = roller.pick(peoples or list(game.peoples.values()))
            if "people" in given:
                people = find(game.peoples, given["people"], "people", location)
            seed = roller.below(SEEDS)
            name = make_name(game, people, seed, self._names.deal(people, seed))
            trades = [
                trade.name
                for trade in game.trades.values()
                if trade.rolled and (not trade.peoples or people.id in map(slug, trade.peoples))
            ]
            role = role or f"{people.adjective.lower()} {roller.pick(trades or [''])}".strip()

        def fact(key: str, table: str) -> str:
            can_roll = is_rolled or table in game.tables
            return given.get(key) or (self.entry(table, location) if can_roll else "")

        return Person(name, role, fact("want", WANTS), fact("manner", MANNERS))

    def entry(self, table: str, location: Location) -> str:
        tables, roller = self._game.tables, Roller(self._seed, table)
        if table not in tables:
            message = f"this is rolled on a table called “{table}”, and there is none"
            raise refuse(location, message, f"write one as content/tables/{table}.txt")
        if table not in self._decks:
            rows = cycle(roller.shuffled(tables[table].rows))
            self._decks[table] = (expand(r.text, tables, roller, self._ruleset.terms) for r in rows)
        return next(self._decks[table])


def split_verdict(rumour: str) -> tuple[str, str]:
    """Split a rumour from a last bracket that starts with “true” or “false”."""
    found = _VERDICT.search(rumour)
    if not found:
        return rumour, ""
    verdict = found[1]
    return rumour[: found.start()], verdict[0].upper() + verdict[1:]
