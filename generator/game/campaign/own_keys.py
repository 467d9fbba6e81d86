"""Carrying the keys that the GM has added to a party's file from one saving to the next."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any

from generator.core.problems import Location, Problem, warn
from generator.game.campaign.copies import values_of
from generator.game.campaign.party import LogEntry, OwnKeys, Reading
from generator.game.characters.character import Character, SavedCharacters
from generator.game.game import Game
from generator.game.rosters.cells import fact_named
from generator.game.rosters.own_keys import (
    Mapping,
    is_key_of,
    mappings_in_character,
    mappings_in_fact,
    remove_own_keys,
)

_SET_ASIDE = "_set_aside"


def extract_own_keys(
    document: Any, characters: Sequence[Character], game: Game, fact_named: Callable[[str], str]
) -> OwnKeys:
    """Take the GM's keys out of a party's plain JSON, whose rows gave `characters`."""
    found: OwnKeys = {}
    for mapping, path, is_read in _mappings(document, characters, game, fact_named):
        if own := remove_own_keys(mapping, is_read):
            found.setdefault(path, {}).update(own)
    return found


def restore_own_keys(
    document: dict[str, Any], own: OwnKeys, characters: Sequence[Character], game: Game
) -> None:
    """Put each key back in its place. One whose place has gone moves to the end of the file."""
    waiting = dict(own)
    for mapping, path, _ in list(_mappings(document, characters, game, fact_named)):
        mapping.update(waiting.pop(path, {}))
    for path, keys in waiting.items():
        earlier = document.get(_SET_ASIDE, [])
        earlier = earlier if isinstance(earlier, list) else [earlier]
        document[_SET_ASIDE] = [*earlier, {"from": " ".join(path), "keys": keys}]
        message = f"“{' '.join(path)}” is no longer in the file, and you had added to it"
        warn(Problem(Location("plumton party"), message, f"find your keys under “{_SET_ASIDE}”"))


def _mappings(
    document: Any, characters: Sequence[Character], game: Game, fact_named: Callable[[str], str]
) -> Iterator[Mapping]:
    rows = document if isinstance(document, list) else [document]
    if isinstance(document, dict) and list_under("characters", document):
        rows = list_under("characters", document)
        is_saved = is_key_of(SavedCharacters)
        yield document, (), lambda key: key != "invent" and is_saved(key)
        for number, entry in enumerate(list_under("log", document), 1):
            for mapping, path, is_read in _mappings_in_log_entry(entry, characters, game):
                yield mapping, ("log", str(number), *path), is_read
    for row, who in zip(filter(_is_given, rows), characters, strict=True):
        if isinstance(row, dict):
            ruleset = game.rulesets[who.rules]
            for mapping, path, is_read in mappings_in_character(row, ruleset, fact_named):
                yield mapping, ("characters", who.id, *path), is_read


def _mappings_in_log_entry(
    entry: Any, characters: Sequence[Character], game: Game
) -> Iterator[Mapping]:
    if not isinstance(entry, dict):
        return

    def is_value(key: str) -> bool:
        return any(key in values_of(who) for who in characters)

    yield entry, (), is_key_of(LogEntry)
    for number, reading in enumerate(list_under("readings", entry), 1):
        if isinstance(reading, dict):
            yield reading, ("readings", str(number)), is_key_of(Reading)
            for part in ("typed", "added", "unused"):
                if isinstance(reading.get(part), dict):
                    yield reading[part], ("readings", str(number), part), is_value
    changes = entry.get("changes")
    if not isinstance(changes, dict):
        return
    yield changes, ("changes",), lambda key: isinstance(changes[key], dict)
    for who in characters:
        facts = changes.get(who.id)
        if not isinstance(facts, dict):
            continue
        yield facts, ("changes", who.id), is_key_of(Character)
        ruleset = game.rulesets[who.rules]
        pairs = {fact: pair for fact, pair in facts.items() if isinstance(pair, list)}
        for fact, pair in pairs.items():
            for side, value in zip(("before", "after"), pair, strict=False):
                for mapping, path, is_read in mappings_in_fact(fact, value, ruleset):
                    yield mapping, ("changes", who.id, side, *path), is_read


def list_under(key: str, mapping: dict[str, Any]) -> list[Any]:
    """Return the list under a key in any letter case, less its nulls, as the reader has it."""
    found = next((value for name, value in mapping.items() if name.lower() == key), None)
    return list(filter(_is_given, found)) if isinstance(found, list) else []


def _is_given(row: object) -> bool:
    return row is not None
