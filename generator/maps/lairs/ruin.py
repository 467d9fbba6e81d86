"""A ruin: masonry rooms on the grid, grown outwards from a pillared hall, and partly fallen."""

from dataclasses import dataclass, replace
from itertools import combinations

import shapely
from shapely import Polygon

from generator.core.dice.roller import Roller
from generator.maps.lairs.plan import (
    HEIGHT,
    WIDTH,
    CrampedError,
    LairSpec,
    Plan,
    Prop,
    Spot,
    count_steps_from,
    order_for_key,
)
from generator.maps.lairs.shapes import (
    find_wall_strip,
    is_clear,
    make_blob,
    make_disc,
    make_rectangle,
    place_feature_and_label,
    point,
    roughen_outline,
    scatter_props,
)

_WAYS = (1, 1j, -1, -1j)
_STYLES = ("plain", "plain", "plain", "round", "octagon", "cross")
_SIZES = (5 + 5j, 5 + 5j, 7 + 5j, 5 + 7j, 7 + 7j, 9 + 5j, 7 + 3j, 3 + 7j)


@dataclass(frozen=True)
class Room:
    """Sides are an odd number of squares, so that a passage can leave from the middle of each."""

    at: Spot
    size: Spot
    style: str = "plain"

    def reach(self, way: Spot) -> float:
        return (abs(way.real) * self.size.real + abs(way.imag) * self.size.imag) / 2

    def door_offsets(self, way: Spot) -> range:
        most = int(self.reach(way * 1j) - 1.5) if self.style == "plain" else 0
        return range(-most, most + 1)

    def is_near(self, other: "Room") -> bool:
        apart, both = self.at - other.at, (self.size + other.size) / 2
        return abs(apart.real) < both.real + 1 and abs(apart.imag) < both.imag + 1

    @property
    def in_frame(self) -> bool:
        first, last = self.at - self.size / 2, self.at + self.size / 2
        return min(first.real, first.imag, WIDTH - last.real, HEIGHT - last.imag) >= 2

    @property
    def shape(self) -> Polygon:
        across, down = self.size.real, self.size.imag
        if self.style == "cross":
            arms = (
                make_rectangle(self.at, across, down - 2),
                make_rectangle(self.at, across - 2, down),
            )
            return shapely.union_all(arms).buffer(0)
        if self.style == "round":
            return make_disc(self.at, across / 2)
        if self.style == "octagon":
            return make_rectangle(self.at, across - 3, down - 3).buffer(1.5, join_style="bevel")
        return make_rectangle(self.at, across, down)


@dataclass(frozen=True)
class _Passage:
    start: Spot  # On a room's wall.
    way: Spot
    length: float

    def along(self, distance: float) -> Spot:
        return self.start + self.way * distance

    @property
    def space(self) -> Room:
        span = self.way * complex(self.length, 1)
        return Room(self.along(self.length / 2), complex(abs(span.real), abs(span.imag)))

    @property
    def shape(self) -> Polygon:
        return make_rectangle(self.along(self.length / 2), self.length + 0.6, 1, self.way)


