"""A plan from a sketch: the GM's own rooms, joined by just the ways that he names."""

from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import accumulate

from generator.core.dice.roller import Roller
from generator.game.rooms import COMPASS, OUTSIDE, RoomSketch, Sketch, Way
from generator.maps.lairs.carving import RoomLayout, carve_plan, is_rough
from generator.maps.lairs.plan import CrampedError, Plan, Spot
from generator.maps.lairs.room_layout import Cells, Router, place_rooms
from generator.maps.lairs.ruin import Room

_SIZES = {
    "small": (5 + 3j, 3 + 5j),
    "": (5 + 5j, 7 + 5j, 7 + 5j, 5 + 7j),
    "large": (9 + 7j, 11 + 7j),
    "crowded": (9 + 9j,),
}
_MARGIN = 3
_GAPS = (2, 3, 3, 4, 5, 7)  # Between rooms. Wider ones leave passages more ways round.
_PLACINGS = 3
_SIDES = {way: name for name, way in COMPASS.items()}


@dataclass(frozen=True)
class SketchPlan:
    plan: Plan  # Its labels are in the order of the sketch's rooms.
    ways: tuple[Way, ...]  # Both ways round, each with the side that it was drawn on.


def plan_sketch(sketch: Sketch, seed: str) -> SketchPlan | None:
    """Draw up a plan of the sketch. Return None if its ways are too tangled."""
    placings = [place_rooms(sketch, Roller(seed, "places", n)) for n in range(_PLACINGS)]
    found: list[RoomLayout] = []
    gaps = _GAPS if sketch.kind == "ruin" else _GAPS[1:]
    for attempt, (_, cells) in enumerate(sorted(placings, key=lambda each: each[0])):
        for index, gap in enumerate(gaps):
            with suppress(CrampedError):
                found.append(
                    _lay_out_rooms(sketch, cells, gap, Roller(seed, "rooms", attempt, index))
                )
                if not _count_faults(found[-1]):
                    break
        if found and not _count_faults(found[-1]):
            break
    for attempt, layout in enumerate(sorted(found, key=_count_faults) * 5):
        with suppress(CrampedError):
            return SketchPlan(
                carve_plan(layout, Roller(seed, "floor", attempt)), _list_drawn_ways(layout)
            )
    return None


def _count_faults(layout: RoomLayout) -> int:
    """Count crossings, ways on the wrong side, and passages that go far round."""
    faults = 0
    for route in layout.routes:
        faults += 3 * len(route.under)
        if route.way.side not in ("", _SIDES[route.leaving]):
            faults += 10
        if route.way.end != OUTSIDE:
            span = layout.rooms[route.way.end].at - layout.rooms[route.way.start].at
            if len(route.squares) > abs(span.real) + abs(span.imag) + 2:
                faults += 1
    return faults


def _list_drawn_ways(layout: RoomLayout) -> tuple[Way, ...]:
    return tuple(
        replace(way, side=_SIDES[side])
        for route in layout.routes
        for way, side in ((route.way, route.leaving), (route.way.reversed, -route.arriving))
    )


def _lay_out_rooms(sketch: Sketch, cells: Cells, gap: int, roller: Roller) -> RoomLayout:
    rooms = {each.number: _choose_room_shape(sketch, each, roller) for each in sketch.rooms}
    size: Spot = 0
    for axis in (1, 1j):
        line_of = {number: (at / axis).real for number, at in cells.items()}
        lines = sorted(set(line_of.values()))
        widths = [
            int(max(2 * room.reach(axis) for n, room in rooms.items() if line_of[n] == each))
            for each in lines
        ]
        starts = list(accumulate((width + gap for width in widths), initial=_MARGIN))
        size += axis * (starts[-1] - gap + _MARGIN)
        for number, room in rooms.items():
            index = lines.index(line_of[number])
            slack = widths[index] - int(2 * room.reach(axis))
            # Rooms with few doors stay in line, so that passages between them run straight.
            shift = roller.between(0, slack) if room.style == "plain" else slack // 2
            middle = starts[index] + shift + room.reach(axis)
            rooms[number] = replace(room, at=room.at + axis * middle)
    seen = sketch.reached(by_secrets=False) | {OUTSIDE}

    def routing_order(way: Way) -> tuple[bool, bool, float]:
        """Return a sort key for a way.

        What is hidden goes last, so that nothing on the players' map ducks under it.
        """
        length = abs(cells[way.start] - cells[way.end]) if way.end != OUTSIDE else 1.2
        return way.is_secret or way.start not in seen, not way.side, length

    router = Router(rooms, size)
    return RoomLayout(
        sketch, size, rooms, [router.route(w) for w in sorted(sketch.ways, key=routing_order)]
    )


def _choose_room_shape(sketch: Sketch, room: RoomSketch, roller: Roller) -> Room:
    ways = sum(room.number in (way.start, way.end) for way in sketch.ways)
    wanted = next((name for name in _SIZES if name in room.traits), "")
    if "pillars" in room.traits:
        wanted = "large"
    if ways > 5:
        wanted = "crowded"
    elif ways > 3 and wanted == "small":
        wanted = ""
    size = roller.pick(_SIZES[wanted])
    if is_rough(sketch, room) or sketch.kind == "village":
        size = complex(max(5, size.real), max(5, size.imag))
    if "round" in room.traits and ways <= len(COMPASS):
        return Room(0, max(5, min(size.real, size.imag)) * (1 + 1j), "round")
    is_plain = ways > 2 or wanted != "large" or is_rough(sketch, room) or sketch.kind == "village"
    return Room(0, size, "plain" if is_plain else roller.pick(("plain", "octagon", "cross")))
