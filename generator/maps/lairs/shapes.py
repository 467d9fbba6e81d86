"""Shapes that look drawn by hand, and the search for clear floor inside them."""

import cmath
import math
from collections.abc import Iterable, Sequence

import shapely
from shapely import LineString, Point, Polygon
from shapely.geometry.base import BaseGeometry

from generator.core.dice.roller import Roller
from generator.maps.lairs.plan import LABEL_RADIUS, CrampedError, Plan, Prop, Spot

FEATURE_RADIUS = 1.2
# What the players' map would give away.
SECRET_FEATURES = ("pit", "chest")


def random_between(roller: Roller, lowest: float, highest: float) -> float:
    return lowest + roller.fraction() * (highest - lowest)


def random_direction(roller: Roller) -> Spot:
    return cmath.rect(1, random_between(roller, 0, math.tau))


def unit_vector(direction: Spot) -> Spot:
    return direction / abs(direction)


def point(spot: Spot) -> Point:
    return Point(spot.real, spot.imag)


def find_centre(shape: BaseGeometry) -> Spot:
    return complex(*shape.centroid.coords[0])


def line(spots: Iterable[Spot]) -> LineString:
    return LineString([(spot.real, spot.imag) for spot in spots])


def make_polygon(spots: Iterable[Spot]) -> Polygon:
    return Polygon([(spot.real, spot.imag) for spot in spots])


def make_disc(at: Spot, radius: float) -> Polygon:
    return point(at).buffer(radius, quad_segs=8)


def make_rectangle(at: Spot, length: float, breadth: float, along: Spot = 1) -> Polygon:
    corners = ((-1, -1), (1, -1), (1, 1), (-1, 1))
    return make_polygon(at + along * complex(x * length, y * breadth) / 2 for x, y in corners)


def make_blob(roller: Roller, at: Spot, across: float, down: float, lumps: float = 0.14) -> Polygon:
    waves = [
        (count, random_between(roller, 0, math.tau), random_between(roller, 0.3, 1))
        for count in (2, 3, 5)
    ]

    def edge(angle: float) -> Spot:
        swell = 1 + lumps * sum(size * math.sin(n * angle + shift) for n, shift, size in waves)
        return at + swell * complex(across * math.cos(angle), down * math.sin(angle))

    return make_polygon(edge(step * math.tau / 48) for step in range(48))


def make_winding_path(roller: Roller, start: Spot, end: Spot, sway: float) -> list[Spot]:
    """Return spots about half a square apart, on a curve from start to end."""
    steps = max(2, int(abs(end - start) * 2))
    sideways = unit_vector(end - start) * 1j * sway
    sizes = [random_between(roller, -1, 1) / bends**0.6 for bends in (1, 2, 3)]
    return [
        start
        + (end - start) * step / steps
        + sideways * sum(s * math.sin(n * math.pi * step / steps) for n, s in enumerate(sizes, 1))
        for step in range(steps + 1)
    ]


def list_polygons(shape: BaseGeometry) -> list[Polygon]:
    return [p for p in shapely.get_parts(shape) if isinstance(p, Polygon) and not p.is_empty]


def space_points(path: LineString, gap: float) -> list[Spot]:
    count = max(3, round(path.length / gap))
    points = shapely.line_interpolate_point(path, [path.length * n / count for n in range(count)])
    return [complex(x, y) for x, y in shapely.get_coordinates(points)]


def roughen_outline(roller: Roller, shape: BaseGeometry, depth: float = 0.16) -> BaseGeometry:
    def rough(ring: LineString) -> Polygon:
        spots = (
            s + random_direction(roller) * random_between(roller, 0, depth)
            for s in space_points(ring, 0.55)
        )
        return make_polygon(spots).buffer(0)

    return shapely.union_all(
        [
            rough(part.exterior).difference(
                shapely.union_all([rough(hole) for hole in part.interiors if hole.length > 3])
            )
            for part in list_polygons(shape)
        ]
    )


def find_spots(area: BaseGeometry, clearance: float, step: float = 0.5) -> list[Spot]:
    """Find the points of a lattice that lie at least `clearance` inside the area."""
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


def place_feature_and_label(
    plan: Plan,
    room: BaseGeometry,
    feature: str,
    facing: Spot = 1,
    secret: bool = False,
    radius: float = FEATURE_RADIUS,
) -> None:
    """Put the feature as near the middle as leaves room for the key number beside it."""
    middle = find_centre(room)

    def free(size: float, margin: float) -> list[Spot]:
        spots = (s for s in find_spots(room, size + margin) if is_clear(plan, s, size))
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


def scatter_props(
    plan: Plan, roller: Roller, area: BaseGeometry, names: Sequence[str], count: int, radius: float
) -> None:
    """Add up to `count` props, on whatever floor is still clear."""
    for spot in roller.shuffled(find_spots(area, radius * 0.9))[: count * 6]:
        at = spot + random_direction(roller) * 0.12
        size = radius * random_between(roller, 0.75, 1)
        if count and is_clear(plan, at, size):
            plan.props.append(Prop(roller.pick(names), at, size, random_direction(roller)))
            count -= 1


def find_wall_strip(room: BaseGeometry, floor: BaseGeometry, depth: float = 1.2) -> BaseGeometry:
    """Return the strip of a room beside its walls, less its doorways."""
    doorways = floor.intersection(room.buffer(0.3)).difference(room.buffer(0.2)).buffer(1.2)
    return room.difference(room.buffer(-depth)).difference(doorways)
