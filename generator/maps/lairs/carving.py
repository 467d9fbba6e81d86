"""Turn placed rooms and their routes into floor, doors and clutter."""

import math
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import Any

import shapely
from shapely import Polygon
from shapely.geometry.base import BaseGeometry

from generator.core.dice.roller import Roller
from generator.game.rooms import OUTSIDE, RoomSketch, Sketch
from generator.maps.lairs.plan import Plan, Prop, Spot
from generator.maps.lairs.room_layout import Route
from generator.maps.lairs.ruin import Room, add_pillars
from generator.maps.lairs.shapes import (
    find_wall_strip,
    line,
    list_polygons,
    make_blob,
    make_rectangle,
    place_feature_and_label,
    point,
    random_between,
    roughen_outline,
    scatter_props,
    unit_vector,
)

_DOORS = {"door": "door", "locked": "door", "bars": "bars", "arch": "arch"}
_SWAY, _WAVE = 0.62, 0.6  # Their product is well under 1, so the bend never folds rock on itself.
_WALL = 0.28


@dataclass(frozen=True)
class RoomLayout:
    sketch: Sketch
    size: Spot
    rooms: Mapping[int, Room]
    routes: Sequence[Route]


def is_rough(sketch: Sketch, room: RoomSketch) -> bool:
    """Whether a room is a cave or a yard, and not masonry."""
    is_natural = sketch.kind == "cave" and "built" not in room.traits
    return is_natural or not room.traits.isdisjoint(("cave", "yard"))


def carve_plan(layout: RoomLayout, roller: Roller) -> Plan:
    return _Carver(layout, roller).plan()


