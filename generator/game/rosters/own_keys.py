"""Keys that the GM has added by hand to a file of saved characters. They are never read."""

from collections.abc import Callable, Iterable, Iterator
from functools import cache
from typing import Any

from generator.core.models import Model
from generator.core.notation import slug
from generator.core.problems import Location, Problem, suggest, warn
from generator.game.characters.character import PortraitCopy, RolledDice, Spending
from generator.game.gear import OwnItem
from generator.game.rosters.cells import attribute_named
from generator.game.rules.ruleset import Ruleset
from generator.game.spells import OwnSpell

# A mapping, the steps that lead to it, and a test for the keys that Plumton reads in it.
Mapping = tuple[dict[str, Any], tuple[str, ...], Callable[[str], object]]

_NESTED: dict[str, tuple[str, type[Model]]] = {
    "gear": ("own_gear", OwnItem),  # Where an entry that has numbers of its own is moved to.
    "own_gear": ("own_gear", OwnItem),
    "spells": ("own_spells", OwnSpell),
    "own_spells": ("own_spells", OwnSpell),
    "xp_spent": ("xp_spent", Spending),
    "dice": ("dice", RolledDice),
    "portrait_copy": ("portrait_copy", PortraitCopy),
}


@cache
def keys_of(model: type[Model]) -> tuple[str, ...]:
    return tuple(field.alias or name for name, field in model.model_fields.items())


def is_key_of(model: type[Model]) -> Callable[[str], bool]:
    """Return a test for the model's keys, in any of the spellings that are read."""
    return lambda key: slug(key).replace("-", "_") in (*keys_of(model), *model.model_fields)


def mappings_in_character(
    row: dict[str, Any], ruleset: Ruleset, fact_named: Callable[[str], str]
) -> Iterator[Mapping]:
    """Yield a character's own mapping, and then each one inside it."""

    def is_read(key: str) -> object:
        if fact := fact_named(key):
            return key == fact or fact not in row  # Beside “notes”, “note” is the GM's own.
        return attribute_named(key, ruleset)

    yield row, (), is_read
    for fact, value in list(row.items()):
        yield from mappings_in_fact(fact, value, ruleset)


def mappings_in_fact(fact: str, value: Any, ruleset: Ruleset) -> Iterator[Mapping]:
    if fact == "attributes" and isinstance(value, dict):
        yield value, (fact,), lambda key: attribute_named(key, ruleset)
    elif fact in _NESTED:
        saved_as, model = _NESTED[fact]
        for number, entry in enumerate(value if isinstance(value, list) else [value], 1):
            if isinstance(entry, dict):
                name = entry.get("name") if "name" in keys_of(model) else None
                yield entry, (saved_as, slug(str(name or number))), is_key_of(model)


def remove_own_keys(mapping: dict[str, Any], is_read: Callable[[str], object]) -> dict[str, Any]:
    """Take the GM's keys out of a mapping, and return them."""
    own = [key for key in mapping if key.startswith("_") or not is_read(key)]
    return {key: mapping.pop(key) for key in own}


def warn_of_own_key(key: str, known: Iterable[str], location: Location) -> None:
    """Warn that a key is not read, since it may be misspelt. A leading `_` says that it is not."""
    if key.startswith("_"):
        return
    hint = f"call it “_{key}” to be spared this warning"
    nearest = suggest(key, known)
    if nearest.endswith("?"):
        hint = f"{nearest} If not, {hint}"
    warn(Problem(location, f"“{key}” is not known here, so it stays in the file unread", hint))
