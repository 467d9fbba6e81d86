"""Finding clear floor for each room's feature and key number, and for clutter."""

import math
from collections.abc import Sequence

import shapely
from shapely.geometry.base import BaseGeometry

from generator.core.dice.roller import Roller
from generator.maps.lairs.plan import LABEL_RADIUS, CrampedError, Plan, Prop, Spot
from generator.maps.lairs.shapes import any_direction, centre, within

FEATURE_RADIUS = 1.2
# What the players' map would give away.
SECRET_FEATURES = ("pit", "chest")


def spots_in(area: BaseGeometry, clearance: float, step: float = 0.5) -> list[Spot]:
    """Points of a lattice that lie at least `clearance` inside the area."""
    inner = area.buffer(0.01 - clearance, quad_segs=4)
    if inner.is_empty:
        return []
    left, top, right, bottom = (math.floor(edge / step) for edge in inner.bounds)
    lattice = [(x * step, y * step) for x in range(left, right + 1) for y in range(top, bottom + 1)]
    inside = shapely.contains_xy(inner, lattice)
    return [complex(*xy) for xy, is_inside in zip(lattice, inside, strict=True) if is_inside]


def is_clear(plan: Plan, at: Spot, radius: float) -> bool:
    return all(abs(at - label) >= radius + LABEL_RADIUS for label in plan.labels) and all(
        abs(at - prop.at) >= radius + prop.radius for prop in plan.props
    )


def key_room(
    plan: Plan,
    room: BaseGeometry,
    feature: str,
    facing: Spot = 1,
    secret: bool = False,
    radius: float = FEATURE_RADIUS,
) -> None:
    """Put the feature as near the middle as leaves room for the key number beside it."""
    middle = centre(room)

    def free(size: float, margin: float) -> list[Spot]:
        spots = (s for s in spots_in(room, size + margin) if is_clear(plan, s, size))
        return sorted(spots, key=lambda spot: round(abs(spot - middle), 3))

    for_label = free(LABEL_RADIUS, 0.1)
    if not feature and for_label:
        plan.labels.append(for_label[0])
        return
    for at in free(radius, 0):
        for label in for_label:
            if abs(label - at) >= radius + LABEL_RADIUS:
                is_secret = secret or feature in SECRET_FEATURES
                plan.props.append(Prop(feature, at, radius, facing, is_secret))
                plan.labels.append(label)
                return
    raise CrampedError


def scatter(
    plan: Plan, roller: Roller, area: BaseGeometry, names: Sequence[str], count: int, radius: float
) -> None:
    """Up to `count` props, on whatever floor is still clear."""
    for spot in roller.shuffled(spots_in(area, radius * 0.9))[: count * 6]:
        at = spot + any_direction(roller) * 0.12
        size = radius * within(roller, 0.75, 1)
        if count and is_clear(plan, at, size):
            plan.props.append(Prop(roller.pick(names), at, size, any_direction(roller)))
            count -= 1


def along_walls(room: BaseGeometry, floor: BaseGeometry, depth: float = 1.2) -> BaseGeometry:
    """The strip of a room beside its walls, less its doorways."""
    doorways = floor.intersection(room.buffer(0.3)).difference(room.buffer(0.2)).buffer(1.2)
    return room.difference(room.buffer(-depth)).difference(doorways)
