"""Place a sketch's rooms on a lattice, and route passages between them along the grid.

Linked rooms go as near each other as they will. There is rock between each passage and the next.
Squares go by their middles.
"""

import math
from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import lru_cache
from heapq import heappop, heappush
from itertools import combinations, count, product

from generator.core.dice.roller import Roller
from generator.game.rooms import COMPASS, OUTSIDE, Sketch, Way
from generator.maps.lairs.plan import CrampedError, Spot
from generator.maps.lairs.ruin import Room

Cells = dict[int, Spot]  # By the room's number.

_SHAPE = 1.4  # How much wider than tall a map should be, to sit at the head of a page.
_STEPS = (*COMPASS.values(), *COMPASS.values(), 1 + 1j, 1 - 1j, -1 + 1j, -1 - 1j)
_MOVES_A_ROOM = 350
_HOT, _COLD = 4.0, 0.15
# What each fault costs, where a link to the next cell but one costs about 2.
_CROSSING, _ROOM_IN_THE_WAY, _SQUEEZE, _WRONG_SIDE = 7, 4, 2.5, 25

_AROUND = [complex(x, y) for x, y in product((-1, 0, 1), repeat=2)]
# What each costs, in squares of passage.
_TURN, _UNDER, _WRONG_WALL, _OFF_CENTRE = 2.5, 12, 60, 0.3
_Step = tuple[Spot, Spot]  # A square, and the heading on entering it.


