"""Who fights: the foes that some words name, and parties rolled for the purpose."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from generator.core.dice.roller import Roller
from generator.core.models import find
from generator.core.notation import join_words, slug
from generator.core.problems import Location, ProblemError, refuse
from generator.core.visibility import for_templates
from generator.game.characters.classes import CharacterClass
from generator.game.characters.codes import SEEDS
from generator.game.characters.party_rolling import assign_classes
from generator.game.characters.profile import Profile
from generator.game.characters.rolling import Recipe, roll_character, roll_first_scores
from generator.game.fights.fighters import Stats, make_hero_stats
from generator.game.game import Game
from generator.game.monsters import Monster
from generator.game.rules.ruleset import Ruleset
from generator.game.rules.scores import roll_scores

MOST_FOES = 100

_BETWEEN = re.compile(r"\s*(?:,\s*(?:and )?|\sand\s|\+|\s(?=[0-9]+\s))\s*")
_GROUP = re.compile(r"(?:([0-9]{1,9})\s*[x×]?\s+|an?\s+)?(.*)", re.I | re.S)
_NOT_ROLLED: dict[str, object] = {"name": "-", "trade": "", "background": "", "silver": 0}
_LONGEST_RUN = 8  # Of classes that are fitted to scores together.


@for_templates
class FoeGroup(NamedTuple):
    groups: tuple[tuple[int, Monster], ...]

    def __str__(self) -> str:
        return join_words(
            f"{count} {each.name.lower() if count == 1 else each.plural}"
            for count, each in self.groups
        )


def parse_foes(
    words: Sequence[str], monsters: Mapping[str, Monster], location: Location, most: int = MOST_FOES
) -> FoeGroup:
    """Read such as “6 orc warriors” and “orc chief”, however a shell has cut them up."""
    known = {slug(each.plural): each for each in monsters.values()} | dict(monsters)

    def group(phrase: str) -> tuple[int, Monster]:
        if slug(phrase) in known:
            return 1, known[slug(phrase)]
        if re.match(r"-|[0-9]*d[0-9]|[0-9]+\s*$|0+\s", phrase.strip()):
            message = f"“{phrase}” is not a number of foes and their name"
            raise refuse(location, message, "write it like “6 orc warrior”")
        count, name = _GROUP.findall(phrase.strip())[0]
        return int(count or 1), known.get(slug(name)) or find(monsters, name, "monster", location)

    try:
        groups = list(map(group, words))
    except ProblemError:
        joint = ", " if any(" " in each for each in words) else " "
        groups = [group(each) for each in _BETWEEN.split(joint.join(words)) if each]
    if not groups:
        raise refuse(location, "there are no foes", "name them, like “6 orc warrior”")
    if sum(count for count, _ in groups) > most:
        raise refuse(location, "these are too many foes", f"use {most} at most")
    return FoeGroup(tuple(groups))


def number_duplicates(names: Iterable[str]) -> list[str]:
    """Add a number to each name that comes more than once."""
    wanted = list(names)
    counts, seen = Counter(wanted), Counter[str]()
    told = []
    for name in wanted:
        seen[name] += 1
        told.append(f"{name} {seen[name]}" if counts[name] > 1 else name)
    return told


class PartySpec(NamedTuple):
    """What kind of party to roll."""

    classes: tuple[CharacterClass, ...]  # Taken in turn.
    size: int
    level: int
    method: str = ""


def roll_parties(
    game: Game, ruleset: Ruleset, spec: PartySpec, count: int, seed: str
) -> list[list[Stats]]:
    """Roll parties without names or pasts, which are slow. Kits are alike in every ruleset."""
    method = slug(spec.method or ruleset.default_method)
    peoples = [people for people in game.peoples.values() for _ in range(people.share)]
    parties = []
    for number in range(count):
        roller = Roller(seed, "party", number)
        turns = roller.shuffled(spec.classes)
        classes = [turns[index % len(turns)] for index in range(spec.size)]
        seeds = [roller.below(SEEDS) for _ in classes]
        party = []
        for start in range(0, spec.size, _LONGEST_RUN):
            run = slice(start, start + _LONGEST_RUN)
            rolls = [roll_first_scores(each, ruleset, method)[0] for each in seeds[run]]
            fitted = classes[run]
            if not rolls[0].player_places and len(spec.classes) > 1:
                fitted = assign_classes(rolls, fitted, ruleset)
            for own, character_class in zip(seeds[run], fitted, strict=True):
                people = roller.pick(peoples)
                recipe = Recipe(own, ruleset, method, character_class, people, spec.level, (0, 0))
                kept = _NOT_ROLLED
                if not rolls[0].player_places and len(spec.classes) == 1:
                    kept = kept | {"attributes": _roll_suitable_scores(game, recipe)}
                character = roll_character(game, recipe, "", kept, with_dice=False)
                party.append(make_hero_stats(Profile(game, character), character_class.name))
        parties.append(party)
    return parties


def _roll_suitable_scores(game: Game, recipe: Recipe) -> dict[str, int]:
    """Roll a mixed party's scores in order, and return those that would go to this class."""
    ruleset, character_class = recipe.ruleset, recipe.character_class
    others = [each for each in game.classes.values() if each is not character_class]
    classes = [character_class, *others[:3]]
    roller = Roller(recipe.seed, "suiting")
    rolls = [roll_scores(ruleset.methods[recipe.method], ruleset, roller) for _ in classes]
    fitted = [each.id for each in assign_classes(rolls, classes, ruleset)]
    return rolls[fitted.index(character_class.id)].placed(ruleset, character_class)


def count_parties(runs: int) -> int:
    """Return enough parties that no one party's scores decide the answer."""
    return min(runs, max(25, runs // 8), max(150, runs // 50))
