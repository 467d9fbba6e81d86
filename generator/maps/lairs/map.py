"""Draw a lair's plan as SVG line art: walls, hatching, grid, thatch and labels."""

import cmath
import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import count, product
from typing import Any

import shapely
from markupsafe import Markup
from shapely import Point, Polygon
from shapely.affinity import translate
from shapely.coords import CoordinateSequence
from shapely.geometry.base import BaseGeometry, GeometrySequence
from shapely.geometry.polygon import InteriorRingSequence

from generator.core.dice.roller import Roller
from generator.core.visibility import for_templates
from generator.maps.lairs.plan import FRAME, HEIGHT, WIDTH, Building, Plan, Prop
from generator.maps.lairs.shapes import (
    line,
    point,
    random_between,
    random_direction,
    space_points,
    unit_vector,
)
from generator.maps.pins import make_pins
from generator.render.renderer import Renderer

UNITS = 10  # Of the SVG, to a square.
_STROKES_TO_A_PATH = 150  # WeasyPrint takes quadratic time over a long path.

_BORDER = 1
MAP_SIZE = (WIDTH * UNITS + 2 * _BORDER, HEIGHT * UNITS + 26)  # The scale goes below.
_FOOT = HEIGHT * UNITS + 13
_SCALE_SQUARES = 6


def _trace_paths(shape: BaseGeometry) -> list[str]:
    runs = []
    for part in shapely.get_parts(shape):
        if isinstance(part, shapely.Polygon) and not part.is_empty:
            runs += [f"{_trace_paths(shapely.LineString(r))[0]}Z" for r in shapely.get_rings(part)]
        elif isinstance(part, shapely.LineString) and not part.is_empty:
            pairs = (f"{x * UNITS:.1f} {y * UNITS:.1f}" for x, y in part.coords)
            runs.append("M" + "L".join(pairs))
    return runs


def draw_outline(shape: BaseGeometry) -> str:
    return "".join(_trace_paths(shape.simplify(0.01)))


def draw_strokes(shapes: Iterable[BaseGeometry]) -> list[str]:
    runs = [run for shape in shapes for run in _trace_paths(shape)]
    starts = range(0, len(runs), _STROKES_TO_A_PATH)
    return ["".join(runs[start : start + _STROKES_TO_A_PATH]) for start in starts]


@lru_cache(maxsize=8)  # A change to the rules draws the same map again.
def draw_hatching(
    floor: BaseGeometry, frame: BaseGeometry = FRAME
) -> tuple[BaseGeometry, list[str]]:
    """Return the rock round a floor, and patches of parallel strokes, each turned its own way."""
    roller, (width, height) = Roller("hatching"), frame.bounds[2:]
    seeds = [
        complex(x + y % 2 / 2, y * 0.87) * 0.92 + random_direction(roller) * 0.27
        for x, y in product(range(-1, int(width * 1.15)), range(-1, int(height * 1.32)))
    ]
    points = [point(seed) for seed in seeds]
    cells = shapely.get_parts(shapely.voronoi_polygons(shapely.MultiPoint(points), ordered=True))
    near = shapely.contains(floor.buffer(0.95) - floor.buffer(-0.5), points)
    patches, lines = [], []
    for seed, cell, is_near in zip(seeds, cells, near, strict=True):
        way = random_direction(roller)
        if is_near:
            ends = ((complex(-1, n * 0.21), complex(1, n * 0.21)) for n in range(-2, 3))
            patches.append(cell & frame)
            lines.append(
                shapely.MultiLineString([line(seed + way * end for end in pair) for pair in ends])
            )
    return shapely.union_all(patches), draw_strokes(shapely.intersection(lines, patches))


def draw_grid(area: BaseGeometry, frame: BaseGeometry = FRAME) -> list[str]:
    width, height = map(round, frame.bounds[2:])
    lines = [line((x, x + height * 1j)) for x in range(1, width)]
    lines += [line((y * 1j, width + y * 1j)) for y in range(1, height)]
    return draw_strokes(shapely.intersection(lines, area))


def draw_thatch(roof: Building) -> list[str]:
    """Draw straw from the eaves towards the ridge, longer on the side away from the light."""
    roller = Roller("thatch")
    start, end = roof.ridge
    lines = [line((start, end + 0.01))]
    for eave in space_points(roof.outline.exterior, 0.24):
        share = ((eave - start) / (end - start)).real if end != start else 0
        rise = start + (end - start) * min(1, max(0, share)) - eave
        in_shade = (unit_vector(rise) / (1 + 1j)).real < 0
        least, most = (0.7, 0.95) if in_shade else (0.2, 0.45)
        reach = random_between(roller, least, most)
        lines.append(line((eave, eave + rise * reach)))
    return draw_strokes(lines)


