"""A character's scores, made step by step for a reader to follow."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import islice

from generator.core.dice.roller import Throw
from generator.core.visibility import for_templates
from generator.game.characters.party_rolling import make_party_recipes, score_fit
from generator.game.characters.profile import Profile
from generator.game.characters.rolling import Recipe, roll_character, roll_first_scores
from generator.game.game import Game
from generator.game.options import PartyOptions
from generator.game.rules.methods import Chart, Faces, Fixed, Lookup, Method, Nudge, Pairs
from generator.game.rules.ruleset import Attribute, Ruleset
from generator.game.rules.scores import Scores, balance_score

_CANDIDATES = 12


@for_templates
@dataclass(frozen=True)
class Step:
    throw: Throw
    attribute: Attribute | None = None
    scores: Scores = ()  # None at all means that the die is rolled again.


@for_templates
@dataclass(frozen=True)
class Example:
    profile: Profile
    chart_rolls: list[Throw]
    steps: list[Step]
    player_places: bool


def make_worked_example(game: Game, ruleset: Ruleset, method: str, seed: str) -> Example:
    options = PartyOptions(rules=ruleset.id, method=method, seed=f"{seed}/{method}")

    def rank(recipe: Recipe) -> tuple[int, int]:
        """Rank a candidate. A row of zeroes teaches nothing, and nor does a long run of rolls."""
        rolled, roller = roll_first_scores(recipe.seed, ruleset, method)
        return min(4, len(set(rolled.values))), -len(roller.throws)

    recipe = max(islice(make_party_recipes(game, options), _CANDIDATES), key=rank)
    rolled, roller = roll_first_scores(recipe.seed, ruleset, method)
    if not rolled.player_places:  # With no party to round out, the class follows the scores.
        character_class = max(
            game.classes.values(), key=lambda each: score_fit(rolled, each, ruleset)
        )
        recipe = replace(recipe, character_class=character_class)
    on_chart = [throw for throw in roller.throws if throw.purpose.startswith("chart")]
    others = roller.throws[len(on_chart) :]
    return Example(
        Profile(game, roll_character(game, recipe, code="")),
        on_chart,
        list(_list_steps(ruleset.methods[method], ruleset, others, rolled.values)),
        rolled.player_places,
    )


def _list_steps(
    method: Method, ruleset: Ruleset, throws: list[Throw], made: Scores
) -> Iterator[Step]:
    attributes = ruleset.attributes
    match method:
        case Faces() | Lookup():
            for throw, attribute, score in zip(throws, attributes, made, strict=True):
                yield Step(throw, attribute, (score,))
        case Pairs():
            free = len(attributes)
            for throw in throws:
                scores = balance_score(method.score(throw.faces), free, method)
                free -= len(scores)
                yield Step(throw, scores=scores)
        case Nudge():
            so_far = [0] * len(attributes)
            for throw in throws:
                index = _pick_attribute(throw, ruleset)
                change = 1 if throw.purpose == "raise" else -1
                if index < len(attributes) and so_far[index] + change in ruleset.scores.values:
                    so_far[index] += change
                    yield Step(throw, attributes[index], (change,))
                else:
                    yield Step(throw)
        case Chart() | Fixed():
            free_places = set(range(len(attributes)))
            for throw in throws:
                index = _pick_attribute(throw, ruleset)
                if index in free_places:
                    free_places.remove(index)
                    yield Step(throw, attributes[index], (made[index],))
                else:
                    yield Step(throw)


def _pick_attribute(throw: Throw, ruleset: Ruleset) -> int:
    """Return which attribute a die points to. A spare face points past the last."""
    return (throw.total - 1) // (throw.dice.highest // len(ruleset.attributes))
