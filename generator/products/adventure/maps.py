"""An adventure's map: drawn from its rooms, or the GM's own picture."""

import base64
import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cache
from typing import TYPE_CHECKING
from xml.etree.ElementTree import fromstring

from markupsafe import Markup

from generator.core.notation import slug
from generator.core.pictures.rasters import open_picture
from generator.core.problems import Location, Problem, refuse, suggest, warn
from generator.core.visibility import for_templates
from generator.game.rooms import Way
from generator.maps.pins import make_pins
from generator.products.adventure.key import Key
from generator.products.adventure.options import MAP_KINDS, MOST_SQUARES, AdventureFacts
from generator.products.documents import Document
from generator.render.art import data_url
from generator.render.own_text import Pictures
from generator.render.renderer import Renderer

if TYPE_CHECKING:
    from generator.maps.lairs.map import LairMap

_PIXELS_A_SQUARE = 70  # What a picture that gives no `squares` is taken to have.
_EXIF_ORIENTATION = 0x0112
_TURNED = (5, 6, 7, 8)  # Exif orientations that swap its sides.


@for_templates
@dataclass(frozen=True)
class GridMap:
    squares: tuple[int, int]  # Across and down. The drawing has no margin round them.
    square_feet: int
    name: str  # For its file.
    # An SVG file that needs no font or other file. Takes the size of key numbers, in squares.
    _draw: Callable[[float], str]
    shape: float  # Its width over its height, which a picture keeps on paper.
    has_scale: bool = True
    marks: tuple[str, ...] = ()  # The kinds of way that it shows.
    is_drawn: bool = False
    spots: tuple[tuple[int, complex], ...] = ()  # Where each area's number stands, in squares.

    def svg(self, type_size: float = 1) -> str:
        return self._draw(type_size)

    def url(self, type_size: float = 1) -> str:
        return data_url("image/svg+xml", self.svg(type_size).encode())

    @property
    def pictures(self) -> Pictures:
        return ((self.name, self.url(max(1, self.squares[0] / 45))),)


@dataclass(frozen=True)
class Maps:
    gm: GridMap | None = None
    players: GridMap | None = None
    ways: Sequence[Way] = ()  # Both ways round.
    trimmed: GridMap | None = None  # The players', cut to what they see. `players` fits over `gm`.


def make_maps(
    renderer: Renderer, document: Document, facts: AdventureFacts, key: Key, seed: str
) -> Maps:
    ways = key.ways()
    kind = slug(facts.map) or (MAP_KINDS[0] if ways else "none")
    if kind in MAP_KINDS:
        if facts.players_map:
            message = "a drawn map has a players’ edition of its own"
            raise refuse(
                facts.at("players_map"), message, "take this out, or give “map:” a picture"
            )
        at = facts.at("map") if facts.map else key.exits[0][2]
        return _draw_maps(renderer, facts, key, kind, ways, seed, at)
    if kind != "none" and "." not in facts.map:
        message = f"“{facts.map}” is neither a kind of map nor a picture"
        raise refuse(facts.at("map"), message, suggest(facts.map, (*MAP_KINDS, "none")))
    gm = players = None
    if slug(facts.map) not in ("", "none"):
        gm = _make_picture_map(renderer, document, facts, "map", key)
    if slug(facts.players_map) not in ("", "none"):
        players = _make_picture_map(renderer, document, facts, "players_map", Key())
    return Maps(gm, players, [each for way in ways for each in (way, way.reversed)])


def _draw_maps(
    renderer: Renderer,
    facts: AdventureFacts,
    key: Key,
    kind: str,
    ways: list[Way],
    seed: str,
    location: Location,
) -> Maps:
    from generator.maps.lairs.from_sketch import plan_sketch
    from generator.maps.lairs.map import LairMap  # Shapely is slow to import.

    sketch = key.sketch(kind, ways, location)
    if not (drawn := renderer.project.once((sketch, seed), lambda: plan_sketch(sketch, seed))):
        hint = "take out a few, or try another “seed:” at the top of the file"
        raise refuse(location, "these ways are too tangled to draw", hint)
    for way in ways:
        if way.side and way not in drawn.ways:
            message = f"the map has no room for a way {way.side} from here, and draws it elsewhere"
            warn(Problem(key.areas[way.start].location, message, "name fewer sides"))
    gm, players = (
        make_drawn_map(renderer, LairMap(drawn.plan, facts.square_feet, each), list(key.areas))
        for each in (False, True)
    )
    seen = LairMap(drawn.plan, facts.square_feet, True)
    _, _, across, down = seen.window
    trimmed = replace(
        players,
        squares=(across, down),
        shape=across / down,
        spots=(),
        _draw=cache(lambda _: str(seen.grid_svg(renderer, trimmed=True))),
    )
    return Maps(gm, players, drawn.ways, trimmed)


def make_drawn_map(renderer: Renderer, lair: "LairMap", numbers: Sequence[int]) -> GridMap:
    across, down = lair.squares
    return GridMap(
        lair.squares,
        lair.square_feet,
        "players-map.svg" if lair.for_players else "map.svg",
        cache(lambda size: str(lair.grid_svg(renderer, numbers, size))),
        across / down,
        marks=tuple(sorted({prop.name for prop in lair.props})),
        is_drawn=True,
        spots=tuple(
            spot for spot in zip(numbers, lair.plan.labels, strict=True) if lair.shows(spot[1])
        ),
    )


def _make_picture_map(
    renderer: Renderer, document: Document, facts: AdventureFacts, which: str, key: Key
) -> GridMap:
    url = document.read_picture(getattr(facts, which), facts.at(which))
    width, height = _measure_picture(url, facts.at(which))
    across = facts.squares[0] if facts.squares else round(width / _PIXELS_A_SQUARE)
    down = round(across * height / width)
    if len(facts.squares) > 1:
        down = facts.squares[1]
    squares = max(1, min(across, MOST_SQUARES)), max(1, min(down, MOST_SQUARES))
    spots = []
    for area in key.areas.values():
        if area.spot:
            at, location = area.spot
            if not (0 < at.real <= squares[0] and 0 < at.imag <= squares[1]):
                message = f"this is off the map, which is {squares[0]} by {squares[1]} squares"
                raise refuse(
                    location, message, "count from 1, 1 at the top left, or set “squares:”"
                )
            spots.append((area.number, at - 0.5 - 0.5j))

    @cache
    def draw(size: float) -> str:
        keyed = make_pins(renderer.typefaces, spots, size)
        return renderer.render(
            "maps/grid.svg.j2", window=(0, 0, *squares), picture=Markup(url), pins=keyed
        )

    name = f"{which.replace('_', '-')}.svg"
    return GridMap(
        squares,
        facts.square_feet,
        name,
        draw,
        width / height,
        bool(facts.squares),
        spots=tuple(spots),
    )


def _measure_picture(url: str, location: Location) -> tuple[float, float]:
    data = base64.b64decode(url.partition(",")[2])
    if not url.startswith("data:image/svg"):
        with open_picture(data, location) as picture:
            width, height = picture.size
            is_turned = picture.getexif().get(_EXIF_ORIENTATION) in _TURNED
            return (height, width) if is_turned else (width, height)
    root = fromstring(data)
    sides = root.get("viewBox") or f"{root.get('width')} {root.get('height')}"
    numbers = [float(each) for each in re.findall(r"[0-9]*\.?[0-9]+", sides)][-2:]
    if len(numbers) < 2 or not all(numbers):
        raise refuse(location, "this drawing does not say how large it is", "save it as a PNG")
    return numbers[0], numbers[1]
