"""What a map is drawn from: rooms, what stands in them, and the ways between them."""

from dataclasses import dataclass
from typing import Literal

from generator.core.visibility import for_templates

FeatureName = Literal[
    "",
    "altar",
    "beds",
    "boat",
    "bones",
    "cage",
    "chest",
    "fire",
    "garden",
    "graves",
    "pit",
    "pool",
    "statue",
    "stores",
    "table",
    "throne",
    "tomb",
    "tree",
    "well",
]

FEWEST_DRAWN, MOST_DRAWN = 3, 20
MOST_WAYS = 8  # From one room.
OUTSIDE = 0  # In place of a room's number.
# x is the real part and y, running south, the imaginary.
COMPASS: dict[str, complex] = {"north": -1j, "east": 1, "south": 1j, "west": -1}
WAY_KINDS = ("open", "door", "locked", "bars", "arch", "steps", "secret")
ROOM_TRAITS = ("small", "large", "round", "cave", "built", "yard", "pillars", "flooded")


@dataclass(frozen=True)
class RoomSketch:
    number: int
    feature: str = ""
    traits: frozenset[str] = frozenset()


@for_templates
@dataclass(frozen=True)
class Way:
    start: int
    end: int
    kind: str = "open"
    side: str = ""  # Of the room that it starts from.

    @property
    def is_secret(self) -> bool:
        return self.kind == "secret"

    @property
    def reversed(self) -> "Way":
        sides = {way: name for name, way in COMPASS.items()}
        return Way(self.end, self.start, self.kind, self.side and sides[-COMPASS[self.side]])


@dataclass(frozen=True)
class Sketch:
    kind: str  # Ruin, cave or village.
    rooms: tuple[RoomSketch, ...]
    ways: tuple[Way, ...]  # At least one ends outside.

    def reached(self, *, by_secrets: bool) -> set[int]:
        """Return the rooms that one can get to from outside."""
        ways = [way for way in self.ways if by_secrets or not way.is_secret]
        pairs = [(way.start, way.end) for each in ways for way in (each, each.reversed)]
        found = [OUTSIDE]
        for room in found:
            found += {there for here, there in pairs if here == room and there not in found}
        return set(found[1:])
