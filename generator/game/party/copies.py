"""Sheets and spreadsheet rows that have come back, and where each came from."""

import hashlib
import re
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from typing import Any, Literal

from generator.core.located import Fields
from generator.core.notation import parse_whole, slug
from generator.core.problems import Location, Problem, ProblemError, refuse, warn
from generator.game.characters.character import Character
from generator.game.characters.fields import FIELDS
from generator.game.game import Game
from generator.game.party.party import Party, Reading, find_character
from generator.game.rosters.cells import attribute_named

SIGNED = re.compile(r"[-+−–] ?[0-9]{1,9}")

# Full health comes first, since it limits present health.
_READ_BACK = sorted(
    (field for field in FIELDS if field.is_read_back and field.key != "attributes"),
    key=lambda field: field.key != "hp",
)


@dataclass(frozen=True)
class ReturnedCopy:
    """One character on a sheet or in a spreadsheet."""

    kind: Literal["sheet", "row"]
    stamp: str  # Tells it from other copies of the character. See `Party.stamp_ending`.
    file: str  # A digest of the file that holds it.
    sent: Character  # As they were when the copy was made.
    cells: Fields  # What has been typed over since.
    amounts: Mapping[str, int]  # What has been typed with a sign.
    doubtful: Collection[str] = ()  # Facts of which it is not known what the copy first said.
    is_foreign: bool = False  # It does not seem to have been made from this party.


def file_digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:12]


def split_stamp(stamp: str) -> tuple[str, str]:
    """Return the character's version and the party's id. Either may be empty."""
    version, _, rest = stamp.partition(".")
    return version, rest.partition(".")[0]


def find_readings(readings: Iterable[Reading], kind: str, stamp: str) -> list[Reading]:
    """Pick out the times that one copy has been read."""
    return [each for each in readings if (each.kind, each.stamp) == (kind, stamp)]


def editable_values(who: Character) -> dict[str, Any]:
    """Return the values that a copy can change as plain JSON, with each score by itself."""
    values = {}
    for field in _READ_BACK:
        value = getattr(who, field.name)
        values[field.name] = list(value) if field.is_list else value
    return values | who.attributes


def changed_values(old: Character, new: Character) -> dict[str, Any]:
    was = editable_values(old)
    return {fact: value for fact, value in editable_values(new).items() if value != was.get(fact)}


@dataclass(frozen=True)
class ReturnedValues:
    facts: Mapping[str, str]  # By a roster's headings.
    location: Location


def match_characters(
    party: Party, returned: Sequence[ReturnedValues], game: Game
) -> list[Character | None]:
    """By the id that Plumton gave it; else by name; else by its class and scores, or player."""
    found: list[Character | None] = [None] * len(returned)
    ways: list[Callable[[ReturnedValues, Sequence[Character]], Character | None]] = [
        _by_id,
        _by_name,
        partial(_by_likeness, game=game),
    ]
    for way in ways:
        for index, back in enumerate(returned):
            if not found[index]:
                taken = {each.id for each in found if each}
                found[index] = way(back, [c for c in party.characters if c.id not in taken])
    strangers = [back for back, who in zip(returned, found, strict=True) if not who]
    hint = "write the name as the party has it, or bring them in with “party add”"
    if returned and len(strangers) == len(returned):
        raise refuse(strangers[0].location, "nobody here is in the party", hint)
    for back in strangers:
        name = f"“{back.facts['name']}”" if back.facts.get("name") else "this"
        warn(
            Problem(back.location, f"{name} matches nobody else in the party, so is not read", hint)
        )
    return found


def _by_id(back: ReturnedValues, free: Sequence[Character]) -> Character | None:
    key = slug(back.facts.get("id", "").partition("@")[0])
    return next((each for each in free if each.id == key), None)


def _by_name(back: ReturnedValues, free: Sequence[Character]) -> Character | None:
    with suppress(ProblemError):
        if free and (name := back.facts.get("name")):
            return find_character(free, name, back.location)
    return None


def _by_likeness(back: ReturnedValues, free: Sequence[Character], game: Game) -> Character | None:
    """The only one whom nothing contradicts, given a player or a whole set of scores to go by."""
    if back.facts.get("id"):
        return None
    alike = [each for each in free if not each.left and _is_like(back.facts, each, game)]
    return alike[0] if len(alike) == 1 else None


def _is_like(facts: Mapping[str, str], who: Character, game: Game) -> bool:
    ruleset, scores = game.rulesets[who.rules], {}
    for heading, value in facts.items():
        with suppress(ValueError):
            if attribute := attribute_named(heading, ruleset):
                scores[attribute.key] = parse_whole(value)
    character_class = slug(facts.get("class", ""))
    if (
        character_class not in ("", who.character_class)
        or not scores.items() <= who.attributes.items()
    ):
        return False
    player = slug(facts.get("player", ""))
    return scores == who.attributes or bool(
        player and character_class and player == slug(who.player)
    )
