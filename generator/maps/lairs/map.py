"""A lair's plan as line art."""

import cmath
import math
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import count
from typing import Any, Self

from markupsafe import Markup
from shapely import Point, Polygon
from shapely.affinity import translate
from shapely.coords import CoordinateSequence
from shapely.geometry.base import BaseGeometry, GeometrySequence
from shapely.geometry.polygon import InteriorRingSequence

from generator.core.visibility import for_templates
from generator.maps.lairs import strokes as lair_strokes
from generator.maps.lairs.plan import HEIGHT, WIDTH, Plan, Prop
from generator.maps.lairs.strokes import UNITS
from generator.maps.pins import pins
from generator.render.renderer import Renderer

_BORDER = 1
MAP_SIZE = (WIDTH * UNITS + 2 * _BORDER, HEIGHT * UNITS + 26)  # The scale goes below.
_FOOT = HEIGHT * UNITS + 13
_SCALE_SQUARES = 6
# Not the module itself, through which a template could reach all that it imports.
_PEN = {
    name: getattr(lair_strokes, name)
    for name in ("outline", "strokes", "hatching", "grid", "thatch", "stakes", "UNITS")
}

for _shapes in (BaseGeometry, GeometrySequence, InteriorRingSequence, CoordinateSequence):
    for_templates(_shapes)


@for_templates
@dataclass(frozen=True)
class Lettering:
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

    @classmethod
    def of(cls, adventure: Any) -> Self:
        """A storm's map. Its type belongs to a product, and cannot be named here."""
        return cls(adventure.plan, adventure.common.square_feet, adventure.options.players)

    @property
    def props(self) -> list[Prop]:
        return [prop for prop in self.plan.props if not (prop.secret and self.for_players)]

    def shows(self, at: complex) -> bool:
        return not (self.for_players and self.plan.hidden.contains(Point(at.real, at.imag)))

    @property
    def lettering(self) -> list[Lettering]:
        words = [
            Lettering(f"{_SCALE_SQUARES * self.square_feet} ft", 80, _FOOT),
            Lettering(f"1 square = {self.square_feet} ft", 150, _FOOT),
            Lettering("N", WIDTH * UNITS - 28, _FOOT, "north"),
        ]
        if self.for_players:
            return words
        if not self.plan.hidden.is_empty:
            words.append(Lettering("secret door", 262, _FOOT))
        return words + [
            Lettering(str(number), at.real * UNITS, at.imag * UNITS, "key")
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
        """A page sets the lettering itself, in its own type; a file must carry it."""
        drawn = renderer.render(
            "storm/map.svg.j2",
            lettered=lettered,
            size=MAP_SIZE,
            border=_BORDER,
            foot=_FOOT,
            scale_squares=_SCALE_SQUARES,
            **self._ground,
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
        """A file that is exactly its `squares` or `window`, with no scale, and that needs no font.

        The key counts from 1, unless `numbers` are given. `type_size` is in squares.
        """
        keyed = zip(numbers or count(1), () if self.for_players else self.plan.labels, strict=False)
        drawn = renderer.render(
            "maps/grid.svg.j2",
            window=self.window if trimmed else (0, 0, *self.squares),
            picture="",
            pins=pins(renderer.typefaces, keyed, type_size),
            **self._ground,
        )
        return Markup(drawn)

    @property
    def _ground(self) -> dict[str, Any]:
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
