"""The short code on each sheet: a recipe, a mark of the content, and a check letter.

After a 0 come five letters that stand for the names of the ruleset, method, class and people, so
nothing that is added can displace them. A code of 1.0.0 with a 0 in front has just 12 letters.
"""

import re
from itertools import product
from math import isqrt

from generator.core.problems import Location, refuse
from generator.game.characters import legacy_codes as first_codes
from generator.game.characters.checksum import Choices, content_checksum, digest
from generator.game.characters.legacy_codes import MARKS
from generator.game.characters.rolling import Recipe
from generator.game.game import Game, cache_per_game
from generator.game.rules.ruleset import Ruleset

SEEDS = 2**24

_LETTERS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"  # Crockford's: none is mistaken for another.
_LOOKALIKES = str.maketrans("OIL", "011")
_MARK_LETTERS = 3
_RECIPE_LETTERS = 8  # The fewest, in a code of 1.0.0.
_NAME_LETTERS = 5
_LEVELS = 20

_Names = tuple[str, str, str, str]  # Of a ruleset, a method, a class and a people.


def encode_recipe(game: Game, recipe: Recipe) -> str:
    given, byname = recipe.name_turns
    turns = (given + byname) * (given + byname + 1) // 2 + byname  # Two small numbers as one.
    if released := first_codes.as_released(game, recipe, turns):
        number, mark = released
        letters = _spelt(number * SEEDS + recipe.seed, _RECIPE_LETTERS)
    else:
        names = recipe.ruleset.id, recipe.method, recipe.character_class.id, recipe.people.id
        number, mark = turns * _LEVELS + recipe.level - 1, _mark(game, names)
        letters = "0" + _spelt(_key(names), _NAME_LETTERS) + _spelt(number * SEEDS + recipe.seed, 6)
    letters += _spelt(mark, _MARK_LETTERS)
    return as_printed(letters + _check_letter(letters))


def as_printed(code: str) -> str:
    letters = _letters_of(code)
    first = len(letters) - (8 if _key_in(letters) is None else 12)
    return "-".join((letters[:first], *re.findall("....", letters[first:])))


def decode_recipe(game: Game, code: str, location: Location) -> Recipe:
    letters = _letters_of(code)
    if not _is_whole(letters):
        raise refuse(
            location,
            f"“{code}” is not a character code",
            "copy it again from the foot of the sheet",
        )
    key, mark = _key_in(letters), _mark_in(letters)
    start = 0 if key is None else 1 + _NAME_LETTERS
    number, seed = divmod(_number(letters[start : -_MARK_LETTERS - 1]), SEEDS)
    try:
        if key is None:
            rules, method, character_class, people, level, number = first_codes.read(
                game, number, mark
            )
        else:
            named = sorted(_named(game, key), key=lambda names: _mark(game, names) != mark)
            rules, method, character_class, people = named[0]
            number, level = number // _LEVELS, number % _LEVELS + 1
        if method not in game.rulesets[rules].methods or level > len(
            game.classes[character_class].levels
        ):
            raise LookupError
        made_of = game.rulesets[rules], method, game.classes[character_class], game.peoples[people]
    except LookupError:
        message = f"the content has changed since {code} was made, and no longer has what it needs"
        raise refuse(location, message, "print the saved JSON with --roster instead") from None
    turns = (isqrt(8 * number + 1) - 1) // 2
    byname = number - turns * (turns + 1) // 2
    is_released = key is None and first_codes.is_released(mark)
    return Recipe(seed, *made_of, level, (turns - byname, byname), is_released)


def content_has_changed(game: Game, ruleset: Ruleset, code: str) -> bool:
    """Other rulesets, methods, classes and peoples do not count."""
    if not _is_whole(letters := _letters_of(code)):
        return True
    key, mark = _key_in(letters), _mark_in(letters)
    if key is None:
        return not first_codes.is_unchanged(game, ruleset.id, mark)
    return not any(
        each[0] == ruleset.id and _mark(game, each) == mark for each in _named(game, key)
    )


def code_book(game: Game) -> dict[str, object]:
    """What another program needs to read and write this game's codes."""
    return {
        "letters": _LETTERS,
        "seeds": SEEDS,
        "levels": _LEVELS,
        "named": [(_key(names), _mark(game, names), *names) for names in _every_choice(game)],
        "first": first_codes.code_book(game),
    }


def _every_choice(game: Game) -> list[_Names]:
    methods = ((rules.id, method) for rules in game.rulesets.values() for method in rules.methods)
    return [(*a, b, c) for a, b, c in product(methods, game.classes, game.peoples)]


def _key(names: _Names) -> int:
    return int(digest(names) % len(_LETTERS) ** _NAME_LETTERS)


@cache_per_game
def _named(game: Game, key: int) -> list[_Names]:
    """Two sets of names share a key once in thirty million; then the mark tells them apart."""
    return [names for names in _every_choice(game) if _key(names) == key]


def _mark(game: Game, names: _Names) -> int:
    ruleset, method, character_class, people = names
    choices = Choices(ruleset, (method,), (character_class,), (people,))
    return content_checksum(game, choices, own_spells=True) % MARKS


def _key_in(letters: str) -> int | None:
    """None for a code of 1.0.0."""
    if letters[:1] == "0" and len(letters) > _RECIPE_LETTERS + _MARK_LETTERS + 1:
        return _number(letters[1 : 1 + _NAME_LETTERS])
    return None


def _mark_in(letters: str) -> int:
    return _number(letters[-_MARK_LETTERS - 1 : -1])


def _number(letters: str) -> int:
    return sum(_LETTERS.index(c) * len(_LETTERS) ** n for n, c in enumerate(reversed(letters)))


def _letters_of(code: str) -> str:
    return re.sub(r"[\s‐-―−-]", "", code.upper()).translate(_LOOKALIKES)


def _is_whole(letters: str) -> bool:
    return (
        _RECIPE_LETTERS + _MARK_LETTERS < len(letters) < 30
        and set(letters) <= set(_LETTERS)
        and letters[-1] == _check_letter(letters[:-1])
    )


def _spelt(number: int, least_letters: int) -> str:
    letters = ""
    while number or len(letters) < least_letters:
        number, digit = divmod(number, len(_LETTERS))
        letters = _LETTERS[digit] + letters
    return letters


def _check_letter(letters: str) -> str:
    """Odd weights catch every single wrong letter."""
    total = sum((2 * place + 1) * _LETTERS.index(letter) for place, letter in enumerate(letters))
    return _LETTERS[(total + len(letters)) % len(_LETTERS)]
