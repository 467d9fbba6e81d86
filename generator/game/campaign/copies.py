"""Sheets and spreadsheet rows that have come back, and where each came from."""

import hashlib
import re
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass
from typing import Any, Literal

from generator.core.located import Fields
from generator.game.campaign.party import Reading
from generator.game.characters.character import Character

TALLIES = ("hp_now", "xp", "silver")  # A number with a sign is added to these.
SIGNED = re.compile(r"[-+−–] ?[0-9]{1,9}")

_TYPED = (
    *("name", "player", "people", "character_class", "level", "hp", *TALLIES, "trade"),
    *("gear", "spells", "conditions", "left", "background", "notes", "portrait"),
)


@dataclass(frozen=True)
class Copy:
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


def readings_of(readings: Iterable[Reading], kind: str, stamp: str) -> list[Reading]:
    """Pick out the times that one copy has been read."""
    return [each for each in readings if (each.kind, each.stamp) == (kind, stamp)]


def values_of(who: Character) -> dict[str, Any]:
    """Return the facts that a copy can change as plain JSON, with each score by itself."""
    values = {fact: getattr(who, fact) for fact in _TYPED} | who.attributes
    return {fact: list(each) if isinstance(each, tuple) else each for fact, each in values.items()}


def changed_values(old: Character, new: Character) -> dict[str, Any]:
    was = values_of(old)
    return {fact: value for fact, value in values_of(new).items() if value != was.get(fact)}