def place_rooms(sketch: Sketch, roller: Roller) -> tuple[float, Cells]:
    """Place the rooms by annealing. Return what the remaining faults cost, and the places."""
    numbers = [room.number for room in sketch.rooms]
    across = math.ceil(math.sqrt(len(numbers) * _SHAPE))
    cells = {n: complex(i % across, i // across) for i, n in enumerate(numbers)}
    pairs = [(way.start, way.end) for way in sketch.ways if way.end != OUTSIDE]
    pairs += [pair[::-1] for pair in pairs] + [(number, number) for number in numbers]
    cost = _rate_placing(sketch, cells)
    best = cost, cells
    moves = _MOVES_A_ROOM * len(numbers)
    for move in range(moves):
        room, neighbour = roller.pick(pairs)
        to = cells[neighbour] + roller.pick(_STEPS)
        tried = {n: cells[room] if at == to else at for n, at in cells.items()} | {room: to}
        heat = _HOT * (_COLD / _HOT) ** (move / moves)
        new = _rate_placing(sketch, tried)
        if new <= cost or roller.fraction() < math.exp((cost - new) / heat):
            cost, cells = new, tried
            best = min(best, (cost, cells), key=lambda each: each[0])
    return best


def _rate_placing(sketch: Sketch, cells: Cells) -> float:
    taken = set(cells.values())
    across, down = len({at.real for at in taken}), len({at.imag for at in taken})
    cost = 1.2 * max(across / _SHAPE, down) + 0.25 * across * down
    long = []
    for way in sketch.ways:
        start = cells[way.start]
        if way.end == OUTSIDE:
            sides = [COMPASS[way.side]] if way.side else COMPASS.values()
            behind = min(sum(start + side * n in taken for n in (1, 2, 3)) for side in sides)
            cost += behind * _WRONG_SIDE / 3
            continue
        span = cells[way.end] - start
        if way.side:
            turned = span / COMPASS[way.side]
            wrong_side = _WRONG_SIDE - turned.real if turned.real < 1 else 0
            cost += wrong_side + abs(turned.imag) * 2
        if abs(span) > 1:
            cost += 2 * (abs(span) - 1)
            cost += _ROOM_IN_THE_WAY * sum(start + step in taken for step in _cells_between(span))
            if {start + span.real, start + span.imag * 1j} <= taken:
                cost += _SQUEEZE
            long.append((start, span))
    for (one, span), (other, other_span) in combinations(long, 2):
        if _lines_cross(span, other - one, other_span):
            cost += _CROSSING
    return cost


@lru_cache(maxsize=1024)
def _cells_between(span: Spot) -> tuple[Spot, ...]:
    parts = math.gcd(int(span.real), int(span.imag))
    return tuple(span / parts * n for n in range(1, parts))


@lru_cache(maxsize=16384)
def _lines_cross(span: Spot, start: Spot, other: Spot) -> bool:
    """Whether a line from 0 crosses one from `start`."""

    def side(way: Spot, at: Spot) -> float:
        return (way.conjugate() * at).imag

    return (
        side(span, start) * side(span, start + other) < 0
        and side(other, -start) * side(other, span - start) < 0
    )


@dataclass(frozen=True)
class Route:
    way: Way
    squares: tuple[Spot, ...]  # From just outside one room to just outside the other.
    leaving: Spot
    arriving: Spot
    under: tuple[_Step, ...]  # Where it goes beneath an earlier one.

    @property
    def steps(self) -> list[_Step]:
        before = (self.squares[0] - self.leaving, *self.squares)
        return [(at, at - last) for at, last in zip(self.squares, before, strict=False)]


class Router:
    def __init__(self, rooms: Mapping[int, Room], size: Spot) -> None:
        self._rooms, self._size = rooms, size
        self._solid = {
            room.at + complex(x, y)
            for room in rooms.values()
            for x in range(-int(room.reach(1)) - 1, int(room.reach(1)) + 2)
            for y in range(-int(room.reach(1j)) - 1, int(room.reach(1j)) + 2)
        }
        self._dug: set[Spot] = set()
        # Beside a passage, one may only go straight across it.
        self._barred: dict[Spot, set[Spot]] = defaultdict(set)

    def route(self, way: Way) -> Route:
        steps = self._search(way)
        squares = tuple(at for at, _ in steps)
        under = tuple(step for step in steps if step[0] in self._dug)
        for (at, heading), (_, onward) in zip(steps, [*steps[1:], steps[-1]], strict=True):
            is_straight = heading == onward and at not in (squares[0], squares[-1])
            for offset in _AROUND:
                self._barred[at + offset] |= (
                    {heading, -heading} if is_straight else set(COMPASS.values())
                )
        self._dug.update(squares)
        return Route(way, squares, steps[0][1], steps[-1][1], under)

    def _find_doors(self, way: Way) -> Iterator[tuple[float, Spot, Spot]]:
        """Yield each door of the room that a way starts from: its cost, square and heading out."""
        room = self._rooms[way.start]
        for name, side in COMPASS.items():
            for offset in room.door_offsets(side):
                at = room.at + side * complex(room.reach(side) + 0.5, offset)
                if not self._barred.get(at):
                    wall_cost = 0 if way.side in ("", name) else _WRONG_WALL
                    yield abs(offset) * _OFF_CENTRE + wall_cost, at, side

    def _from_edge(self, at: Spot) -> float:
        return min(at.real, at.imag, self._size.real - at.real, self._size.imag - at.imag)

    def _search(self, way: Way) -> list[_Step]:
        """Find the cheapest route for a way, by Dijkstra’s algorithm."""
        leads_out = way.end == OUTSIDE
        doors = () if leads_out else self._find_doors(Way(way.end, way.start))
        ends = {(at, -side): cost for cost, at, side in doors}
        order = count()
        queue: list[tuple[float, int, _Step, _Step | None]] = []
        for cost, at, side in self._find_doors(way):
            heappush(queue, (cost, next(order), (at, side), None))
        came: dict[_Step, _Step | None] = {}
        while queue:
            cost, _, step, before = heappop(queue)
            if step in came:
                continue
            came[step] = before
            at, heading = step
            if step in ends or self._from_edge(at) < 1:
                steps = [step]
                while earlier := came[steps[-1]]:
                    steps.append(earlier)
                return steps[::-1]
            may_turn = before is not None and not self._barred.get(at)
            headings = (heading, heading * 1j, heading * -1j) if may_turn else (heading,)
            for onward in headings:
                there, barred = at + onward, self._barred.get(at + onward, ())
                is_closed = (
                    (there in self._solid and (there, onward) not in ends)
                    or onward in barred
                    or (self._from_edge(there) < 1 and (bool(barred) or not leads_out))
                )
                if not is_closed:
                    toll = 1.0
                    if onward != heading:
                        toll += _TURN
                    if barred:
                        toll += _UNDER
                    toll += ends.get((there, onward), 0)
                    heappush(queue, (cost + toll, next(order), (there, onward), step))
        raise CrampedError
