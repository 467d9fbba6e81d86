"""Hebrew and Arabic, by the Unicode bidirectional algorithm.

Each letter has a level, which is odd where the text runs from right to left. Lines are broken in
the order of reading, and then put in the order of the page.
"""

import re
from collections.abc import Callable, Iterator
from itertools import groupby
from typing import NamedTuple, TypeVar

from generator.pdf.weasyprint_setup import embedding_levels
from generator.products.sheets.forms.paragraphs import Paragraph, Run
from generator.render.fitting import Piece

T = TypeVar("T")

_RIGHT_TO_LEFT = re.compile(
    "[\u0590-\u08ff\u200f\ufb1d-\ufdff\ufe70-\ufefc\U00010800-\U00010fff\U0001e800-\U0001efff]"
)


class Direction(NamedTuple):
    level: int
    from_right: bool  # Whether its line is set against the right edge.


def directed(paragraph: Paragraph) -> Iterator[tuple[Run, Direction | None]]:
    """Its runs, divided where the level changes. Plain left-to-right text has no direction."""
    if not any(_RIGHT_TO_LEFT.search(run.text) for run in paragraph.runs):
        yield from ((run, None) for run in paragraph.runs)
        return
    for _, row in groupby(paragraph.runs, lambda run: run.breaks):
        cells = [list(cell) for _, cell in groupby(row, lambda run: run.cell)]
        for cell in cells:
            levels, from_right = embedding_levels("".join(r.text for r in cell).replace("\n", " "))
            rest = iter(levels)
            for run in cell:
                if not run.text:
                    yield run, None
                for level, letters in groupby(run.text, lambda _: next(rest)):  # noqa: B023
                    direction = Direction(level, from_right and len(cells) == 1)
                    yield run._replace(text="".join(letters)), direction


def reordered(line: list[Piece[T]], level_of: Callable[[T], int]) -> list[Piece[T]]:
    """From the highest level down, each stretch at that level or above is mirrored."""
    for level in range(max(level_of(piece.content) for piece in line), 0, -1):
        stretches: list[list[Piece[T]]] = []
        end = None
        for piece in line:
            is_inside = level_of(piece.content) >= level
            if not is_inside or end is None or piece.left > end + 0.001:  # A gap ends a cell.
                stretches.append([])
            stretches[-1].append(piece)
            end = piece.left + piece.width if is_inside else None
        line = [
            piece._replace(
                left=each[0].left + each[-1].left + each[-1].width - piece.left - piece.width
            )
            for each in stretches
            for piece in reversed(each)
        ]
    return line
