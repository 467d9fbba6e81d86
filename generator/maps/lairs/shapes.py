"""Shapes that look drawn by hand."""

import cmath
import math
from collections.abc import Iterable

import shapely
from shapely import LineString, Point, Polygon
from shapely.geometry.base import BaseGeometry

from generator.core.dice.roller import Roller
from generator.maps.lairs.plan import Spot


def within(roller: Roller, lowest: float, highest: float) -> float:
    return lowest + roller.fraction() * (highest - lowest)


def any_direction(roller: Roller) -> Spot:
    return cmath.rect(1, within(roller, 0, math.tau))


def unit(direction: Spot) -> Spot:
    return direction / abs(direction)


def point(spot: Spot) -> Point:
    return Point(spot.real, spot.imag)


def centre(shape: BaseGeometry) -> Spot:
    return complex(*shape.centroid.coords[0])


def line(spots: Iterable[Spot]) -> LineString:
    return LineString([(spot.real, spot.imag) for spot in spots])


def polygon(spots: Iterable[Spot]) -> Polygon:
    return Polygon([(spot.real, spot.imag) for spot in spots])


def disc(at: Spot, radius: float) -> Polygon:
    return point(at).buffer(radius, quad_segs=8)


def oblong(at: Spot, length: float, breadth: float, along: Spot = 1) -> Polygon:
    corners = ((-1, -1), (1, -1), (1, 1), (-1, 1))
    return polygon(at + along * complex(x * length, y * breadth) / 2 for x, y in corners)


def blob(roller: Roller, at: Spot, across: float, down: float, lumps: float = 0.14) -> Polygon:
    waves = [(count, within(roller, 0, math.tau), within(roller, 0.3, 1)) for count in (2, 3, 5)]

    def edge(angle: float) -> Spot:
        swell = 1 + lumps * sum(size * math.sin(n * angle + shift) for n, shift, size in waves)
        return at + swell * complex(across * math.cos(angle), down * math.sin(angle))

    return polygon(edge(step * math.tau / 48) for step in range(48))


def winding(roller: Roller, start: Spot, end: Spot, sway: float) -> list[Spot]:
    """Spots about half a square apart, on a curve from start to end."""
    steps = max(2, int(abs(end - start) * 2))
    sideways = unit(end - start) * 1j * sway
    sizes = [within(roller, -1, 1) / bends**0.6 for bends in (1, 2, 3)]
    return [
        start
        + (end - start) * step / steps
        + sideways * sum(s * math.sin(n * math.pi * step / steps) for n, s in enumerate(sizes, 1))
        for step in range(steps + 1)
    ]


def polygons(shape: BaseGeometry) -> list[Polygon]:
    return [p for p in shapely.get_parts(shape) if isinstance(p, Polygon) and not p.is_empty]


def spaced(path: LineString, gap: float) -> list[Spot]:
    count = max(3, round(path.length / gap))
    points = shapely.line_interpolate_point(path, [path.length * n / count for n in range(count)])
    return [complex(x, y) for x, y in shapely.get_coordinates(points)]


def roughened(roller: Roller, shape: BaseGeometry, depth: float = 0.16) -> BaseGeometry:
    def rough(ring: LineString) -> Polygon:
        spots = (s + any_direction(roller) * within(roller, 0, depth) for s in spaced(ring, 0.55))
        return polygon(spots).buffer(0)

    return shapely.union_all(
        [
            rough(part.exterior).difference(
                shapely.union_all([rough(hole) for hole in part.interiors if hole.length > 3])
            )
            for part in polygons(shape)
        ]
    )
