"""The same fight, played many times."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from generator.core.dice.roller import Roller
from generator.core.problems import Location, refuse
from generator.core.remembering import remembered
from generator.core.visibility import for_templates
from generator.game.fights.blows import Event
from generator.game.fights.bout import MOST_ROUNDS, Bout, Ending
from generator.game.fights.estimates import Estimate, estimate
from generator.game.fights.fighter import Fighter
from generator.game.fights.sides import Band, numbered
from generator.game.fights.stats import Stats, foe_stats, foes_not_fully_counted
from generator.game.fights.terms import Terms
from generator.game.monsters import Monster
from generator.game.rules.ruleset import Ruleset

MEASURES = ("win", "anyone_down", "anyone_dead", "health_lost", "rounds")
_MOST_UNFINISHED = 10


@for_templates
@dataclass(frozen=True)
class Fight:
    ruleset: Ruleset
    terms: Terms
    parties: Sequence[Sequence[Stats]]  # They take turns.
    band: Band
    seed: str
    is_rolled: bool = True  # Or else the one party is a roster’s.

    @cached_property
    def foes(self) -> list[Stats]:
        kinds = [(count, foe_stats(each, self.ruleset)) for count, each in self.band.groups]
        return [stats for count, stats in kinds for _ in range(count)]

    def endings(self, runs: int, location: Location) -> Iterator[Ending]:
        """The luck of each fight is its own, and the same under any rules."""
        unfinished = 0
        for number in range(runs):
            party = self.parties[number % len(self.parties)]
            ending = Bout(
                self.terms,
                [Fighter(each, "") for each in party],
                [Fighter(each, "") for each in self.foes],
                Roller(self.seed, "fight", number).fraction,
                None,
            ).play()
            unfinished += ending.unfinished
            if unfinished >= min(runs, _MOST_UNFINISHED) and unfinished * 10 > number:
                message = (
                    f"this fight does not end: after {MOST_ROUNDS} rounds, both sides still stood"
                    f" in {unfinished} of {number + 1} tries"
                )
                raise refuse(location, message, "see that one side can hit and hurt the other")
            yield ending

    def results(self, runs: int, location: Location) -> "Results":
        """An edit that changes no fighter and no rule of fighting has nothing played again."""
        inputs = self.terms, self.parties, self.foes, self.seed, runs
        endings = remembered(list[Ending], lambda: list(self.endings(runs, location)), *inputs)
        return Results(self, endings)

    def story(self) -> list[Event]:
        """Of the first fight."""
        heroes, foes = (
            list(map(Fighter, side, numbered(each.name for each in side)))
            for side in (self.parties[0], self.foes)
        )
        events: list[Event] = []
        bout = Bout(self.terms, heroes, foes, Roller(self.seed, "fight", 0).fraction, events)
        for who in (*heroes, *foes):
            bout.tell("enters", who, level=who.stats.level, health=who.health, armour=who.armour)
        bout.play()
        return events

    @property
    def uncounted(self) -> dict[str, list[str]]:
        """By kind: talents, spells, gear and powers."""
        everyone = (*(hero for party in self.parties for hero in party), *self.foes)
        return by_kind({each for stats in everyone for each in stats.uncounted})

    @property
    def underrated(self) -> list[Monster]:
        """The foes with a power that is not counted. No chance to win is given without them."""
        return foes_not_fully_counted((each for _, each in self.band.groups), self.ruleset)


def by_kind(things: set[tuple[str, str]]) -> dict[str, list[str]]:
    kinds: dict[str, list[str]] = {}
    for kind, name in sorted(things):
        kinds.setdefault(kind, []).append(name)
    return kinds


@for_templates
@dataclass(frozen=True)
class Results:
    fight: Fight
    endings: Sequence[Ending]

    @cached_property
    def figures(self) -> dict[str, Estimate]:
        return {name: self._estimate(name, self.column(name)) for name in MEASURES}

    @property
    def unfinished(self) -> int:
        return sum(each.unfinished for each in self.endings)

    def change_from(self, other: "Results", name: str) -> Estimate:
        """Fight by fight, since each pair had the same luck."""
        pairs = zip(self.column(name), other.column(name), strict=True)
        return self._estimate(name, [ours - theirs for ours, theirs in pairs])

    def column(self, name: str) -> list[float]:
        return [getattr(each, name) for each in self.endings]

    def _estimate(self, name: str, values: list[float]) -> Estimate:
        parties = min(len(self.fight.parties), len(values))
        return estimate(values, parties, is_chance=name != "rounds")
