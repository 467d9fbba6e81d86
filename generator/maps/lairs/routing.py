"""Passages along the grid, with rock between each and the next. Squares go by their middles."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from heapq import heappop, heappush
from itertools import count, product

from generator.game.rooms import COMPASS, OUTSIDE, Way
from generator.maps.lairs.plan import CrampedError, Spot
from generator.maps.lairs.ruin import Room

_AROUND = [complex(x, y) for x, y in product((-1, 0, 1), repeat=2)]
# What each costs, in squares of passage.
_TURN, _UNDER, _WRONG_SIDE, _OFF_CENTRE = 2.5, 12, 60, 0.3

_Step = tuple[Spot, Spot]  # A square, and the heading on entering it.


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

    def _doors(self, way: Way) -> Iterator[tuple[float, Spot, Spot]]:
        """Of the room that a way starts from: the cost, the square and the heading out."""
        room = self._rooms[way.start]
        for name, side in COMPASS.items():
            for offset in room.door_offsets(side):
                at = room.at + side * complex(room.reach(side) + 0.5, offset)
                if not self._barred.get(at):
                    is_wrong = way.side not in ("", name)
                    yield abs(offset) * _OFF_CENTRE + is_wrong * _WRONG_SIDE, at, side

    def _from_edge(self, at: Spot) -> float:
        return min(at.real, at.imag, self._size.real - at.real, self._size.imag - at.imag)

    def _search(self, way: Way) -> list[_Step]:
        leads_out = way.end == OUTSIDE
        doors = () if leads_out else self._doors(Way(way.end, way.start))
        ends = {(at, -side): cost for cost, at, side in doors}
        order = count()
        queue: list[tuple[float, int, _Step, _Step | None]] = []
        for cost, at, side in self._doors(way):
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
            for onward in (heading, heading * 1j, heading * -1j) if may_turn else (heading,):
                there, barred = at + onward, self._barred.get(at + onward, ())
                is_closed = (
                    (there in self._solid and (there, onward) not in ends)
                    or onward in barred
                    or (self._from_edge(there) < 1 and (bool(barred) or not leads_out))
                )
                if not is_closed:
                    toll = 1 + _TURN * (onward != heading) + _UNDER * bool(barred)
                    toll += ends.get((there, onward), 0)
                    heappush(queue, (cost + toll, next(order), (there, onward), step))
        raise CrampedError
