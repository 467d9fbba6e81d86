"""The exact odds of checks and of casting."""

from dataclasses import dataclass
from fractions import Fraction
from functools import cache

from generator.core.dice.distribution import at_least
from generator.core.dice.expression import Dice
from generator.core.visibility import for_templates
from generator.game.rules.ruleset import Check, Magic


@for_templates
@dataclass(frozen=True)
class Outcomes:
    dice: Dice
    success: Fraction
    consequence: Fraction
    failure: Fraction

    @property
    def with_bad_thing(self) -> Fraction:
        return self.success + self.consequence


def check_odds(check: Check, score: int, extra_dice: int = 0) -> Outcomes:
    """`extra_dice` is 1 for an easy check and -1 for a hard one."""
    return _outcomes(
        check.with_extra_dice(extra_dice), check.success - score, check.consequence - score
    )


@cache
def _outcomes(dice: Dice, success_on: int, consequence_on: int) -> Outcomes:
    success, either = at_least(dice, success_on), at_least(dice, consequence_on)
    return Outcomes(dice, success, either - success, 1 - either)


def casting_odds(check: Check, score: int, caster_level: int, spell_level: int) -> Outcomes:
    return check_odds(check, score, caster_level - spell_level)


def unconscious_odds(magic: Magic, health: int) -> Fraction:
    """The chance that a failed spell knocks out a caster with this many hit points or lives."""
    return at_least(magic.failure_cost, health)