class _Ruin:
    def __init__(self, hall: Room) -> None:
        self.rooms = [hall]
        self.passages: dict[tuple[int, int], _Passage] = {}

    def has_space(self, space: Room, *touching: int) -> bool:
        rooms = (room for index, room in enumerate(self.rooms) if index not in touching)
        taken = (*rooms, *(passage.space for passage in self.passages.values()))
        return not any(space.is_near(other) for other in taken)

    def exits(self, index: int, way: Spot, length: float) -> list[_Passage]:
        room = self.rooms[index]
        starts = (room.at + way * complex(room.reach(way), n) for n in room.door_offsets(way))
        return [_Passage(start, way, length) for start in starts]

    def add(self, roller: Roller, parent: int, room: Room, length: int) -> None:
        way = roller.pick(_WAYS)
        passage = roller.pick(self.exits(parent, way, length))
        at = passage.along(length + room.reach(way)) + way * 1j * roller.pick(
            room.door_offsets(way)
        )
        room = replace(room, at=at)
        if room.in_frame and self.has_space(room) and self.has_space(passage.space, parent):
            self.passages[parent, len(self.rooms)] = passage
            self.rooms.append(room)

    def join(self, first: int, second: int) -> None:
        """Make a loop, if a straight passage can."""
        one, other = self.rooms[first], self.rooms[second]
        for way in _WAYS:
            length = ((other.at - one.at) / way).real - one.reach(way) - other.reach(way)
            ends = [passage.start for passage in self.exits(second, -way, length)]
            if not 1 <= length <= 10:
                continue
            for passage in self.exits(first, way, length):
                if passage.along(length) in ends and self.has_space(passage.space, first, second):
                    self.passages[first, second] = passage
                    return

    def way_out(self, index: int) -> _Passage | None:
        for length in range(2, 8):
            for way in _WAYS:
                exits = self.exits(index, way, length)
                passage = exits[len(exits) // 2]
                end = passage.along(length)
                at_edge = end.real in (0, WIDTH) or end.imag in (0, HEIGHT)
                if length > 2 and at_edge and self.has_space(passage.space, index):
                    return passage
        return None


def _grow_ruin(roller: Roller, spec: LairSpec) -> _Ruin:
    at = complex(roller.between(8, WIDTH - 9), roller.between(7, HEIGHT - 8)) + 0.5 + 0.5j
    ruin = _Ruin(Room(at, roller.pick((11 + 7j, 7 + 9j, 9 + 7j)), roller.pick(_STYLES[2::2])))
    for _ in range(400):
        count = len(ruin.rooms)
        if count == len(spec.features):
            break
        if spec.has_hidden and count == 1:
            ruin.add(roller, 0, Room(0, roller.pick((5 + 3j, 3 + 5j))), 1)
            continue
        size, style = roller.pick(_SIZES), roller.pick(_STYLES)
        if min(size.real, size.imag) < 5 or (style == "round" and size.real != size.imag):
            style = "plain"
        parents = [index for index in range(count) if not (spec.has_hidden and index == 1)]
        ruin.add(roller, roller.pick(parents[-3:]), Room(0, size, style), roller.between(1, 4))
    else:
        raise CrampedError
    for pair in combinations((0, *range(1 + spec.has_hidden, count)), 2):
        if pair not in ruin.passages and len(ruin.passages) <= count:
            ruin.join(*pair)
    left, top, right, bottom = shapely.total_bounds([room.shape for room in ruin.rooms])
    fills_frame = right - left >= WIDTH - 7 and bottom - top >= HEIGHT - 7
    quarters = {(room.at.real < WIDTH / 2, room.at.imag < HEIGHT / 2) for room in ruin.rooms}
    if spec.open_rooms > 5 and not (
        fills_frame and len(quarters) == 4 and len(ruin.passages) >= count
    ):
        raise CrampedError
    return ruin


def plan_ruin(roller: Roller, spec: LairSpec) -> Plan:
    ruin = _grow_ruin(roller, spec)
    steps = count_steps_from(0, ruin.passages)
    entrance = next((n for n in reversed(steps) if steps[n] > 1 and ruin.way_out(n)), None)
    porch = None if entrance is None else ruin.way_out(entrance)
    if entrance is None or not porch:
        raise CrampedError
    secret = ruin.passages.pop((0, 1)) if spec.has_hidden else None
    rooms = [ruin.rooms[index] for index in order_for_key(entrance, 0, ruin.passages)]
    passages = [porch, *ruin.passages.values()]
    floor = shapely.union_all([room.shape for room in rooms] + [way.shape for way in passages])
    plan = Plan("ruin", floor, porch.along(porch.length - 0.6), -porch.way)

    for passage in passages:
        if passage is porch or roller.below(5):
            door = "door" if passage is porch else roller.pick(("door", "door", "arch", "bars"))
            plan.props.append(Prop(door, passage.along(0.5), 0.6, passage.way))
        if passage.length >= (4 if passage is porch else roller.pick((3, 5))):
            plan.props.append(Prop("steps", passage.along(2), 0.9, passage.way))
    add_pillars(plan, rooms[-1])
    for room, feature in zip(rooms, spec.features, strict=False):
        place_feature_and_label(
            plan, room.shape, feature, 1 if room.size.real >= room.size.imag else 1j
        )
    if secret:
        plan.hidden = ruin.rooms[1].shape.union(secret.shape)
        plan.props.append(Prop("secret-door", secret.along(0.5), 0.6, secret.way, secret=True))
        place_feature_and_label(plan, ruin.rooms[1].shape, spec.features[-1], secret=True)
    for room in rooms:
        _add_decay(plan, roller, room)
    return plan


def add_pillars(plan: Plan, hall: Room) -> None:
    way = 1 if hall.size.real > hall.size.imag else 1j
    last = int(hall.reach(way) - 1.5)
    for along in range(-last, last + 1, 2):
        for side in (-2, 2):
            at = hall.at + way * complex(along, side)
            if hall.shape.contains(make_disc(at, 0.8)) and is_clear(plan, at, 0.4):
                plan.props.append(Prop("pillar", at, 0.4))


def _add_decay(plan: Plan, roller: Roller, room: Room) -> None:
    """Bring a corner down, where that opens no new way, and litter the floor."""
    corner = roller.pick((1 + 1j, 1 - 1j, -1 + 1j, -1 - 1j))
    at = room.at + complex(corner.real * room.size.real, corner.imag * room.size.imag) * 0.4
    fall = roughen_outline(roller, make_blob(roller, at, 1.7, 1.7), 0.25)
    rest = plan.floor.union(plan.hidden).difference(room.shape.buffer(0.05))
    if fall.distance(rest) > 0.5 and room.shape.intersects(point(at)):
        plan.floor = plan.floor.union(fall)
        scatter_props(plan, roller, fall, ("rock",), 3, 0.55)
        scatter_props(plan, roller, fall.buffer(0.7) & plan.floor, ("rock", "gravel"), 12, 0.3)
    walls = find_wall_strip(room.shape, plan.floor)
    scatter_props(plan, roller, walls, ("barrel", "crate", "rock"), roller.below(4), 0.45)
    scatter_props(plan, roller, room.shape, ("crack", "gravel"), 3, 0.55)
