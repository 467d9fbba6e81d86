from fractions import Fraction
from itertools import product

import pytest

from generator.game.rules.check import check_odds
from generator.game.rules.ruleset import unconscious_odds


def rows(result):
    return [line.replace("█", "").rstrip("▏▎▍▌▋▊▉").split() for line in result.stdout.splitlines()]


def test_the_authors_figures(game):
    lucky, unlucky = game.rulesets["lucky7"].check, game.rulesets["unlucky13"].check

    def gain(check, score, outcome):
        return round(
            float(
                getattr(check_odds(check, score), outcome) - getattr(check_odds(check, 0), outcome)
            )
            * 100,
            1,
        )

    assert check_odds(lucky, 0).success == Fraction(1, 2)
    assert check_odds(lucky, 0).with_bad_thing == Fraction(7, 12)
    assert (gain(lucky, 3, "success"), gain(lucky, 2, "success")) == (25, 16.7)
    assert (gain(unlucky, 3, "with_bad_thing"), gain(unlucky, 3, "success")) == (20.8, 22.9)


def test_casting_pools(game):
    check = game.rulesets["crowfield"].check
    assert [str(check.casting_odds(0, 5, n).dice) for n in (1, 5, 8)] == [
        "6d12kh2",
        "2d12",
        "5d12kl2",
    ]
    assert str(game.rulesets["lucky7"].check.casting_odds(0, 3, 1).dice) == "3d12kh1"


@pytest.mark.parametrize(("spell_level", "kept"), [(1, slice(2, 4)), (5, slice(0, 2))])
def test_casting_odds_match_counting(game, spell_level, kept):
    totals = [sum(sorted(faces)[kept]) + 1 for faces in product(range(1, 13), repeat=4)]
    odds = game.rulesets["crowfield"].check.casting_odds(1, 3, spell_level)
    assert odds.success * len(totals) == sum(total >= 14 for total in totals)
    assert odds.consequence * len(totals) == totals.count(13)
    assert odds.failure * len(totals) == sum(total <= 12 for total in totals)


def test_falling_unconscious(game):
    magic = game.rulesets["crowfield"].magic
    assert [unconscious_odds(magic, hp) * 6 for hp in range(1, 9)] == [6, 5, 4, 3, 2, 1, 0, 0]
    assert [unconscious_odds(game.rulesets["lucky7-trio"].magic, n) for n in (1, 2)] == [1, 0]


@pytest.mark.parametrize(
    ("arguments", "row"),
    [
        ("2d6+6", "13 16.7% 58.3%"),
        ("6d12kh2", "24 8.3% 8.3%"),
        ("", "0 50.0% 8.3% 41.7% 58.3%"),
        ("checks --rules unlucky13", "0 45.8% 8.3% 45.8% 54.2%"),
        ("quick", "0 0 0 0 0 +1 30.6% 11/36"),
        ("--method munchkin", "Any one score: mean +0.75"),
        ("point-buy --rules lucky7-trio", "−1 +1 +1"),
        ("casting --level 2 --score +1", "1 2d12kh1 82.6% 6.3% 11.1%"),
        ("casting --rules crowfield", "4 50.0%"),
    ],
)
def test_the_command(plumton, arguments, row):
    assert row.split() in rows(plumton("odds", *arguments.split()))


def test_bars_are_in_proportion(plumton):
    bars = [line.count("█") for line in plumton("odds", "2d6").stdout.splitlines()[3:]]
    assert bars == [5, 10, 15, 20, 25, 30, 25, 20, 15, 10, 5]


@pytest.mark.parametrize(
    ("what", "advice"),
    [("2d", "write it like"), ("quik", "did you mean “quick”"), ("100d1000", "fewer or smaller")],
)
def test_the_command_explains_mistakes(plumton, what, advice):
    assert advice in plumton("odds", what, fails=True).stderr
