"""The same fight played many times: setting it up, and averages with their margins of error."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from math import fsum, sqrt
from typing import NamedTuple

from generator.core.cache import cache_result
from generator.core.dice.roller import Roller
from generator.core.located import Fields, Scalar
from generator.core.models import find
from generator.core.notation import slug
from generator.core.options import warn_of_idle_flags
from generator.core.problems import Location, Problem, refuse, warn
from generator.core.project import Project
from generator.core.validation import validate
from generator.core.visibility import for_templates
from generator.game.characters.choosing import choose_party
from generator.game.characters.party_rolling import filter_classes_by_level, list_candidate_classes
from generator.game.fights.fight import MOST_ROUNDS, Fight, FightResult
from generator.game.fights.fighters import (
    Fighter,
    Stats,
    list_underrated_foes,
    make_foe_stats,
    make_hero_stats,
)
from generator.game.fights.moves import Event
from generator.game.fights.options import MOST_HEROES, FightOptions
from generator.game.fights.rules import FightRules, make_fight_rules
from generator.game.fights.sides import (
    FoeGroup,
    PartySpec,
    count_parties,
    number_duplicates,
    parse_foes,
    roll_parties,
)
from generator.game.game import Game
from generator.game.monsters import Monster
from generator.game.options import PartyOptions
from generator.game.rules.ruleset import Ruleset


@for_templates
class Estimate(NamedTuple):
    """The true figure is within `margin` of `mean` 19 times in 20."""

    mean: float
    margin: float

    @property
    def is_clear(self) -> bool:
        """Of a difference: whether it is more than chance would make."""
        return abs(self.mean) > self.margin

    @property
    def exact(self) -> Fraction:
        return Fraction(self.mean).limit_denominator(10**9)


def estimate(values: Sequence[float], parties: int, *, is_chance: bool = True) -> Estimate:
    """Return the mean of some fights' values, with its margin.

    Fight `n` was party `n % parties`'s. One party's fights are alike, so they count as a group.
    With only one party, that party is what is asked about, and each fight stands alone.
    """
    mean = fsum(values) / len(values)
    count = parties if parties > 1 else len(values)
    if count < 2:
        return Estimate(mean, 1.0 if is_chance else mean)
    groups = (values[start::count] for start in range(count))
    squares = fsum((fsum(group) - mean * len(group)) ** 2 for group in groups)
    error = sqrt(squares * count / (count - 1)) / len(values)
    margin = (1.96 + 2.4 / (count - 1) + 8.4 / (count - 1) ** 2) * error  # Close to Student's t.
    if is_chance:  # What never came up in n fights may still come up 3 times in n.
        margin = min(1, max(margin, 3 / len(values)))
    return Estimate(mean, margin)


MEASURES = ("win", "anyone_down", "anyone_dead", "health_lost", "rounds")
_MOST_UNFINISHED = 10


@for_templates
@dataclass(frozen=True)
class Simulation:
    ruleset: Ruleset
    rules: FightRules
    parties: Sequence[Sequence[Stats]]  # They take turns.
    band: FoeGroup
    seed: str
    is_rolled: bool = True  # Or else the one party is a roster’s.

    @cached_property
    def foes(self) -> list[Stats]:
        kinds = [(count, make_foe_stats(each, self.ruleset)) for count, each in self.band.groups]
        return [stats for count, stats in kinds for _ in range(count)]

    def endings(self, runs: int, location: Location) -> Iterator[FightResult]:
        """Play fights one by one. Each has its own random numbers, the same under any rules."""
        unfinished = 0
        for number in range(runs):
            party = self.parties[number % len(self.parties)]
            ending = Fight(
                self.rules,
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
        """Play the fights, or take them from the cache if no fighter or rule has changed."""
        inputs = self.rules, self.parties, self.foes, self.seed, runs
        endings = cache_result(
            list[FightResult], lambda: list(self.endings(runs, location)), *inputs
        )
        return Results(self, endings)

    def story(self) -> list[Event]:
        """Play the first fight, and return its events."""
        heroes, foes = (
            list(map(Fighter, side, number_duplicates(each.name for each in side)))
            for side in (self.parties[0], self.foes)
        )
        events: list[Event] = []
        fight = Fight(self.rules, heroes, foes, Roller(self.seed, "fight", 0).fraction, events)
        for who in (*heroes, *foes):
            fight.record("enters", who, level=who.stats.level, health=who.health, armour=who.armour)
        fight.play()
        return events

    @property
    def uncounted(self) -> dict[str, list[str]]:
        """By kind: talents, spells, gear and powers."""
        everyone = (*(hero for party in self.parties for hero in party), *self.foes)
        return group_by_kind({each for stats in everyone for each in stats.uncounted})

    @property
    def underrated(self) -> list[Monster]:
        """The foes with a power that is not counted. No chance to win is given without them."""
        return list_underrated_foes((each for _, each in self.band.groups), self.ruleset)


def group_by_kind(things: set[tuple[str, str]]) -> dict[str, list[str]]:
    kinds: dict[str, list[str]] = {}
    for kind, name in sorted(things):
        kinds.setdefault(kind, []).append(name)
    return kinds


@for_templates
@dataclass(frozen=True)
class Results:
    fight: Simulation
    endings: Sequence[FightResult]

    @cached_property
    def figures(self) -> dict[str, Estimate]:
        return {name: self._estimate(name, self.column(name)) for name in MEASURES}

    @property
    def unfinished(self) -> int:
        return sum(each.unfinished for each in self.endings)

    def change_from(self, other: "Results", name: str) -> Estimate:
        """Estimate a difference fight by fight, since each pair had the same random numbers."""
        pairs = zip(self.column(name), other.column(name), strict=True)
        return self._estimate(name, [ours - theirs for ours, theirs in pairs])

    def column(self, name: str) -> list[float]:
        return [getattr(each, name) for each in self.endings]

    def _estimate(self, name: str, values: list[float]) -> Estimate:
        parties = min(len(self.fight.parties), len(values))
        return estimate(values, parties, is_chance=name != "rounds")


def make_simulation(
    project: Project, game: Game, monsters: Mapping[str, Monster], options: FightOptions
) -> Simulation:
    ruleset = game.ruleset(options.rules, options.at("rules"))
    band = parse_foes(options.foes, monsters, options.at("foes"))
    if options.roster:
        ruleset, parties = _read_roster_party(project, game, options)
    else:
        if options.method:
            find(ruleset.methods, options.method, f"{ruleset.name} method", options.at("method"))
        wanted = list_candidate_classes(game, options.character_class, options.at("class"))
        classes = tuple(filter_classes_by_level(wanted, options.level, options.at("level")))
        muster = PartySpec(classes, options.heroes, options.level, options.method)
        count = 1 if options.show else count_parties(options.runs)
        parties = roll_parties(game, ruleset, muster, count, options.seed)
    rules = make_fight_rules(game, ruleset, options.bad_things or "", options.morale)
    fight = Simulation(ruleset, rules, parties, band, options.seed, is_rolled=not options.roster)
    warn_of_stale_effects(game, ruleset, [monster for _, monster in band.groups])
    return fight


def _read_roster_party(
    project: Project, game: Game, options: FightOptions
) -> tuple[Ruleset, list[list[Stats]]]:
    warn_of_idle_flags(options, ("heroes",), "the roster says who fights")
    keys = {"rules": options.rules, "seed": options.seed, "roster": options.roster}
    keys |= {"class": options.character_class, "method": options.method}
    if "level" in options.model_fields_set:
        keys["level"] = str(options.level)
    given = {key: Scalar.at(value, options.at(key)) for key, value in keys.items() if value}
    party = choose_party(
        game, validate(PartyOptions, Fields(given, options.at())), 1, project, MOST_HEROES
    )
    where = options.at("roster")
    if len({each.ruleset.id for each in party}) > 1:
        raise refuse(where, "these characters play different rulesets", "fight with one lot")
    heroes = list(map(make_hero_stats, party))
    if not any(hero.health for hero in heroes):
        raise refuse(where, "none of these characters is standing", "heal them first")
    return party[0].ruleset, [heroes]


def warn_of_stale_effects(game: Game, ruleset: Ruleset, monsters: Iterable[Monster]) -> None:
    """Warn of an effect whose dice are no longer those in its text."""
    things = [(each.name, each.text, each.effects) for each in game.spells.values()]
    things += [(each.name, each.special, each.effects) for each in monsters]
    levels = (
        level for character_class in game.classes.values() for level in character_class.levels
    )
    things += [(t.name, t.text, t.effects) for level in levels for t in level.talents]
    for name, text, effects in things:
        for effect in effects:
            dice = str(effect.amount or "")
            if text and slug(dice).removeprefix("1") not in slug(ruleset.say(text)):
                message = f"fights count {dice} for {name}, and its text does not say so"
                warn(Problem(effect.at("amount"), message, "change one to match"))