def draw_stakes(stockade: BaseGeometry) -> str:
    lengths = shapely.get_parts(shapely.line_merge(stockade))
    circle = "m-2.4 0a2.4 2.4 0 0 0 4.8 0a2.4 2.4 0 0 0-4.8 0"
    return "".join(
        f"M{at.real * UNITS:.1f} {at.imag * UNITS:.1f}{circle}"
        for length in lengths
        for at in space_points(length, 0.48)
    )


_PEN = {  # What a template draws with.
    "outline": draw_outline,
    "strokes": draw_strokes,
    "hatching": draw_hatching,
    "grid": draw_grid,
    "thatch": draw_thatch,
    "stakes": draw_stakes,
    "UNITS": UNITS,
}

for _shapes in (BaseGeometry, GeometrySequence, InteriorRingSequence, CoordinateSequence):
    for_templates(_shapes)


@for_templates
@dataclass(frozen=True)
class MapLabel:
    """Words on the map, centred on a point measured in the drawing's units."""

    text: str
    x: float
    y: float
    kind: str = "note"

    @property
    def across(self) -> float:
        """As a share of the drawing's width."""
        return (self.x + _BORDER) / MAP_SIZE[0]

    @property
    def down(self) -> float:
        return (self.y + _BORDER) / MAP_SIZE[1]


@for_templates
@dataclass(frozen=True)
class LairMap:
    plan: Plan
    square_feet: int
    for_players: bool

    @property
    def props(self) -> list[Prop]:
        return [prop for prop in self.plan.props if not (prop.secret and self.for_players)]

    def shows(self, at: complex) -> bool:
        return not (self.for_players and self.plan.hidden.contains(Point(at.real, at.imag)))

    @property
    def lettering(self) -> list[MapLabel]:
        words = [
            MapLabel(f"{_SCALE_SQUARES * self.square_feet} ft", 80, _FOOT),
            MapLabel(f"1 square = {self.square_feet} ft", 150, _FOOT),
            MapLabel("N", WIDTH * UNITS - 28, _FOOT, "north"),
        ]
        if self.for_players:
            return words
        if not self.plan.hidden.is_empty:
            words.append(MapLabel("secret door", 262, _FOOT))
        return words + [
            MapLabel(str(number), at.real * UNITS, at.imag * UNITS, "key")
            for number, at in enumerate(self.plan.labels, 1)
        ]

    @property
    def squares(self) -> tuple[int, int]:
        return self.plan.squares

    @property
    def window(self) -> tuple[int, int, int, int]:
        """Left, top, across and down of what the players see. A blank would hint at the rest."""
        left, top, right, bottom = (self.plan.floor.envelope.buffer(3) & self.plan.frame).bounds
        left, top = math.floor(left), math.floor(top)
        return left, top, math.ceil(right) - left, math.ceil(bottom) - top

    def svg(self, renderer: Renderer, lettered: bool) -> Markup:
        """Draw the map. A page sets the labels itself, in its own type; a file must carry them."""
        drawn = renderer.render(
            "storm/map.svg.j2",
            lettered=lettered,
            size=MAP_SIZE,
            border=_BORDER,
            foot=_FOOT,
            scale_squares=_SCALE_SQUARES,
            **self._template_values,
        )
        return Markup(drawn)

    def grid_svg(
        self,
        renderer: Renderer,
        numbers: Sequence[int] = (),
        type_size: float = 1,
        *,
        trimmed: bool = False,
    ) -> Markup:
        """Draw just its `squares` or `window`, with no scale, as a file that needs no font.

        The key counts from 1, unless `numbers` are given. `type_size` is in squares.
        """
        labels = [] if self.for_players else self.plan.labels
        keyed = zip(numbers or count(1), labels, strict=False)
        drawn = renderer.render(
            "maps/grid.svg.j2",
            window=self.window if trimmed else (0, 0, *self.squares),
            picture="",
            pins=make_pins(renderer.typefaces, keyed, type_size),
            **self._template_values,
        )
        return Markup(drawn)

    @property
    def _template_values(self) -> dict[str, Any]:
        plan, frame = self.plan, self.plan.frame
        hidden = Polygon() if self.for_players else plan.hidden
        floor = (plan.floor | hidden) & frame
        return {
            "map": self,
            "plan": plan,
            "frame": frame,
            "floor": floor,
            "hidden": hidden,
            "wet": plan.water if self.for_players else plan.water | plan.hidden_water,
            # The map's edge is no wall: the way in runs off it.
            "walls": floor.boundary - frame.exterior.buffer(0.02),
            "pen": _PEN,
            "shifted": translate,
            "degrees": lambda way: round(math.degrees(cmath.phase(way))),
        }
