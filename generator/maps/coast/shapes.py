"""Plane geometry for the map. A point is a complex number: across, plus i times down."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from generator.core.dice.roller import Roller
from generator.core.visibility import for_templates

Line = Sequence[complex]


@for_templates
class Box(NamedTuple):
    """An upright rectangle."""

    centre: complex
    width: float
    height: float

    def overlap(self, other: "Box") -> float:
        apart = self.centre - other.centre
        across = (self.width + other.width) / 2 - abs(apart.real)
        down = (self.height + other.height) / 2 - abs(apart.imag)
        if across <= 0 or down <= 0:
            return 0
        return min(across, self.width, other.width) * min(down, self.height, other.height)

    def holds(self, point: complex, margin: float = 0) -> bool:
        apart = point - self.centre
        return (
            abs(apart.real) < self.width / 2 + margin and abs(apart.imag) < self.height / 2 + margin
        )


def make_wavy(line: Line, roller: Roller, sway: float, rounds: int = 2) -> list[complex]:
    """Redraw a line as a pen would: pushed from side to side, then with its corners cut."""
    points = list(line)
    for _ in range(rounds):
        bent = points[:1]
        for a, b in pairwise(points):
            bent += [(a + b) / 2 + (b - a) * 1j * sway * (2 * roller.fraction() - 1), b]
        points = bent
    for _ in range(2):
        cut = [p for a, b in pairwise(points) for p in (a * 0.75 + b * 0.25, a * 0.25 + b * 0.75)]
        points = [points[0], *cut, points[-1]]
    return points


def outline_right_side(line: Line, reach: float) -> list[complex]:
    """Outline all that lies to the right of someone walking the line, within `reach`."""
    if line[0] == line[-1]:
        return list(line)
    onward = (line[-1] - line[0]) / abs(line[-1] - line[0]) * reach
    start, end = line[0] - onward, line[-1] + onward
    return [start, *line, end, end + onward * 1j, start + onward * 1j]


def encloses(outline: Line, point: complex) -> bool:
    crossings = sum(
        (a.imag > point.imag) != (b.imag > point.imag)
        and point.real < a.real + (point.imag - a.imag) * (b - a).real / (b - a).imag
        for a, b in pairwise([*outline, outline[0]])
    )
    return crossings % 2 == 1


def format_path(line: Line) -> str:
    return "M" + " ".join(f"{point.real:.1f} {point.imag:.1f}" for point in line)
