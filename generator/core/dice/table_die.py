"""The dice that a table is rolled on: `2d6`, or two dice read in turn, as in `d66`."""

import re
from dataclasses import dataclass
from functools import cache, cached_property

from generator.core.dice.expression import MOST_SIDES, Dice, make_plain_dice, parse_dice
from generator.core.dice.roller import Roller
from generator.core.visibility import for_templates

REAL_SIDES = (2, 3, 4, 6, 8, 10, 12, 20, 100)
MOST_TABLE_SIDES = 10_000  # One for each entry of the longest table.

_SINGLE = re.compile(r"1?d ?([0-9]{1,9})", re.I)
_PAIR = re.compile(r"d([1-9][0-9]?|100)·d([1-9][0-9]?|100)", re.I)


@for_templates
@dataclass(frozen=True)
class TableDie:
    """With two dice, a roll is their digits side by side: a 3 and a 14 make 314."""

    first: Dice
    second_sides: int = 0

    @property
    def shift(self) -> int:
        if self.second_sides < 10:
            return 10
        return 100 if self.second_sides < 100 else 1000

    @cached_property
    def outcomes(self) -> list[int]:
        firsts = self.first.totals
        if not self.second_sides:
            return list(firsts)
        return [a * self.shift + b for a in firsts for b in range(1, self.second_sides + 1)]

    def roll(self, roller: Roller, purpose: str = "") -> int:
        first = roller.roll(self.first, purpose)
        if not self.second_sides:
            return first
        return first * self.shift + roller.die(self.second_sides, purpose)

    def face(self, outcome: int) -> str:
        if self.second_sides and not self._is_d66:
            return "{}·{}".format(*divmod(outcome, self.shift))
        return str(outcome).replace("-", "−")

    @property
    def _is_d66(self) -> bool:
        return self.second_sides == self.first.highest == 6

    def __str__(self) -> str:
        first = re.sub(r"^1d", "d", str(self.first))
        if self._is_d66:
            return "d66"
        return f"{first}·d{self.second_sides}" if self.second_sides else first


def parse_table_die(text: str) -> TableDie:
    if pair := _PAIR.fullmatch(text.strip()):
        return TableDie(make_plain_dice(1, int(pair[1])), int(pair[2]))
    single = _SINGLE.fullmatch(text.strip())
    sides = int(single[1]) if single else 0
    if sides > MOST_TABLE_SIDES:
        raise ValueError(f"“{text}” has {sides:,} sides; use {MOST_TABLE_SIDES:,} at most")
    if sides > MOST_SIDES:
        return TableDie(make_plain_dice(1, sides))
    die = TableDie(parse_dice(text))
    if not die.first.pools or not die.first.totals:
        raise ValueError(f"“{text}” is not a die; write it like d20, 2d6 or d66")
    return TableDie(make_plain_dice(1, 6), 6) if str(die) == "d66" else die


@cache
def choose_die(entries: int) -> TableDie:
    """Choose real dice that give each entry an equal chance. Spare outcomes are rolled again."""
    singles = [(sides, 0) for sides in REAL_SIDES]
    pairs = [(a, b) for a in reversed(REAL_SIDES) for b in REAL_SIDES if 4 <= a <= b and a * b > 20]

    def size(sides: tuple[int, int]) -> int:
        return sides[0] * (sides[1] or 1)

    enough = [sides for sides in singles + pairs if size(sides) >= entries]
    first, second = min(enough, key=size, default=(entries, 0))
    return TableDie(make_plain_dice(1, first), second)
