"""The pen strokes of a lair's map: hatching, grid, thatch and ripples, as SVG path data."""

from collections.abc import Iterable
from functools import lru_cache
from itertools import product

import shapely
from shapely.geometry.base import BaseGeometry

from generator.core.dice.roller import Roller
from generator.maps.lairs.plan import FRAME, Building
from generator.maps.lairs.shapes import any_direction, line, point, spaced, unit, within

UNITS = 10  # Of the SVG, to a square.
_STROKES_TO_A_PATH = 150  # WeasyPrint takes quadratic time over a long path.


def _runs(shape: BaseGeometry) -> list[str]:
    runs = []
    for part in shapely.get_parts(shape):
        if isinstance(part, shapely.Polygon) and not part.is_empty:
            runs += [f"{_runs(shapely.LineString(r))[0]}Z" for r in shapely.get_rings(part)]
        elif isinstance(part, shapely.LineString) and not part.is_empty:
            pairs = (f"{x * UNITS:.1f} {y * UNITS:.1f}" for x, y in part.coords)
            runs.append("M" + "L".join(pairs))
    return runs


def outline(shape: BaseGeometry) -> str:
    return "".join(_runs(shape.simplify(0.01)))


def strokes(shapes: Iterable[BaseGeometry]) -> list[str]:
    runs = [run for shape in shapes for run in _runs(shape)]
    starts = range(0, len(runs), _STROKES_TO_A_PATH)
    return ["".join(runs[start : start + _STROKES_TO_A_PATH]) for start in starts]


@lru_cache(maxsize=8)  # A change to the rules draws the same map again.
def hatching(floor: BaseGeometry, frame: BaseGeometry = FRAME) -> tuple[BaseGeometry, list[str]]:
    """The rock round a floor, and its patches of parallel strokes, each turned its own way."""
    roller, (width, height) = Roller("hatching"), frame.bounds[2:]
    seeds = [
        complex(x + y % 2 / 2, y * 0.87) * 0.92 + any_direction(roller) * 0.27
        for x, y in product(range(-1, int(width * 1.15)), range(-1, int(height * 1.32)))
    ]
    points = [point(seed) for seed in seeds]
    cells = shapely.get_parts(shapely.voronoi_polygons(shapely.MultiPoint(points), ordered=True))
    near = shapely.contains(floor.buffer(0.95) - floor.buffer(-0.5), points)
    patches, lines = [], []
    for seed, cell, is_near in zip(seeds, cells, near, strict=True):
        way = any_direction(roller)
        if is_near:
            ends = ((complex(-1, n * 0.21), complex(1, n * 0.21)) for n in range(-2, 3))
            patches.append(cell & frame)
            lines.append(
                shapely.MultiLineString([line(seed + way * end for end in pair) for pair in ends])
            )
    return shapely.union_all(patches), strokes(shapely.intersection(lines, patches))


def grid(area: BaseGeometry, frame: BaseGeometry = FRAME) -> list[str]:
    width, height = map(round, frame.bounds[2:])
    lines = [line((x, x + height * 1j)) for x in range(1, width)]
    lines += [line((y * 1j, width + y * 1j)) for y in range(1, height)]
    return strokes(shapely.intersection(lines, area))


def thatch(roof: Building) -> list[str]:
    """Straw from the eaves towards the ridge, longer on the side away from the light."""
    roller = Roller("thatch")
    start, end = roof.ridge
    lines = [line((start, end + 0.01))]
    for eave in spaced(roof.outline.exterior, 0.24):
        share = ((eave - start) / (end - start)).real if end != start else 0
        rise = start + (end - start) * min(1, max(0, share)) - eave
        in_shade = (unit(rise) / (1 + 1j)).real < 0
        reach = within(roller, 0.7, 0.95) if in_shade else within(roller, 0.2, 0.45)
        lines.append(line((eave, eave + rise * reach)))
    return strokes(lines)


def stakes(stockade: BaseGeometry) -> str:
    lengths = shapely.get_parts(shapely.line_merge(stockade))
    circle = "m-2.4 0a2.4 2.4 0 0 0 4.8 0a2.4 2.4 0 0 0-4.8 0"
    return "".join(
        f"M{at.real * UNITS:.1f} {at.imag * UNITS:.1f}{circle}"
        for length in lengths
        for at in spaced(length, 0.48)
    )
