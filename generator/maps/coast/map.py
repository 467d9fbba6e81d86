"""The map of the coast, drawn from content/places.yaml."""

from collections.abc import Callable, Iterator
from functools import cache, cached_property
from itertools import pairwise
from typing import Any

from markupsafe import Markup

from generator.core.dice.roller import Roller
from generator.core.models import by_id
from generator.core.notation import slug
from generator.core.problems import Problem, warn
from generator.core.remembering import remembered
from generator.core.visibility import for_templates
from generator.game.places import Atlas, Region, load_atlas
from generator.maps.coast.lettering import Label, Letterer
from generator.maps.coast.scenery import Row, scatter
from generator.maps.coast.shapes import Line, Patch, encloses, path, right_of, wandering
from generator.render.fonts import Face
from generator.render.renderer import Renderer

WIDTH, HEIGHT = 520, 600  # Of the drawing, in its own units.
_FRAME = 9
_SIGN = 21
_BAND = 20  # Scenery is tested only against what lies in nearby strips of this height.
_SCALES = (1, 2, 5, 10, 20, 50, 100, 200, 500, 1000, 2000)


def coast_map(renderer: Renderer, *, players: bool = False) -> str:
    """The text of an SVG file, or nothing if there are no places to show."""
    drawn = CoastMap(renderer, load_atlas(renderer.project), players=players)
    return str(drawn.svg(lettered=True)) if drawn.places else ""


