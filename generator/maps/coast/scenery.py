"""Scattering trees, hills and waves over the country."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from generator.core.dice.roller import Roller
from generator.core.visibility import for_templates
from generator.maps.coast.shapes import Patch

# The room that one mark takes, across and down, and the share of such spots that get one.
_SPACING = {
    "forest": (11.5, 7, 0.95),
    "hills": (28, 10, 0.9),
    "mountains": (32, 10, 1),
    "marsh": (17, 8, 0.9),
    "farmland": (17, 11, 0.95),
    "waste": (24, 15, 0.85),
    "sea": (30, 22, 0.6),
    "grass": (34, 24, 0.4),
}


@for_templates
class Mark(NamedTuple):
    foot: complex
    variant: int


@for_templates
class Row(NamedTuple):
    """Marks that do not hide each other, and so can be drawn as one path."""

    down: float
    terrain: str
    marks: list[Mark]


def scatter(
    terrain: str, oval: Patch, roller: Roller, is_free: Callable[[complex, float], bool]
) -> Iterator[Row]:
    """`is_free` is asked about the middle and the radius of each mark."""
    across, down, share = _SPACING[terrain]
    columns, rows = int(oval.width / across / 2) + 1, int(oval.height / down / 2) + 1
    for row in range(-rows, rows + 1):
        marks = []
        for column in range(-columns, columns + 1):
            x = (column + row % 2 / 2 + 0.24 * (roller.fraction() - 0.5)) * across
            y = (row + 0.5 * (roller.fraction() - 0.5)) * down
            outward = abs(complex(x / oval.width, y / oval.height)) * 2
            foot = oval.centre + complex(x, y)
            wanted = outward < 0.85 + 0.25 * roller.fraction() and roller.fraction() < share
            if wanted and is_free(foot - 4j, min(across * 0.42, 9)):
                marks.append(Mark(foot, roller.below(60)))
        if marks:
            yield Row(oval.centre.imag + row * down, terrain, marks)