class _Carver:
    def __init__(self, layout: RoomLayout, roller: Roller) -> None:
        self._roller, self._routes, self._rooms = roller, layout.routes, layout.rooms
        self._sketch = sketch = layout.sketch
        self._frame = shapely.box(0, 0, layout.size.real, layout.size.imag)
        self._outdoors = sketch.kind == "village"
        self._seen = sketch.reached(by_secrets=False) | {OUTSIDE}
        self._rough = {room.number for room in sketch.rooms if is_rough(sketch, room)}
        built = [room.shape for n, room in self._rooms.items() if n not in self._rough]
        straight = [
            self._carve_straight(route) for route in self._routes if not self._is_winding(route)
        ]
        self._bend = _make_bend(
            shapely.union_all([*built, *straight, self._frame.exterior]), roller
        )
        self._shapes = {number: self._carve_chamber(number) for number in self._rooms}

    def plan(self) -> Plan:
        passages = self._carve_passages()
        open_ways = [shape for route, shape in passages if not self._is_hidden(route)]
        floor = _join_shapes([*open_ways, *(s for n, s in self._shapes.items() if n in self._seen)])
        hidden = [shape for route, shape in passages if self._is_hidden(route)]
        hidden += [shape for number, shape in self._shapes.items() if number not in self._seen]
        first = next(r for r in self._routes if r.way.end == OUTSIDE and not r.way.is_secret)
        plan = Plan(
            self._sketch.kind, floor, first.squares[-1], -first.arriving, _join_shapes(hidden)
        )
        plan.frame = self._frame
        for route in self._routes:
            plan.props += self._place_doors_and_steps(route, is_first=route is first)
        for room in self._sketch.rooms:
            self._furnish(plan, room)
        if self._outdoors:
            self._open_to_the_sky(plan, _join_shapes(open_ways))
        return plan

    def _is_winding(self, route: Route) -> bool:
        ends = {route.way.start, route.way.end}
        return self._outdoors or bool(ends & self._rough)

    def _is_hidden(self, route: Route) -> bool:
        return route.way.is_secret or route.way.start not in self._seen

    def _extend_route(self, route: Route) -> list[Spot]:
        """Run a route on into each room, far enough to meet a wall that is not straight."""

        def depth(number: int, heading: Spot) -> float:
            if number == OUTSIDE:
                return 3
            return self._rooms[number].reach(heading) if number in self._rough else 0.9

        first = route.squares[0] - route.leaving * depth(route.way.start, route.leaving)
        last = route.squares[-1] + route.arriving * depth(route.way.end, route.arriving)
        return [first, *route.squares, last]

    def _carve_straight(self, route: Route) -> BaseGeometry:
        return line(self._extend_route(route)).buffer(0.5, cap_style="flat", join_style="mitre")

    def _make_natural(self, shape: BaseGeometry) -> BaseGeometry:
        fine = shape.segmentize(0.3)
        bent = shapely.transform(fine, lambda xy: _bend_coordinates(self._bend, xy)).buffer(0)
        return bent if self._outdoors else roughen_outline(self._roller, bent, 0.13)

    def _carve_chamber(self, number: int) -> BaseGeometry:
        room = self._rooms[number]
        if number not in self._rough:
            return room.shape
        swollen = make_blob(self._roller, room.at, room.reach(1) * 1.1, room.reach(1j) * 1.1, 0.1)
        bounds = make_rectangle(room.at, room.size.real + 0.3, room.size.imag + 0.3)
        return self._make_natural((swollen & bounds).buffer(-1).buffer(1))

    def _carve_passages(self) -> list[tuple[Route, BaseGeometry]]:
        passages = []
        for route in self._routes:
            shape = self._carve_straight(route)
            if self._is_winding(route):
                radius = 0.5 if self._is_hidden(route) else 0.62
                shape = line(_cut_corners(self._extend_route(route))).buffer(
                    radius, cap_style="flat"
                )
            if not self._outdoors:
                for at, heading in route.under:
                    shape -= make_rectangle(at, 2.2, 1.6, heading)
            passages.append(
                (route, self._make_natural(shape) if self._is_winding(route) else shape)
            )
        return passages

    def _place_doors_and_steps(self, route: Route, *, is_first: bool) -> list[Prop]:
        way, steps = route.way, route.steps
        wanted = [] if self._outdoors else [("underpass", *step) for step in route.under]
        if way.is_secret:
            ends = ((way.start, steps[0]), (way.end, steps[-1]))
            doors = [step for number, step in ends if number in self._seen] or [steps[0]]
            wanted += [("secret-door", *step) for step in doors]
        elif way.kind == "steps":
            name = "ledges" if self._is_winding(route) else "steps"
            straight = [a for a, b in pairwise(steps) if a[1] == b[1]]
            wanted.append((name, *(straight or steps)[len(straight) // 2]))
        elif way.kind in _DOORS:
            wanted.append((_DOORS[way.kind], *steps[0]))
            if way.kind == "locked":
                wanted.append(("lock", *steps[0]))
        if way.end == OUTSIDE and not is_first:
            wanted.append(("way-in", steps[-1][0], -route.arriving))
        props = []
        for name, at, heading in wanted:
            if self._is_winding(route):
                at, heading = (
                    self._bend(at),
                    unit_vector(self._bend(at + heading / 2) - self._bend(at)),
                )
            props.append(Prop(name, at, 0.6, heading, self._is_hidden(route) or name == "lock"))
        return props

    def _furnish(self, plan: Plan, room: RoomSketch) -> None:
        roller, shape, before = self._roller, self._shapes[room.number], len(plan.props)
        measured, is_natural = self._rooms[room.number], room.number in self._rough
        if "pillars" in room.traits and not is_natural:
            add_pillars(plan, measured)
        inside = shape.buffer(-_WALL) if self._outdoors else shape
        place_feature_and_label(
            plan, inside, room.feature, 1 if measured.size.real >= measured.size.imag else 1j
        )
        if "flooded" in room.traits:
            pool = inside.buffer(-1.3).buffer(0.6) if is_natural else inside
            if room.number in self._seen:
                plan.water |= pool
            else:
                plan.hidden_water |= pool
        else:
            # Only open ways are kept clear, or a bare patch would give a secret door away.
            walls = find_wall_strip(
                inside, plan.floor if room.number in self._seen else plan.hidden
            )
            clutter: tuple[str, ...] = ("barrel", "crate", "rock")
            if self._outdoors:
                clutter = ("barrel", "crate", "logs")
            elif is_natural:
                clutter = ("stalagmite", "rock")
            scatter_props(plan, roller, walls, clutter, roller.between(1, 4), 0.45)
            scatter_props(
                plan, roller, inside, ("gravel", "gravel" if is_natural else "crack"), 3, 0.5
            )
        if room.number not in self._seen:
            plan.props[before:] = [replace(prop, secret=True) for prop in plan.props[before:]]

    def _open_to_the_sky(self, plan: Plan, paths: BaseGeometry) -> None:
        """Turn passages into paths, and built rooms into houses among trees."""
        houses = [s for n, s in self._shapes.items() if n in self._seen and n not in self._rough]
        plan.indoors = shapely.union_all([Polygon(), *houses])
        plan.walls = plan.indoors - plan.indoors.buffer(-_WALL) - paths
        plan.tracks = plan.floor - plan.indoors
        wild = self._frame - plan.floor.buffer(0.35)
        for names, share, radius in ((("canopy",), 30, 1.3), (("bush", "rock"), 60, 0.6)):
            scatter_props(plan, self._roller, wild, names, int(wild.area / share), radius)
        scatter_props(plan, self._roller, wild, ("tuft",), int(wild.area / 14), 0.4)


def _join_shapes(shapes: Iterable[BaseGeometry]) -> BaseGeometry:
    """Join shapes, without the specks of rock that are left where they nearly meet."""
    return shapely.union_all(
        [Polygon()]
        + [
            Polygon(part.exterior, [hole for hole in part.interiors if Polygon(hole).area > 0.5])
            for part in list_polygons(shapely.union_all([Polygon(), *shapes]))
        ]
    )


def _cut_corners(course: list[Spot]) -> list[Spot]:
    """Return a course with its corners cut."""
    cut = (a + (b - a) * share for a, b in pairwise(course) for share in (0.3, 0.7))
    return [course[0], *cut, course[-1]]


def _make_bend(fixed: BaseGeometry, roller: Roller) -> Callable[[Spot], Spot]:
    """Make a function that bends the whole map alike, but less near what must stay on the grid."""
    shifts = [random_between(roller, 0, math.tau) for _ in range(4)]

    def bend(at: Spot) -> Spot:
        x, y = at.real * _WAVE, at.imag * _WAVE
        across = math.sin(y + shifts[0]) + 0.4 * math.sin(2.1 * y + 0.6 * x + shifts[1])
        down = math.sin(x + shifts[2]) + 0.4 * math.sin(2.1 * x - 0.6 * y + shifts[3])
        freedom = min(1.0, float(fixed.distance(point(at))) / 3.5)
        return at + complex(across, down) * _SWAY * freedom

    return bend


def _bend_coordinates(bend: Callable[[Spot], Spot], coordinates: Any) -> Any:
    bent = coordinates.copy()
    for row in bent:
        at = bend(complex(*row))
        row[:] = at.real, at.imag
    return bent
