"""A lair's plan, measured in grid squares from the north-west corner."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Annotated

from pydantic import PlainSerializer, PlainValidator
from shapely import Polygon, box, from_wkb
from shapely.geometry.base import BaseGeometry

from generator.core.visibility import for_templates

Link = tuple[int, int]

WIDTH, HEIGHT = 36, 28
LABEL_RADIUS = 0.8


FRAME = box(0, 0, WIDTH, HEIGHT)

# A point or a direction: x is the real part and y, running south, the imaginary.
Spot = Annotated[complex, PlainSerializer(lambda spot: repr(complex(spot)))]

# So that a plan can be kept in the cache, to the last digit.
_AS_HEX = PlainValidator(from_wkb), PlainSerializer(lambda shape: shape.wkb_hex)
Shape = Annotated[BaseGeometry, *_AS_HEX]
Outline = Annotated[Polygon, *_AS_HEX]


class CrampedError(Exception):
    """This try left no room for something, so the plan is begun again."""


@dataclass(frozen=True)
class LairSpec:
    """One feature for each room. The first room is the way in, and the last open one the heart."""

    features: tuple[str, ...]
    has_hidden: bool  # The last room opens secretly off the heart.

    @property
    def open_rooms(self) -> int:
        return len(self.features) - self.has_hidden


@for_templates
@dataclass(frozen=True)
class Prop:
    """Something drawn on the floor. It lies within `radius` of its spot."""

    name: str
    at: Spot
    radius: float
    facing: Spot = 1
    secret: bool = False


@for_templates
@dataclass(frozen=True)
class Building:
    outline: Outline
    ridge: tuple[Spot, Spot]  # Both ends are the same on a round hut.


@for_templates
@dataclass
class Plan:
    kind: str
    floor: Shape  # Wherever one can walk without finding the secret door.
    way_in: Spot
    heading: Spot  # Of someone coming in.
    hidden: Shape = field(default_factory=Polygon)
    labels: list[Spot] = field(default_factory=list)  # In the order of the key.
    props: list[Prop] = field(default_factory=list)
    water: Shape = field(default_factory=Polygon)
    # Only a village has these.
    walls: Shape = field(default_factory=Polygon)
    indoors: Shape = field(default_factory=Polygon)
    tracks: Shape = field(default_factory=Polygon)
    stockade: Shape = field(default_factory=Polygon)
    roofs: list[Building] = field(default_factory=list)
    # Any kind may have these.
    hidden_water: Shape = field(default_factory=Polygon)
    frame: Outline = FRAME

    @property
    def squares(self) -> tuple[int, int]:
        """Across and down."""
        return round(self.frame.bounds[2]), round(self.frame.bounds[3])


def count_steps_from(start: int, links: Iterable[Link]) -> dict[int, int]:
    """Count the passages between `start` and each room, nearest first."""
    both_ways = [pair for a, b in links for pair in ((a, b), (b, a))]
    steps, queue = {start: 0}, [start]
    for room in queue:
        for here, there in both_ways:
            if here == room and there not in steps:
                steps[there] = steps[room] + 1
                queue.append(there)
    return steps


def order_for_key(entrance: int, heart: int, links: Iterable[Link]) -> list[int]:
    return [*(room for room in count_steps_from(entrance, links) if room != heart), heart]
