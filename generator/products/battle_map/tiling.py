"""A map shared among sheets of paper. Arithmetic only, in squares of one inch."""

from dataclasses import dataclass
from math import ceil
from string import ascii_uppercase

from generator.core.visibility import for_templates
from generator.pdf.geometry import INCH, Rect

SIDE_MARGIN, HEAD, FOOT = 36.0, 58.0, 36.0  # In points.
_AROUND = 14  # The side of the ground round one area.


@for_templates
@dataclass(frozen=True)
class Tile:
    row: int
    column: int
    squares: Rect

    @property
    def name(self) -> str:
        """As a spreadsheet names its cells."""
        lap, letter = divmod(self.column, len(ascii_uppercase))
        return f"{ascii_uppercase[lap - 1] * bool(lap)}{ascii_uppercase[letter]}{self.row + 1}"


def ground_around(spot: complex, squares: tuple[int, int]) -> Rect:
    width, height = (min(_AROUND, side) for side in squares)
    left = min(max(0, round(spot.real - width / 2)), squares[0] - width)
    top = min(max(0, round(spot.imag - height / 2)), squares[1] - height)
    return Rect(left, top, width, height)


def tiles_of(ground: Rect, page: tuple[float, float]) -> list[Tile]:
    """In reading order. They meet on the lines of the grid, and are as alike as they can be."""
    columns = _shares(int(ground.width), int((page[0] - 2 * SIDE_MARGIN) // INCH))
    rows = _shares(int(ground.height), int((page[1] - HEAD - FOOT) // INCH))
    return [
        Tile(row, column, Rect(ground.left + left, ground.top + top, width, height))
        for row, (top, height) in enumerate(rows)
        for column, (left, width) in enumerate(columns)
    ]


def _shares(length: int, most: int) -> list[tuple[int, int]]:
    count = ceil(length / most)
    cuts = [length * index // count for index in range(count + 1)]
    return [(cuts[index], cuts[index + 1] - cuts[index]) for index in range(count)]
