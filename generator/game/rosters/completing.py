"""A roster made whole: what is given is kept, and the rest is rolled."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from generator.core.dice.roller import Roller
from generator.core.located import Fields
from generator.core.models import find
from generator.core.notation import slug
from generator.core.problems import ProblemError, Problems, refuse
from generator.game.characters.character import Character
from generator.game.characters.classes import CharacterClass, People
from generator.game.characters.code import SEEDS, content_has_changed, decode, encode
from generator.game.characters.names import NameDealer, NameTurns, name_of
from generator.game.characters.party import (
    classes_reaching_level,
    classes_to_draw,
    fit,
    peoples_to_draw,
    weighted_fit,
)
from generator.game.characters.pasts import PastDealer
from generator.game.characters.rolling import Recipe, first_roll, roll_character
from generator.game.game import Game
from generator.game.options import PartyOptions
from generator.game.rosters.entry import PERSONAL, RosterEntry
from generator.game.rosters.partial_scores import completed_scores
from generator.game.rules.ruleset import Ruleset

_NAME_TRIES = 10


def complete_roster(
    game: Game,
    entries: Sequence[RosterEntry],
    options: PartyOptions,
    beside: Sequence[Character] = (),
) -> list[Character]:
    """`beside` are those whom they join, whose names are taken and whose classes are covered."""
    dealer = _Dealer(game, [*entries, *beside], options)
    problems = Problems()
    characters = {}
    # Rows whose scores or spells point to a class choose first, and the others fill the gaps.
    for index, entry in sorted(enumerate(entries), key=lambda pair: not _leans(pair[1])):
        with problems.gathering():
            characters[index] = dealer.character(index, entry)
    problems.raise_if_any()
    return [characters[index] for index in range(len(entries))]


def whole_character(entry: RosterEntry) -> Character:
    return _located(entry, entry.given)


def _leans(entry: RosterEntry) -> bool:
    return bool(entry.attributes or entry.spells)


class _Dealer:
    def __init__(
        self, game: Game, entries: Sequence[RosterEntry | Character], options: PartyOptions
    ) -> None:
        self._game = game
        self._options = options
        self._peoples = peoples_to_draw(game, options)
        self._names = NameDealer(game)
        self._given_names = {_first_name(entry.name) for entry in entries if entry.name}
        self._classes = Counter(entry.character_class for entry in entries if not entry.left)
        self._pasts = PastDealer(game)
        for entry in entries:
            if not entry.left:
                self._pasts.avoid(entry.trade, entry.dice)

    def character(self, index: int, entry: RosterEntry) -> Character:
        game, ruleset = self._game, self._game.rulesets[entry.rules]
        facts = entry.given
        if entry.is_whole(ruleset):
            return _located(entry, facts | {"code": self._saved_code(entry, ruleset)})
        recipe = self._from_code(entry, ruleset) or self._recipe(index, entry, ruleset)
        kept = {key: value for key, value in facts.items() if key != "attributes"}
        if entry.attributes:
            method = ruleset.methods[recipe.method]
            kept["attributes"] = completed_scores(
                entry.attributes, method, ruleset, recipe.character_class, recipe.seed
            )
        made = roll_character(game, recipe, "", kept)
        may_be_pure = entry.code or not entry.name
        is_pure = may_be_pure and _same(made, roll_character(game, recipe, ""))
        code = encode(game, recipe) if is_pure else ""
        # The sheet names a method only if it gave the scores.
        credited = entry.method or "" if entry.attributes else recipe.method
        rolled = {"code": code, "method": credited, "dice": (*entry.dice, *made.dice)}
        if (entry.hp_now or 0) > made.hp:
            message = f"{entry.hp_now} is more than the {made.hp} worked out for full health"
            raise refuse(entry.at("hp_now"), message, "give hp as well")
        return _located(entry, dict(made) | {k: facts[k] for k in PERSONAL if k in facts} | rolled)

    def _saved_code(self, entry: RosterEntry, ruleset: Ruleset) -> str:
        """The code, unless the character has been edited so that it makes someone else."""
        if not entry.code or content_has_changed(self._game, ruleset, entry.code):
            return entry.code  # It cannot be tested, and using it gives a warning.
        try:
            recipe = decode(self._game, entry.code, entry.at("code"))
        except ProblemError:
            return ""
        return entry.code if _same(entry, roll_character(self._game, recipe, "")) else ""

    def _from_code(self, entry: RosterEntry, ruleset: Ruleset) -> Recipe | None:
        """A row that has a code is that character, with any changes that the row makes."""
        if not entry.code:
            return None
        recipe = decode(self._game, entry.code, entry.at("code"))
        if recipe.ruleset is not ruleset and entry.attributes:
            return None
        character_class = self._game.classes.get(
            entry.character_class or "", recipe.character_class
        )
        level = entry.level or recipe.level
        classes_reaching_level([character_class], level, entry.at("level"))
        people = self._game.peoples.get(entry.people or "", recipe.people)
        return replace(recipe, character_class=character_class, people=people, level=level)

    def _recipe(self, index: int, entry: RosterEntry, ruleset: Ruleset) -> Recipe:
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
        rolled, _ = first_roll(seed, ruleset, slug(method))
        character_class = max(
            classes,
            key=lambda each: (
                self._spells_taught(entry, each),
                weighted_fit(entry.attributes, each, ruleset),
                -self._classes[each.id],
                fit(rolled, each, ruleset),
            ),
        )
        if not entry.character_class:
            self._classes[character_class.id] += 1
        turns = (0, 0) if entry.name else self._fresh_name(people, seed)
        return Recipe(
            seed, ruleset, slug(method), character_class, people, level, turns, past_seed=past_seed
        )

    def _classes_to_draw(self, entry: RosterEntry, level: int) -> list[CharacterClass]:
        options = self._options
        name = entry.character_class or options.character_class
        classes = classes_to_draw(self._game, name, options.at("class"))
        return classes_reaching_level(
            classes, level, (entry if entry.level else options).at("level")
        )

    def _spells_taught(self, entry: RosterEntry, character_class: CharacterClass) -> int:
        spells = (self._game.spells.get(slug(name)) for name in entry.spells or ())
        return sum(spell.is_for(character_class.id) for spell in spells if spell)

    def _fresh_name(self, people: People, seed: int) -> NameTurns:
        for _ in range(_NAME_TRIES):
            turns = self._names.deal(people, seed)
            if _first_name(name_of(self._game, people, seed, turns)) not in self._given_names:
                break
        return turns


def _first_name(name: str) -> str:
    return slug(name).partition("-")[0]


def _same(one: Character | RosterEntry, other: Character) -> bool:
    facts = set(Character.model_fields) - {*PERSONAL, "code", "dice", "method"}
    return all(getattr(one, fact) == getattr(other, fact) for fact in facts)


def _located(entry: RosterEntry, facts: dict[str, object]) -> Character:
    """A character that remembers its row, so that a sheet's problems point there."""
    return Character.model_validate(Fields({"method": ""} | facts, entry.at()))
