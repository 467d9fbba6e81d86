"""Completing a roster: what is given is kept, and the rest is rolled or left empty."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from generator.core.dice.roller import Roller
from generator.core.located import Fields
from generator.core.models import find
from generator.core.notation import join_words, slug
from generator.core.problems import ProblemError, Problems, refuse
from generator.game.characters.character import Character
from generator.game.characters.classes import CharacterClass, People
from generator.game.characters.codes import SEEDS, content_has_changed, decode_recipe, encode_recipe
from generator.game.characters.fields import PERSONAL
from generator.game.characters.party_rolling import (
    PastDealer,
    filter_classes_by_level,
    list_candidate_classes,
    list_candidate_peoples,
    score_class_fit,
    score_fit,
)
from generator.game.characters.rolling import (
    NameDealer,
    NameTurns,
    Recipe,
    make_name,
    roll_character,
    roll_first_scores,
    roll_health,
)
from generator.game.game import Game
from generator.game.options import Invent, PartyOptions
from generator.game.rosters.entry import RosterEntry, get_score_total
from generator.game.rules.methods import Method
from generator.game.rules.ruleset import Ruleset
from generator.game.rules.scores import RolledScores, rank_attributes, roll_scores

_NAME_TRIES = 10


def complete_roster(
    game: Game,
    entries: Sequence[RosterEntry],
    options: PartyOptions,
    beside: Sequence[Character] = (),
) -> list[Character]:
    """Roll what each row lacks. Those `beside` them already have their names and classes."""
    completer = _RosterCompleter(game, [*entries, *beside], options)
    problems = Problems()
    characters = {}
    # Rows whose scores or spells point to a class choose first, and the others fill the gaps.
    for index, entry in sorted(enumerate(entries), key=lambda pair: not _suggests_class(pair[1])):
        with problems.gathering():
            characters[index] = completer.complete(index, entry)
    problems.raise_if_any()
    return [characters[index] for index in range(len(entries))]


def make_character_as_given(entry: RosterEntry) -> Character:
    return _make_character(entry, entry.given)


def _suggests_class(entry: RosterEntry) -> bool:
    return bool(entry.attributes or entry.spells)


class _RosterCompleter:
    def __init__(
        self, game: Game, entries: Sequence[RosterEntry | Character], options: PartyOptions
    ) -> None:
        self._game = game
        self._options = options
        self._peoples = list_candidate_peoples(game, options)
        self._names = NameDealer(game)
        self._given_names = {_first_name(entry.name) for entry in entries if entry.name}
        self._classes = Counter(entry.character_class for entry in entries if not entry.left)
        self._pasts = PastDealer(game)
        for entry in entries:
            if not entry.left:
                self._pasts.avoid(entry.trade, entry.dice)

    def complete(self, index: int, entry: RosterEntry) -> Character:
        game, ruleset = self._game, self._game.rulesets[entry.rules]
        given = entry.given
        if entry.is_whole(ruleset):
            return _make_character(entry, given | {"code": self._saved_code(entry, ruleset)})
        recipe = self._recipe_from_code(entry, ruleset) or self._make_recipe(index, entry, ruleset)
        kept = {key: value for key, value in given.items() if key != "attributes"}
        method = recipe.method
        if entry.attributes:
            kept["attributes"] = complete_scores(
                entry.attributes,
                ruleset.methods[method],
                ruleset,
                recipe.character_class,
                recipe.seed,
            )
            method = entry.method or ""  # The sheet names a method only if it gave the scores.
        made = roll_character(game, recipe, "", kept)
        if (entry.hp_now or 0) > made.hp:
            message = f"{entry.hp_now} is more than the {made.hp} worked out for full health"
            raise refuse(entry.at("hp_now"), message, "give hp as well")
        code = ""
        may_have_code = entry.code or not entry.name
        if may_have_code and _has_same_rolls(made, roll_character(game, recipe, "")):
            code = encode_recipe(game, recipe)
        personal = {key: given[key] for key in PERSONAL if key in given}
        rolled = {"code": code, "method": method, "dice": (*entry.dice, *made.dice)}
        return _make_character(entry, dict(made) | personal | rolled)

    def _saved_code(self, entry: RosterEntry, ruleset: Ruleset) -> str:
        """Return the code, unless the character has been edited so that it makes someone else."""
        if not entry.code or content_has_changed(self._game, ruleset, entry.code):
            return entry.code  # It cannot be tested, and using it gives a warning.
        try:
            recipe = decode_recipe(self._game, entry.code, entry.at("code"))
        except ProblemError:
            return ""
        remade = roll_character(self._game, recipe, "")
        return entry.code if _has_same_rolls(entry, remade) else ""

    def _recipe_from_code(self, entry: RosterEntry, ruleset: Ruleset) -> Recipe | None:
        """Decode a row's code, with any changes that the row makes."""
        if not entry.code:
            return None
        recipe = decode_recipe(self._game, entry.code, entry.at("code"))
        if recipe.ruleset is not ruleset and entry.attributes:
            return None
        character_class = self._game.classes.get(
            entry.character_class or "", recipe.character_class
        )
        level = entry.level or recipe.level
        filter_classes_by_level([character_class], level, entry.at("level"))
        people = self._game.peoples.get(entry.people or "", recipe.people)
        return replace(recipe, character_class=character_class, people=people, level=level)

    def _make_recipe(self, index: int, entry: RosterEntry, ruleset: Ruleset) -> Recipe:
        options = self._options
        roller = Roller(options.seed, "row", index)
        seed, drawn = roller.below(SEEDS), roller.pick(self._peoples)
        people = self._game.peoples[entry.people] if entry.people else drawn
        past_seed = None
        if self._game.distinct_pasts and entry.background is None:
            past_seed = self._pasts.deal(people, seed)
            if not entry.name:  # This row may earn a code, which holds only one seed.
                seed = past_seed
        method = entry.method_under(ruleset, options)
        where = entry.at("method") if entry.method else options.at("method")
        find(ruleset.methods, method, f"{ruleset.name} method", where)
        level = entry.level or options.level
        classes = roller.shuffled(self._classes_to_draw(entry, level))
        rolled, _ = roll_first_scores(seed, ruleset, slug(method))
        character_class = max(
            classes,
            key=lambda each: (
                self._count_spells_taught(entry, each),
                score_class_fit(entry.attributes, each, ruleset),
                -self._classes[each.id],
                score_fit(rolled, each, ruleset),
            ),
        )
        if not entry.character_class:
            self._classes[character_class.id] += 1
        turns = (0, 0) if entry.name else self._deal_unused_name(people, seed)
        return Recipe(
            seed, ruleset, slug(method), character_class, people, level, turns, past_seed=past_seed
        )

    def _classes_to_draw(self, entry: RosterEntry, level: int) -> list[CharacterClass]:
        options = self._options
        name = entry.character_class or options.character_class
        classes = list_candidate_classes(self._game, name, options.at("class"))
        return filter_classes_by_level(
            classes, level, (entry if entry.level else options).at("level")
        )

    def _count_spells_taught(self, entry: RosterEntry, character_class: CharacterClass) -> int:
        spells = (self._game.spells.get(slug(name)) for name in entry.spells or ())
        return sum(spell.is_for(character_class.id) for spell in spells if spell)

    def _deal_unused_name(self, people: People, seed: int) -> NameTurns:
        for _ in range(_NAME_TRIES):
            turns = self._names.deal(people, seed)
            if _first_name(make_name(self._game, people, seed, turns)) not in self._given_names:
                break
        return turns


