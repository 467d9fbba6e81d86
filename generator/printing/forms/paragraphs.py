"""The little HTML that a slot's value may use, read as paragraphs of styled runs."""

import html
import re
from typing import NamedTuple

_TOKEN = re.compile(r"<(/?)(\w+)([^>]*)>|([^<]+)")
_CELL = re.compile(r"min-width: *([0-9.]+)%")


class Run(NamedTuple):
    text: str
    bold: bool = False
    italic: bool = False
    accent: bool = False
    cell: float = 0  # Ends a cell: what follows starts at this fraction of the slot's width.
    breaks: bool = False


class Paragraph(NamedTuple):
    html: str
    runs: tuple[Run, ...]

    @property
    def text(self) -> str:
        return " ".join(
            "".join(" " if run.cell or run.breaks else run.text for run in self.runs).split()
        )


def read_paragraphs(value: str) -> list[Paragraph]:
    parts = (part.strip() for part in re.split(r"(?<=</p>)", value))
    return [Paragraph(part, _runs(part)) for part in parts if part]


def _runs(paragraph: str) -> tuple[Run, ...]:
    runs = []
    open_tags: set[str] = set()
    cells_end, in_cell = 0.0, False
    for closing, tag, attributes, text in _TOKEN.findall(paragraph):
        if text:
            bold = not open_tags.isdisjoint(("b", "strong"))
            runs.append(Run(html.unescape(text), bold, "i" in open_tags, "strong" in open_tags))
        elif tag == "br":
            runs.append(Run("", breaks=True))
        elif closing:
            open_tags.discard(tag)
            if tag == "span" and in_cell:
                runs.append(Run("", cell=cells_end))
                in_cell = False
        else:
            open_tags.add(tag)
            if cell := _CELL.search(attributes):
                cells_end += float(cell[1]) / 100
                in_cell = True
    return tuple(runs)
