"""A run of characters from one seed.

Each run of four covers the four classes. Scores are rolled first and the classes are shared out to
fit them, so each method keeps its exact odds. Where the player would place the scores, they follow
the class's `priorities`; `balanced-split` splits whenever it can, and `point-buy` picks among the
sets that spend everything and include the best score allowed.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cache
from itertools import count

from generator.core.dice.roller import Roller
from generator.core.models import find
from generator.core.notation import slug
from generator.core.placeholders import list_placeholders
from generator.core.problems import Location, Problem, refuse, warn
from generator.game.characters.character import Character, RolledDice
from generator.game.characters.classes import CharacterClass, People
from generator.game.characters.codes import (
    SEEDS,
    content_has_changed,
    decode_recipe,
    encode_recipe,
    format_code,
)
from generator.game.characters.rolling import (
    NameDealer,
    Recipe,
    roll_character,
    roll_first_scores,
    roll_trade,
)
from generator.game.game import Game
from generator.game.options import PartyOptions
from generator.game.rules.ruleset import Ruleset
from generator.game.rules.scores import RolledScores, rank_attributes
from generator.game.tables.table import expand

_FIT_WEIGHTS = (8, 2, 1)  # Of a class's first, second and third priority.
_LONGEST_RUN = 8  # With more classes than this, the best fit is found for a few at a time.


def roll_party(game: Game, options: PartyOptions) -> Iterator[Character]:
    """Roll characters without end. Taking more never changes the earlier ones."""
    for recipe in make_party_recipes(game, options):
        yield roll_character(game, recipe, encode_recipe(game, recipe))


def character_from_code(game: Game, code: str, location: Location) -> Character:
    recipe = decode_recipe(game, code, location)
    if content_has_changed(game, recipe.ruleset, code):
        message = f"the content has changed since {code} was made, so this character may differ"
        warn(Problem(location, message, "--roster prints the saved character as it was"))
        # Under a new code, a released one's spells would be rolled another way.
        code = code if recipe.is_released else encode_recipe(game, recipe)
    return roll_character(game, recipe, format_code(code))


def make_party_recipes(game: Game, options: PartyOptions) -> Iterator[Recipe]:
    ruleset = game.ruleset(options.rules, options.at("rules"))
    method = slug(options.method or ruleset.default_method)
    find(ruleset.methods, options.method or method, f"{ruleset.name} method", options.at("method"))
    wanted = list_candidate_classes(game, options.character_class, options.at("class"))
    classes = filter_classes_by_level(wanted, options.level, options.at("level"))
    peoples = list_candidate_peoples(game, options)

    names, pasts = NameDealer(game), PastDealer(game)
    groups = [classes[n : n + _LONGEST_RUN] for n in range(0, len(classes), _LONGEST_RUN)]
    for number in count():
        roller = Roller(options.seed, "run", number)
        run = roller.shuffled(groups[number % len(groups)])  # Shuffled, to break ties fairly.
        seeds = [roller.below(SEEDS) for _ in run]
        drawn_peoples = [roller.pick(peoples) for _ in run]
        seeds = list(map(pasts.deal, drawn_peoples, seeds))
        rolls = [roll_first_scores(seed, ruleset, method)[0] for seed in seeds]
        for seed, people, character_class in zip(
            seeds, drawn_peoples, assign_classes(rolls, run, ruleset), strict=True
        ):
            yield Recipe(
                seed,
                ruleset,
                method,
                character_class,
                people,
                options.level,
                names.deal(people, seed),
            )


def list_candidate_classes(game: Game, name: str, location: Location) -> list[CharacterClass]:
    """Return the class with this name or, with no name, all."""
    if name:
        return [find(game.classes, name, "class", location)]
    return list(game.classes.values())


def filter_classes_by_level(
    classes: Sequence[CharacterClass], level: int, location: Location
) -> list[CharacterClass]:
    if able := [each for each in classes if level <= len(each.levels)]:
        return able
    highest = max(len(each.levels) for each in classes)
    hint = "use 1, or add “levels” in classes.yaml"
    if highest > 1:
        hint = f"use 1 to {highest}"
    raise refuse(location, f"there is no level {level}", hint)


def list_candidate_peoples(game: Game, options: PartyOptions) -> list[People]:
    if options.people:
        return [find(game.peoples, options.people, "people", options.at("people"))]
    return [people for people in game.peoples.values() for _ in range(people.share)]


def score_fit(scores: RolledScores, character_class: CharacterClass, ruleset: Ruleset) -> int:
    return score_class_fit(scores.placed(ruleset, character_class), character_class, ruleset)


def score_class_fit(
    scores: Mapping[str, int], character_class: CharacterClass, ruleset: Ruleset
) -> int:
    wanted = rank_attributes(ruleset, character_class)
    return sum(
        weight * scores.get(key, 0) for weight, key in zip(_FIT_WEIGHTS, wanted, strict=False)
    )


def assign_classes(
    rolls: Sequence[RolledScores], classes: Sequence[CharacterClass], ruleset: Ruleset
) -> list[CharacterClass]:
    """Give each roll a different class, so that they are best suited as a whole."""
    fits = [
        [score_fit(scores, character_class, ruleset) for character_class in classes]
        for scores in rolls
    ]

    @cache
    def best(chosen: frozenset[int]) -> tuple[int, tuple[int, ...]]:
        if len(chosen) == len(rolls):
            return 0, ()
        rests = {i: best(chosen | {i}) for i in range(len(classes)) if i not in chosen}
        return max(
            (fits[len(chosen)][i] + total, (i, *order)) for i, (total, order) in rests.items()
        )

    return [classes[index] for index in best(frozenset())[1]]


_SEATS = 8  # Further on in a pack, repeats are left to chance.
_MOST_TRIES = 200


class PastDealer:
    """Keeps two players at one table from drawing the same trade, keepsake or stake.

    It chooses among seeds by their pasts alone. Scores have a stream of their own, and are not
    looked at, so each method keeps its odds.
    """

    def __init__(self, game: Game) -> None:
        self._game = game
        self._dealt = 0
        self._taken: set[object] = set()

    def avoid(self, trade: str | None, dice: Iterable[RolledDice]) -> None:
        """Note the past of someone who is already at the table."""
        self._taken |= {trade, *((each.purpose, sum(each.rolled)) for each in dice)}

    def deal(self, people: People, seed: int) -> int:
        """Return the seed or, if its past repeats an earlier one, one that repeats less."""
        if self._dealt >= _SEATS:
            return seed
        best, others = self._roll_past(people, seed), Roller(seed, "another past")
        for _ in range(_MOST_TRIES):
            if self._taken.isdisjoint(best):
                break
            other = others.below(SEEDS)
            past = self._roll_past(people, other)
            if len(past & self._taken) < len(best & self._taken):
                seed, best = other, past
        self._dealt += 1
        self._taken |= best
        return seed

    def _roll_past(self, people: People, seed: int) -> set[object]:
        """Roll the trade, and each table that the background names."""
        roller = Roller(seed, "past")
        trade = roll_trade(self._game, people, roller)
        expand(people.background, self._game.tables, roller)
        tables = set(map(slug, list_placeholders(people.background))) & self._game.tables.keys()
        rolls = {(each.purpose, each.total) for each in roller.throws if each.purpose in tables}
        return {*rolls, trade.name} if trade else {*rolls}
