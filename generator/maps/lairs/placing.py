"""Rooms on a lattice, with those that are linked as near each other as they will go."""

import math
from functools import lru_cache
from itertools import combinations

from generator.core.dice.roller import Roller
from generator.game.rooms import COMPASS, OUTSIDE, Sketch
from generator.maps.lairs.plan import Spot

Cells = dict[int, Spot]  # By the room's number.

_SHAPE = 1.4  # How much wider than tall a map should be, to sit at the head of a page.
_STEPS = (*COMPASS.values(), *COMPASS.values(), 1 + 1j, 1 - 1j, -1 + 1j, -1 - 1j)
_MOVES_A_ROOM = 350
_HOT, _COLD = 4.0, 0.15
# What each fault costs, where a link to the next cell but one costs about 2.
_CROSSING, _ROOM_IN_THE_WAY, _SQUEEZE, _WRONG_SIDE = 7, 4, 2.5, 25


def place_rooms(sketch: Sketch, roller: Roller) -> tuple[float, Cells]:
    """By annealing. Returns what the faults that are left cost, and the places."""
    numbers = [room.number for room in sketch.rooms]
    across = math.ceil(math.sqrt(len(numbers) * _SHAPE))
    cells = {n: complex(i % across, i // across) for i, n in enumerate(numbers)}
    pairs = [(way.start, way.end) for way in sketch.ways if way.end != OUTSIDE]
    pairs += [pair[::-1] for pair in pairs] + [(number, number) for number in numbers]
    best = cost, _ = _cost(sketch, cells), cells
    moves = _MOVES_A_ROOM * len(numbers)
    for move in range(moves):
        room, neighbour = roller.pick(pairs)
        to = cells[neighbour] + roller.pick(_STEPS)
        tried = {n: cells[room] if at == to else at for n, at in cells.items()} | {room: to}
        heat, new = _HOT * (_COLD / _HOT) ** (move / moves), _cost(sketch, tried)
        if new <= cost or roller.fraction() < math.exp((cost - new) / heat):
            cost, cells = new, tried
            best = min(best, (cost, cells), key=lambda each: each[0])
    return best


def _cost(sketch: Sketch, cells: Cells) -> float:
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
            cost += (turned.real < 1) * (_WRONG_SIDE - turned.real) + abs(turned.imag) * 2
        if abs(span) > 1:
            cost += 2 * (abs(span) - 1)
            cost += _ROOM_IN_THE_WAY * sum(start + step in taken for step in _between(span))
            cost += _SQUEEZE * ({start + span.real, start + span.imag * 1j} <= taken)
            long.append((start, span))
    for (one, span), (other, other_span) in combinations(long, 2):
        cost += _CROSSING * _cross(span, other - one, other_span)
    return cost


@lru_cache(maxsize=1024)
def _between(span: Spot) -> tuple[Spot, ...]:
    parts = math.gcd(int(span.real), int(span.imag))
    return tuple(span / parts * n for n in range(1, parts))


@lru_cache(maxsize=16384)
def _cross(span: Spot, start: Spot, other: Spot) -> bool:
    """Whether a line from 0 crosses one from `start`."""

    def side(way: Spot, at: Spot) -> float:
        return (way.conjugate() * at).imag

    return (
        side(span, start) * side(span, start + other) < 0
        and side(other, -start) * side(other, span - start) < 0
    )