def _first_name(name: str) -> str:
    return slug(name).partition("-")[0]


def _has_same_rolls(one: Character | RosterEntry, other: Character) -> bool:
    values = set(Character.model_fields) - {*PERSONAL, "code", "dice", "method"}
    return all(getattr(one, key) == getattr(other, key) for key in values)


def _make_character(entry: RosterEntry, values: dict[str, object]) -> Character:
    """Make a character that remembers its row, so that a sheet's problems point there."""
    return Character.model_validate(Fields({"method": ""} | values, entry.at()))


_TRIES = 40


def complete_scores(
    given: Mapping[str, int],
    method: Method,
    ruleset: Ruleset,
    character_class: CharacterClass,
    seed: int,
) -> dict[str, int]:
    """Roll the missing scores by the method until they meet its budget, to keep its flavour."""
    free = [key for key in rank_attributes(ruleset, character_class) if key not in given]
    total = get_score_total(method)
    roller = Roller(seed, "scores")
    tries = []
    for _ in range(_TRIES):
        tries.append(_fit_around_given(given, roll_scores(method, ruleset, roller), free, ruleset))
        if total in (None, sum(tries[-1].values())):
            break
    scores = tries[-1]
    if total is not None:
        scores = min(tries, key=lambda each: abs(sum(each.values()) - total))
        _adjust_to_total(scores, free, total, ruleset)
    return {attribute.key: scores[attribute.key] for attribute in ruleset.attributes}


