"""Dice expressions such as `2d6+6`, `6d12kh2`, `3d6 x 10` and `d66`."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache, lru_cache
from itertools import product
from math import prod

from generator.core.visibility import for_templates

MOST_DICE = 100
MOST_SIDES = 1000
MOST_TIMES = 1_000_000
MOST_TOTALS = 2000
DIGIT_DICE = (44, 66, 88, 666)  # One die for each digit.

_NUMBER = r"(?:[0-9]{1,3}(?:,[0-9]{3}){1,2}|[0-9]{1,9})"
_COUNTS = {"one": "1", "two": "2", "three": "3", "four": "4", "five": "5", "six": "6"}
_END = "(?:highest|high|best|top|largest|lowest|low|worst|bottom|smallest)"
# Keeping and dropping in words, and the letters that stand for them.
_AFTER = re.compile(
    rf"(?:, ?| and )?(?P<open>\()? ?(?P<verb>keep|take|drop|discard|remove|minus|-)(?:p?ing)?"
    rf"(?: ?the)? ?(?P<before>[0-9]{{1,9}})? ?(?P<end>{_END}|[lh]\b)?(?: ?(?P<after>[0-9]{{1,9}}))?"
    r"(?: (?:die|dice|rolls?))?(?(open)\))"
)
_BEFORE = re.compile(rf"({_END}) (?:([0-9]{{1,9}}) )?of ([0-9]{{1,9}}d[0-9]{{1,9}})")
_TERM = re.compile(
    rf" ?(?P<sign>[+-])? ?(?:(?P<before>{_NUMBER}) ?x ?)?"
    r"(?:(?P<count>[0-9]{1,9})? ?d ?(?P<sides>[0-9]{1,9}|%)"
    r"(?: ?(?P<verb>k|d(?=[hl])|(?<! )d(?=[0-9]))(?P<end>[hl])?(?P<some>[0-9]{1,9})?)?"
    rf"|\((?P<group>[^()]+)\)|(?P<number>{_NUMBER}))(?: ?x ?(?P<after>{_NUMBER}))? ?"
)


@cache
def list_digit_faces(sides: int) -> tuple[int, ...]:
    """List the faces of a die read as digits. A d66 has 11 to 16, 21 to 26, and so on."""
    digits = ("123456789"[: int(digit)] for digit in str(sides))
    return tuple(int("".join(each)) for each in product(*digits))


@for_templates
@dataclass(frozen=True)
class Pool:
    """Like dice, of which the best or worst `keep` are summed."""

    count: int
    sides: int
    keep: int
    worst: bool = False
    sign: int = 1
    times: int = 1
    by_digits: bool = False

    @property
    def faces(self) -> Sequence[int]:
        return list_digit_faces(self.sides) if self.by_digits else range(1, self.sides + 1)

    @property
    def factor(self) -> int:
        return self.sign * self.times

    @property
    def ends(self) -> list[int]:
        """The lowest total and the highest."""
        return sorted(self.factor * self.keep * face for face in (self.faces[0], self.sides))

    def total(self, faces: list[int]) -> int:
        return self.factor * sum(sorted(faces, reverse=not self.worst)[: self.keep])

    def __str__(self) -> str:
        kept = f"k{'l' if self.worst else 'h'}{self.keep}" if self.keep < self.count else ""
        count = "" if self.by_digits and self.count == 1 else self.count
        return f"{count}d{self.sides}{kept}{f'×{self.times}' if self.times > 1 else ''}"


@for_templates
@dataclass(frozen=True)
class Dice:
    pools: tuple[Pool, ...]
    bonus: int = 0

    @property
    def lowest(self) -> int:
        return self.bonus + sum(pool.ends[0] for pool in self.pools)

    @property
    def highest(self) -> int:
        return self.bonus + sum(pool.ends[1] for pool in self.pools)

    @property
    def has_gaps(self) -> bool:
        """Whether it may miss some totals between its lowest and its highest."""
        return any(pool.by_digits or pool.times > 1 for pool in self.pools)

    @property
    def spread(self) -> int:
        """It has at most this many totals above the lowest."""
        apart = prod(pool.keep * (pool.sides - 1) + 1 for pool in self.pools) - 1
        return min(apart, self.highest - self.lowest)

    @property
    def totals(self) -> Sequence[int]:
        """All that it can roll, lowest first. Raises ValueError if they are too many to find."""
        if not self.has_gaps:
            return range(self.lowest, self.highest + 1)
        if self.spread > MOST_TOTALS:
            raise ValueError(f"{self} has too many outcomes to list; use fewer or smaller dice")
        totals = {self.bonus}
        for pool in self.pools:
            for _ in range(pool.keep):
                totals = {total + pool.factor * face for total in totals for face in pool.faces}
        return sorted(totals)

    @property
    def is_plain(self) -> bool:
        """Dice of one kind, all kept, with no bonus."""
        is_one_kind = len(self.pools) == 1 and not self.bonus and not self.has_gaps
        return is_one_kind and self.pools[0].keep == self.pools[0].count

    def plus(self, bonus: int) -> "Dice":
        return Dice(self.pools, self.bonus + bonus)

    def __str__(self) -> str:
        text = "".join(f"{'+' if pool.sign > 0 else '−'}{pool}" for pool in self.pools)
        if self.bonus or not text:
            text += f"{self.bonus:+}".replace("-", "−")
        return text.removeprefix("+")


@lru_cache(maxsize=256)
def make_plain_dice(count: int, sides: int) -> Dice:
    return Dice((Pool(count, sides, count),))


def parse_dice(text: str) -> Dice:
    """Parse dice such as `2d6+1`. Raises ValueError, in words meant for the user."""
    return _parse_sum(_abbreviate_dice(text), text[:40])


def _abbreviate_dice(text: str) -> str:
    """Shorten `4d6, drop the lowest` to `4d6dl`."""

    def end(word: str) -> str:
        return "l" if word.startswith(("lo", "wo", "bo", "sm")) or word == "l" else "h"

    def after(found: re.Match[str]) -> str:
        keeps = found["verb"] in ("keep", "take")
        some = found["before"] or found["after"] or ""
        if not found["end"] and (found["verb"] in ("-", "minus") or not some):
            return found[0]
        if found["before"] and found["after"]:
            return found[0]
        which = end(found["end"] or ("high" if keeps else "low"))
        return f"{'k' if keeps else 'd'}{which}{some}"

    source = re.sub("[×*✕]", "x", re.sub("[−–—]", "-", " ".join(text.lower().split())))
    source = re.sub("[a-z]+", lambda word: _COUNTS.get(word[0], word[0]), source)
    source = _BEFORE.sub(lambda found: f"{found[3]}k{end(found[1])}{found[2] or ''}", source)
    return _AFTER.sub(after, source)


def _parse_sum(source: str, typed: str) -> Dice:
    pools: list[Pool] = []
    bonus = position = 0
    while position < len(source) or not position:
        term = _TERM.match(source, position)
        if not term or (position and not term["sign"]):
            raise ValueError(
                f"“{typed}” is not a dice roll; "
                "write it like 1d12, 2d6+6, 3d6 x 10, 6d12kh2 or 4d6 drop lowest"
            )
        if term["number"] and (term["before"] or term["after"]) and pools:
            raise ValueError(
                f"“{typed}” may multiply the whole roll or only the number; "
                "use brackets, as in (1d6+1) x 10"
            )
        sign = -1 if term["sign"] == "-" else 1
        times = _parse_whole(term["before"] or "1") * _parse_whole(term["after"] or "1")
        if term["number"]:
            part = Dice((), _parse_whole(term["number"]))
        else:
            part = _parse_sum(term["group"], typed) if term["group"] else Dice((_parse_pool(term),))
        if not times or times * max((pool.times for pool in part.pools), default=1) > MOST_TIMES:
            raise ValueError(f"“{typed}” cannot be multiplied so; use from 1 to {MOST_TIMES:,}")
        bonus += sign * times * part.bonus
        pools += (replace(p, sign=sign * p.sign, times=times * p.times) for p in part.pools)
        if sum(pool.count for pool in pools) > MOST_DICE:
            raise ValueError(f"“{typed}” is too many dice; roll {MOST_DICE} at most")
        position = term.end()
    return Dice(tuple(pools), bonus)


def _parse_whole(digits: str) -> int:
    return int(digits.replace(",", ""))


def _parse_pool(term: re.Match[str]) -> Pool:
    written = term[0].strip()
    count = int(term["count"] or 1)
    sides = 100 if term["sides"] in ("%", "00") else int(term["sides"])
    some = int(term["some"] or 1)
    drops = term["verb"] == "d"
    if drops:
        keep = count - some
    elif term["verb"]:
        keep = some
    else:
        keep = count
    if not count:
        raise ValueError(f"“{written}” rolls no dice; roll at least one")
    if not 1 <= sides <= MOST_SIDES:
        raise ValueError(f"“{written}” has {sides} sides; use from 1 to {MOST_SIDES}")
    if drops and keep < 1:
        raise ValueError(f"“{written}” drops {some} of {count} dice; leave at least one")
    if not 1 <= keep <= count:
        raise ValueError(f"“{written}” keeps {keep} of {count} dice; keep from 1 to {count}")
    worst = term["end"] == ("h" if drops else "l")
    return Pool(count, sides, keep, worst, by_digits=sides in DIGIT_DICE)
