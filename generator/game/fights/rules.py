"""Dice and checks as plain numbers, worked out once before the first fight."""

from bisect import bisect
from dataclasses import dataclass
from functools import cache
from itertools import accumulate
from typing import NamedTuple

from generator.core.dice.distribution import distribution
from generator.core.dice.expression import Dice
from generator.core.dice.table_die import TableDie
from generator.core.problems import Location, refuse
from generator.core.visibility import for_templates
from generator.game.game import Game
from generator.game.rules.ruleset import Check, Ruleset


class DiceTable(NamedTuple):
    """One fraction picks a total, so that the same random is high or low on any dice."""

    dice: Dice
    totals: tuple[int, ...]
    chances: tuple[float, ...]
    bounds: tuple[float, ...]

    def __repr__(self) -> str:
        return f"spread({self.dice!r})"

    def at(self, random: float) -> int:
        return self.totals[bisect(self.bounds, random)]

    @property
    def mean(self) -> float:
        return sum(total * chance for total, chance in zip(self.totals, self.chances, strict=True))

    def at_least(self, least: int) -> float:
        pairs = zip(self.totals, self.chances, strict=True)
        return sum(chance for total, chance in pairs if total >= least)


@cache
def dice_table(dice: Dice) -> DiceTable:
    try:
        chances = distribution(Dice(dice.pools)) if dice.pools else {0: 1}
    except ValueError as error:
        raise refuse(Location("plumton fight"), str(error)) from None
    bounds = tuple(map(float, accumulate(chances.values())))[:-1]
    totals = tuple(total + dice.bonus for total in chances)
    return DiceTable(dice, totals, tuple(map(float, chances.values())), bounds)


class CheckDice(dict[int, DiceTable]):
    """The dice of a check, by how many are added: the best are kept above 0, the worst below."""

    def __init__(self, check: Check) -> None:
        self._check = check

    def __repr__(self) -> str:
        return f"CheckDice({self._check!r})"

    def __missing__(self, extra: int) -> DiceTable:
        return self.setdefault(extra, dice_table(self._check.with_extra_dice(extra)))


@cache
def wound_chances(damage: Dice, armour: int) -> tuple[tuple[int, float], ...]:
    """What a hit takes, with its chance. It always takes 1."""
    rolls = dice_table(damage)
    pairs = zip(rolls.totals, rolls.chances, strict=True)
    return tuple((max(1, total - armour), chance) for total, chance in pairs)


@cache
def mean_wound(damage: Dice, armour: int, most: int = 10**9) -> float:
    return sum(min(most, wound) * chance for wound, chance in wound_chances(damage, armour))


@cache
def hits_to_kill(damage: Dice, armour: int, hp: int) -> float:
    hits = [0.0]
    for left in range(1, hp + 1):
        hits.append(
            1 + sum(p * hits[max(0, left - wound)] for wound, p in wound_chances(damage, armour))
        )
    return hits[hp]


def save_modifier(weapon: int, armour: int) -> int:
    """In a game with lives, on the save against a hit."""
    return armour - weapon if weapon >= armour else 1


_MOST_WAYS = 1000

BadThingRows = tuple[tuple[str, str], ...]  # The words and the cost of each roll on a table.


@for_templates
@dataclass(frozen=True, slots=True)
class FightRules:
    dice: CheckDice
    success: int
    consequence: int
    uses_lives: bool
    strong_foes: int
    deadly_failures: int  # 0 where nobody dies.
    has_morale: bool
    failure_cost: DiceTable | None
    takes_bad_things: bool
    after_blows: BadThingRows
    after_spells: BadThingRows

    def chance(self, score: int, extra: int = 0, *, is_hero: bool = False) -> float:
        least = self.consequence if is_hero and self.takes_bad_things else self.success
        return self.dice[extra].at_least(least - score)


def make_fight_rules(
    game: Game, ruleset: Ruleset, bad_things: str = "", morale: bool = True
) -> FightRules:
    """Unless told, heroes take Bad Things only where a table says what they cost."""
    after_blows, after_spells = _find_bad_things(game, "blows"), _find_bad_things(game, "spells")
    can_die = "dying" in ruleset.rules and not ruleset.uses_lives
    return FightRules(
        CheckDice(ruleset.check),
        ruleset.check.success,
        ruleset.check.consequence,
        ruleset.uses_lives,
        ruleset.strong_foes,
        ruleset.fighting.deadly_failures if can_die else 0,
        morale and "morale" in ruleset.rules,
        dice_table(ruleset.magic.failure_cost) if ruleset.magic else None,
        bad_things == "take" if bad_things else bool(after_blows),
        after_blows,
        after_spells or after_blows,
    )


def _find_bad_things(game: Game, after: str) -> BadThingRows:
    """As many entries for each roll as there are ways to throw it."""
    for table in game.tables.values():
        if (marked := table.bad_things) and marked.after == after:
            return tuple(
                (row.text, marked.costs.get(row.lowest, ""))
                for roll, row in table.by_roll.items()
                for _ in range(_count_ways(table.die, roll))
            )
    return ()


def _count_ways(die: TableDie, roll: int) -> int:
    if die.second_sides:
        return 1
    chances = distribution(die.first)
    return min(_MOST_WAYS, round(chances.get(roll, 0) / min(chances.values())))
