"""Rolling the scores that a roster leaves empty."""

from collections.abc import Mapping

from generator.core.dice.roller import Roller
from generator.game.characters.classes import CharacterClass
from generator.game.rosters.entry import budget
from generator.game.rules.methods import Method
from generator.game.rules.ruleset import Ruleset
from generator.game.rules.scores import RolledScores, priorities, roll_scores

_TRIES = 40


def completed_scores(
    given: Mapping[str, int],
    method: Method,
    ruleset: Ruleset,
    character_class: CharacterClass,
    seed: int,
) -> dict[str, int]:
    """Rolled by the method until they meet its budget, so that they keep its flavour."""
    free = [key for key in priorities(ruleset, character_class) if key not in given]
    total = budget(method)
    roller = Roller(seed, "scores")
    tries = []
    for _ in range(_TRIES):
        tries.append(_around(given, roll_scores(method, ruleset, roller), free, ruleset))
        if total in (None, sum(tries[-1].values())):
            break
    scores = tries[-1]
    if total is not None:
        scores = min(tries, key=lambda each: abs(sum(each.values()) - total))
        _balance(scores, free, total, ruleset)
    return {attribute.key: scores[attribute.key] for attribute in ruleset.attributes}


def _around(
    given: Mapping[str, int], rolled: RolledScores, free: list[str], ruleset: Ruleset
) -> dict[str, int]:
    if not rolled.player_places:
        keys = [attribute.key for attribute in ruleset.attributes]
        return dict(zip(keys, rolled.values, strict=True)) | dict(given)
    spare = sorted(rolled.values, reverse=True)
    for score in given.values():
        spare.remove(min((abs(value - score), value) for value in spare)[1])
    return dict(zip(free, spare, strict=True)) | dict(given)


def _balance(scores: dict[str, int], free: list[str], total: int, ruleset: Ruleset) -> None:
    """Raise the lowest or lower the highest, as far as the range allows."""
    while free and (excess := sum(scores.values()) - total):
        if excess > 0:
            key, step = max(reversed(free), key=scores.__getitem__), -1
        else:
            key, step = min(free, key=scores.__getitem__), 1
        if scores[key] + step not in ruleset.scores.values:
            return
        scores[key] += step
