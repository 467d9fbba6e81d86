"""The little HTML that a slot's value may use, read as paragraphs of styled runs."""

import html
import re
from typing import NamedTuple

STYLED_TAGS = ("b", "strong", "i", "em")

_TOKEN = re.compile(r"<(/?)(\w+)([^>]*)>|([^<]+)")
_CELL = re.compile(r"min-width: *([0-9.]+)%")


class Run(NamedTuple):
    text: str
    tags: tuple[str, ...] = ()  # Those of STYLED_TAGS that it is inside, the outermost first.
    cell: float = 0  # Ends a cell: what follows starts at this fraction of the slot's width.
    breaks: bool = False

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
        texts = (
            "\n" if r.breaks else " " if r.cell else r.text.replace("\n", " ") for r in self.runs
        )
        return [" ".join(line.split()) for line in "".join(texts).split("\n") if line.strip()]


def read_paragraphs(value: str) -> list[Paragraph]:
    parts = (part.strip() for part in re.split(r"(?<=</p>)", value))
    return [Paragraph(part, _runs(part)) for part in parts if part]


def _runs(paragraph: str) -> tuple[Run, ...]:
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
            open_tags += (tag,) * (tag in STYLED_TAGS)
            if cell := _CELL.search(attributes):
                cells_end += float(cell[1]) / 100
                in_cell = True
    return tuple(runs)