def _fit_around_given(
    given: Mapping[str, int], rolled: RolledScores, free: list[str], ruleset: Ruleset
) -> dict[str, int]:
    if not rolled.player_places:
        keys = [attribute.key for attribute in ruleset.attributes]
        return dict(zip(keys, rolled.values, strict=True)) | dict(given)
    spare = sorted(rolled.values, reverse=True)
    for score in given.values():
        spare.remove(min((abs(value - score), value) for value in spare)[1])
    return dict(zip(free, spare, strict=True)) | dict(given)


def _adjust_to_total(scores: dict[str, int], free: list[str], total: int, ruleset: Ruleset) -> None:
    """Raise the lowest or lower the highest, as far as the range allows."""
    while free and sum(scores.values()) != total:
        if sum(scores.values()) > total:
            key, step = max(reversed(free), key=scores.__getitem__), -1
        else:
            key, step = min(free, key=scores.__getitem__), 1
        if scores[key] + step not in ruleset.scores.values:
            return
        scores[key] += step


_NO_PAST = {"trade": "", "background": ""}
_NO_THINGS: dict[str, Any] = {"gear": (), "spells": (), "silver": 0}


def fill_uninvented(entry: RosterEntry, game: Game, options: PartyOptions) -> RosterEntry:
    """Fill in whatever `invent` says is not to be rolled."""
    invent = entry.invent or options.invent or "everything"
    if invent == "everything" or entry.code:
        return entry
    peoples = list_candidate_peoples(game, options)
    plain: dict[str, Any] = _NO_PAST | {"people": max(peoples, key=peoples.count).id}
    if invent == "nothing":
        if lacking := _list_missing_essentials(entry, game, options):
            who = entry.name or "this row"
            message = f"nothing is to be invented, but {who} has no {join_words(lacking, 'or')}"
            raise refuse(entry.at(), message, "fill that in, or let “invent” be basics")
        character_class, level = (
            game.classes[entry.character_class or ""],
            entry.level or options.level,
        )
        health = roll_health(
            game.rulesets[entry.rules], character_class, 1, entry.attributes, Roller()
        )
        plain |= _NO_THINGS | {"level": level, "hp": health}
    return entry.model_copy(update={k: v for k, v in plain.items() if getattr(entry, k) is None})


def choose_invent_mode(entry: RosterEntry, game: Game, options: PartyOptions) -> Invent:
    """Choose how much to invent. A named row is a real character, and may be finished."""
    if not entry.name:
        return "everything"
    return "basics" if _list_missing_essentials(entry, game, options) else "nothing"


def _list_missing_essentials(entry: RosterEntry, game: Game, options: PartyOptions) -> list[str]:
    """List what play needs, and only dice could give."""
    ruleset = game.rulesets[entry.rules]
    known = {*_NO_PAST, *_NO_THINGS, "people", "level"}
    if ruleset.uses_lives or (entry.level or options.level) == 1:
        known.add("hp")
    return [gap for gap in entry.gaps(ruleset) if gap not in known]