@for_templates
class CoastMap:
    """`size` is in points. Names are set at the theme's least type or more, whatever the size."""

    def __init__(
        self,
        renderer: Renderer,
        atlas: Atlas,
        *,
        players: bool,
        size: tuple[float, float] = (WIDTH, HEIGHT),
        least_type: float = 0,
    ) -> None:
        self._renderer = renderer
        self.atlas = atlas
        self.places = atlas.places_shown(players=players)
        self.points_per_unit = size[0] / WIDTH
        self.width, self.height = WIDTH, round(size[1] / self.points_per_unit, 1)
        self._type_size = max(
            9.5, max(least_type, renderer.theme.least_type) / self.points_per_unit
        )
        middle = complex(self.width, self.height) / 2
        self._sheet = Patch(middle, self.width - 2 * _FRAME - 6, self.height - 2 * _FRAME - 6)

    def svg(self, *, lettered: bool) -> Markup:
        """Without its lettering, it is for `labels` to be set over."""
        text = self._renderer.render("book/map.svg.j2", map=self, lettered=lettered, path=path)
        return Markup(text)

    @cached_property
    def _view(self) -> tuple[complex, float]:
        """The middle, in miles, and the units to a mile. Hidden places have no say in it."""
        spots = [complex(place.x, place.y) for place in self.places]
        spots += [complex(region.x, region.y) for region in self.atlas.regions]
        xs, ys = [spot.real for spot in spots], [spot.imag for spot in spots]
        across, down = max(xs) - min(xs) or 10, max(ys) - min(ys) or 10
        scale = min((self.width - 130) / across, (self.height - 110) / down)
        return complex(max(xs) + min(xs), max(ys) + min(ys)) / 2, scale

    def _at(self, x: float, y: float) -> complex:
        middle, scale = self._view
        return self._sheet.centre + (complex(x, y) - middle).conjugate() * scale

    def _drawn(self, course: tuple[tuple[int, int], ...] | None, sway: float) -> Line:
        points = [self._at(*point) for point in course or ()]
        return wandering(points, Roller("map", course), sway) if points else []

    @cached_property
    def shore(self) -> Line:
        return self._drawn(self.atlas.shore, 0.24)

    @cached_property
    def land(self) -> Line:
        return right_of(self.shore, 4 * self.height) if self.shore else []

    @cached_property
    def border(self) -> Line:
        return self._drawn(self.atlas.border, 0.1)

    @cached_property
    def rivers(self) -> list[Line]:
        return [self._drawn(course, 0.22) for course in self.atlas.rivers]

    @cached_property
    def signs(self) -> dict[str, Patch]:
        return {place.id: Patch(self._at(place.x, place.y), _SIGN, _SIGN) for place in self.places}

    @cached_property
    def tracks(self) -> list[Line]:
        """A leg to a hidden place is hidden with it."""
        places = by_id(self.places)
        legs = [
            (places[slug(start)], places[slug(end)])
            for track in self.atlas.tracks
            for start, end in pairwise(track)
            if slug(start) in places and slug(end) in places
        ]
        return [self._drawn(((a.x, a.y), (b.x, b.y)), 0.11) for a, b in legs]

    @property
    def _lines(self) -> list[Line]:
        return [self.shore, self.border, *self.rivers, *self.tracks]

    @cached_property
    def scale(self) -> tuple[int, float]:
        """The miles that the scale bar shows, and its length."""
        miles = max(each for each in _SCALES if each == 1 or each * self._view[1] <= 110)
        return miles, miles * self._view[1]

    @cached_property
    def key(self) -> Patch:
        """Room for the compass and the scale, in the last corner with no place in it."""
        width, height = max(self.scale[1], 4.5 * self._type_size) + 16, 72 + 2.4 * self._type_size
        across, down = (self._sheet.width - width) / 2, (self._sheet.height - height) / 2
        corners = [
            Patch(self._sheet.centre + complex(x * across, y * down), width, height)
            for x, y in ((1, 1), (1, -1), (-1, 1), (-1, -1))
        ]
        return min(corners, key=lambda corner: sum(map(corner.overlap, self.signs.values())))

    @cached_property
    def labels(self) -> list[Label]:
        size = self._type_size
        taken = [self.key, *self.signs.values()]
        letterer = Letterer(self._renderer.typefaces, self._sheet, taken, self._lines)
        for place in sorted(self.places, key=lambda place: place.kind != "town"):
            is_town = place.kind == "town"
            face, own_size = Face("serif", bold=is_town), max(size, 12) if is_town else size
            colour = "chaos" if place.gm else "ink"
            if not letterer.beside(self.signs[place.id], place.name, face, own_size, colour):
                message = f"the map has no clear room for the name “{place.name}”"
                warn(Problem(place.at("name"), message, "move the place, or shorten its name"))
        for region in self.atlas.regions:
            if region.name:
                colour = "chaos" if region.terrain == "waste" else "accent"
                face = Face("serif", bold=True, italic=True)
                letterer.about(self._oval(region), region.name, face, max(size, 12), colour)
        return [*letterer.labels, *self._key_labels()]

    def _key_labels(self) -> Iterator[Label]:
        key, size, miles = self.key, self._type_size, self.scale[0]
        for text, way in (("N", -1j), (f"{miles} mile{'s' * (miles > 1)}", 1j)):
            centre = key.centre + way * (key.height / 2 - size * 0.7)
            yield Label((text,), Face("serif"), size, Patch(centre, key.width, size), "ink")

    def _oval(self, region: Region) -> Patch:
        wide, tall = (min(miles * self._view[1], 2000) for miles in (region.wide, region.tall))
        return Patch(self._at(region.x, region.y), wide, tall)

    @cached_property
    def scenery(self) -> list[Row]:
        """From the back of the picture to the front."""
        kept = [self.key, *self.signs.values(), *(label.patch for label in self.labels)]
        ovals = [(region.terrain, self._oval(region)) for region in self.atlas.regions]
        inputs = kept, ovals, self._lines, self._sheet, self.height
        return remembered(list[Row], lambda: self._scattered(kept, ovals), *inputs)

    def _scattered(self, kept: list[Patch], ovals: list[tuple[Any, Patch]]) -> list[Row]:
        whole = Patch(self._sheet.centre, self.width * 1.5, self.height * 1.5)
        rows: list[Row] = []
        for terrain, oval in [*ovals, ("grass", whole)]:
            is_free = self._free_ground(terrain, kept)
            scattered = list(scatter(terrain, oval, Roller("map", len(rows)), is_free))
            kept.extend(Patch(mark.foot - 4j, 5, 3) for row in scattered for mark in row.marks)
            rows += scattered
        return sorted(rows, key=lambda row: row.down)

    def _free_ground(self, terrain: str, kept: list[Patch]) -> Callable[[complex, float], bool]:
        """A test of whether a mark with this middle and radius would stand clear of the rest."""
        inked = [point for line in self._lines for point in line]
        coarse_land = [*self.land[:1], *self.land[1:-3:8], *self.land[-3:]]

        @cache
        def near(band: int, room: float) -> tuple[list[Patch], list[complex]]:
            down, reach = band * _BAND, _BAND + room + 1.5
            return (
                [each for each in kept if abs(each.centre.imag - down) < each.height / 2 + reach],
                [point for point in inked if abs(point.imag - down) < reach],
            )

        def is_free(middle: complex, radius: float) -> bool:
            room = radius * 3 if terrain == "sea" else radius
            patches, points = near(round(middle.imag / _BAND), room)
            return (
                self._sheet.holds(middle, -radius)
                and not any(patch.holds(middle, radius + 1.5) for patch in patches)
                and (not self.land or encloses(coarse_land, middle) != (terrain == "sea"))
                and all(abs(point - middle) > room + 1 for point in points)
            )

        return is_free
