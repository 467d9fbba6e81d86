"""A check: the dice to roll, the outcome of a roll, the odds, and how all that is printed.

Nothing else works with a check's numbers. Fights, comparisons, sheets, blocks, macros and the site
ask a `Check`, so another kind of dice is another class here with the same methods.

Throughout, `extra` is the dice gained or lost: 1 for an easy check and -1 for a hard one.
"""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from fractions import Fraction
from functools import cache
from typing import Literal, Self

from pydantic import model_validator

from generator.core.dice.distribution import distribution
from generator.core.dice.expression import Dice, Pool
from generator.core.models import Model, Roll, Whole
from generator.core.notation import format_range, number
from generator.core.problems import Problem
from generator.core.visibility import for_templates

Outcome = Literal["success", "consequence", "failure"]

# For each key of a check, the placeholders in rules' texts that change with it.
TERMS_BY_KEY = {
    "dice": ("dice", "die", "kept"),
    "success": ("success", "consequence"),
    "consequence": ("consequence", "failure"),
}
_COUNT_WORDS = {1: "one", 2: "two", 3: "three", 4: "four"}


def count_in_words(count: int) -> str:
    return _COUNT_WORDS.get(count, str(count))


@for_templates
@dataclass(frozen=True)
class Outcomes:
    """The dice of one check, and the exact chance of each outcome."""

    dice: Dice
    success: Fraction
    consequence: Fraction
    failure: Fraction

    @property
    def with_bad_thing(self) -> Fraction:
        return self.success + self.consequence


class Check(Model):
    """Totals from `consequence` up to, but short of, `success` offer a Bad Thing."""

    dice: Roll
    success: Whole
    consequence: Whole

    @model_validator(mode="after")
    def _is_playable(self) -> Self:
        if not self.dice.is_plain:
            raise ValueError("a check rolls plain dice; write them like 1d12 or 2d12")
        if self._pool.count > 10 or self.dice.highest > 200:
            raise ValueError("these dice are too big for a check; use 10 at most, totalling 200")
        if self.consequence >= self.success:
            raise ValueError(f"consequence must be below success; try {self.success - 1}")
        return self

    @property
    def _pool(self) -> Pool:
        return self.dice.pools[0]

    # Rolling

    def dice_for(self, score: int = 0, extra: int = 0) -> Dice:
        """Return the dice to roll. Extra dice keep the best, and lost ones the worst."""
        pool = self._pool
        return Dice((Pool(pool.count + abs(extra), pool.sides, pool.count, worst=extra < 0),))

    def roll_chances(self, score: int = 0, extra: int = 0) -> Mapping[int, Fraction]:
        """Return the chance of each roll, from the worst for the roller to the best."""
        return distribution(self.dice_for(score, extra))

    def total(self, roll: int, score: int) -> int:
        return roll + score

    def total_dice(self, score: int) -> Dice:
        """Return the dice with the score worked in, so that they roll the total."""
        return self.dice.plus(score)

    def worst_success(self, score: int = 0) -> int:
        """Return the roll that only just succeeds."""
        return self.success - score

    def best_failure(self, score: int = 0) -> int:
        """Return the roll that only just misses a consequence."""
        return self.consequence - 1 - score

    def outcome(self, roll: int, score: int = 0, extra: int = 0) -> Outcome:
        if roll >= self.worst_success(score):
            return "success"
        if roll > self.best_failure(score):
            return "consequence"
        return "failure"

    # Odds

    def odds(self, score: int = 0, extra: int = 0) -> Outcomes:
        return check_odds(self, score, extra)

    def casting_odds(self, score: int, caster_level: int, spell_level: int) -> Outcomes:
        return self.odds(score, caster_level - spell_level)

    # Labels. With a score they give what the dice must show, and without one the total.

    def success_label(self, score: int = 0) -> str:
        """Label the rolls that succeed, such as “7+”."""
        return f"{number(self.worst_success(score))}+"

    def consequence_label(self, score: int = 0) -> str:
        """Label the rolls that offer a Bad Thing, such as “6” or “11–12”."""
        return format_range(self.best_failure(score) + 1, self.worst_success(score) - 1)

    def failure_label(self, score: int = 0) -> str:
        """Label the rolls that fail, such as “≤5”."""
        return f"≤{number(self.best_failure(score))}"

    @property
    def success_words(self) -> str:
        return f"{number(self.worst_success())} or more"

    @property
    def failure_words(self) -> str:
        return f"{number(self.best_failure())} or less"

    @property
    def formula(self) -> str:
        return f"{self.dice} + score"

    def use_of(self, score_name: str) -> str:
        """Say what a player does with a score after rolling, such as “add your score”."""
        return f"add {score_name}"

    @property
    def terms(self) -> dict[str, str]:
        """The placeholders in rules' texts that stand for parts of the check."""
        return {
            "dice": str(self.dice),
            "die": f"d{self._pool.sides}",
            "kept": count_in_words(self._pool.count),
            "success": number(self.worst_success()),
            "consequence": self.consequence_label(),
            "failure": number(self.best_failure()),
        }

    def site_data(self) -> dict[str, int]:
        """Return what the site's play.js needs to roll this check."""
        return {
            "count": self._pool.count,
            "sides": self._pool.sides,
            "success": self.success,
            "consequence": self.consequence,
        }

    # Scale

    @property
    def highest_roll(self) -> int:
        return self.dice.highest

    @property
    def largest_modifier(self) -> int:
        """How much can be added or taken away before the dice hardly matter."""
        return self.dice.spread // 2

    def scale_problems(self, scores: range) -> Iterator[Problem]:
        """Report a target that every total meets, or that none does."""
        lowest = self.total(self.dice.lowest, scores[0])
        highest = self.total(self.dice.highest, scores[-1])
        if not lowest < self.success <= highest:
            message = f"“success: {number(self.success)}” is not on the scale of {self.dice}"
            hint = f"with a score, the totals run from {number(lowest)} to {number(highest)}"
            yield Problem(self.at("success"), message, hint)


def check_odds(check: Check, score: int, extra_dice: int = 0) -> Outcomes:
    """Return the exact odds of a check. Users' templates call this by name."""
    return _sum_outcomes(check, score, extra_dice)


@cache  # A pack of sheets asks for the same few odds thousands of times.
def _sum_outcomes(check: Check, score: int, extra: int) -> Outcomes:
    chances = {"success": Fraction(), "consequence": Fraction(), "failure": Fraction()}
    for roll, chance in check.roll_chances(score, extra).items():
        chances[check.outcome(roll, score, extra)] += chance
    return Outcomes(check.dice_for(score, extra), **chances)
