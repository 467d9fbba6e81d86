"""Read the little HTML that a slot's value may use, as paragraphs of styled runs.

Hebrew and Arabic follow the Unicode bidirectional algorithm. Each letter has a level, which is odd
where the text runs from right to left. Lines are broken in the order of reading, and then put in
the order of the page.
"""

import html
import re
from collections.abc import Callable, Iterator
from itertools import groupby
from typing import NamedTuple, TypeVar

from generator.pdf.weasyprint_setup import find_bidi_levels
from generator.render.fitting import Piece

STYLED_TAGS = ("b", "strong", "i", "em")

_TOKEN = re.compile(r"<(/?)(\w+)([^>]*)>|([^<]+)")
_CELL = re.compile(r"min-width: *([0-9.]+)%")

T = TypeVar("T")
_RIGHT_TO_LEFT = re.compile(
    "[\u0590-\u08ff\u200f\ufb1d-\ufdff\ufe70-\ufefc\U00010800-\U00010fff\U0001e800-\U0001efff]"
)


class Run(NamedTuple):
    text: str
    tags: tuple[str, ...] = ()  # Those of STYLED_TAGS that it is inside, the outermost first.
    cell: float = 0  # Ends a cell: what follows starts at this fraction of the slot's width.
    breaks: bool = False

    @property
    def plain_text(self) -> str:
        if self.breaks:
            return "\n"
        return " " if self.cell else self.text.replace("\n", " ")

    @property
    def bold(self) -> bool:
        return "b" in self.tags or self.accent

    @property
    def italic(self) -> bool:
        return "i" in self.tags or "em" in self.tags

    @property
    def accent(self) -> bool:
        return "strong" in self.tags


class Paragraph(NamedTuple):
    html: str
    runs: tuple[Run, ...]

    @property
    def text(self) -> str:
        return " ".join(self.lines)

    @property
    def lines(self) -> list[str]:
        """Its text, divided at each <br>."""
        texts = (run.plain_text for run in self.runs)
        return [" ".join(line.split()) for line in "".join(texts).split("\n") if line.strip()]


def read_paragraphs(value: str) -> list[Paragraph]:
    parts = (part.strip() for part in re.split(r"(?<=</p>)", value))
    return [Paragraph(part, _read_runs(part)) for part in parts if part]


def _read_runs(paragraph: str) -> tuple[Run, ...]:
    runs = []
    open_tags: tuple[str, ...] = ()
    cells_end, in_cell = 0.0, False
    for closing, tag, attributes, text in _TOKEN.findall(paragraph):
        if text:
            runs.append(Run(html.unescape(text), open_tags))
        elif tag == "br":
            runs.append(Run("", breaks=True))
        elif closing:
            open_tags = tuple(each for each in open_tags if each != tag)
            if tag == "span" and in_cell:
                runs.append(Run("", cell=cells_end))
                in_cell = False
        else:
            if tag in STYLED_TAGS:
                open_tags += (tag,)
            if cell := _CELL.search(attributes):
                cells_end += float(cell[1]) / 100
                in_cell = True
    return tuple(runs)


class Direction(NamedTuple):
    level: int
    from_right: bool  # Whether its line is set against the right edge.


def split_by_direction(paragraph: Paragraph) -> Iterator[tuple[Run, Direction | None]]:
    """Yield runs, divided where the level changes. Left-to-right text has no direction."""
    if not any(_RIGHT_TO_LEFT.search(run.text) for run in paragraph.runs):
        yield from ((run, None) for run in paragraph.runs)
        return
    for _, row in groupby(paragraph.runs, lambda run: run.breaks):
        cells = [list(cell) for _, cell in groupby(row, lambda run: run.cell)]
        for cell in cells:
            levels, from_right = find_bidi_levels("".join(r.text for r in cell).replace("\n", " "))
            rest = iter(levels)
            for run in cell:
                if not run.text:
                    yield run, None
                for level, letters in groupby(run.text, lambda _: next(rest)):  # noqa: B023
                    direction = Direction(level, from_right and len(cells) == 1)
                    yield run._replace(text="".join(letters)), direction


def reorder_line(line: list[Piece[T]], level_of: Callable[[T], int]) -> list[Piece[T]]:
    """Put a line in the order of the page.

    From the highest level down, each stretch at that level or above is mirrored.
    """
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
