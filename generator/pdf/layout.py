"""Laid-out pages, and the measurements of what is on them, as plain data that can be cached."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from generator.core.visibility import for_templates
from generator.pdf.geometry import Rect
from generator.render.fonts import Face, Typefaces

ELSEWHERE = "plate:"  # Starts a link to an id in another document.


@for_templates
class Pen(NamedTuple):
    """The styles that may change from one word to the next."""

    face: Face
    colour: tuple[float, ...]
    case: str = "none"  # As text-transform has it.
    tracking: float = 0  # In ems.
    strokes: frozenset[str] = frozenset()  # As text-decoration-line has them.
    is_accent: bool = False  # Even where the theme has only black.


@for_templates
@dataclass(frozen=True)
class TextStyle:
    face: Face
    size: float
    leading: float  # As a multiple of the size.
    colour: tuple[float, ...]
    across: float  # Where spare width goes: 0 sets text left, 0.5 centres it, 1 sets it right.
    down: float
    paragraph_gap: float


@dataclass(frozen=True)
class Box:
    """An element as laid out. Transforms are not applied."""

    page: int
    attributes: dict[str, str]
    inner: Rect
    outer: Rect
    overflows: bool  # Whether any line or block inside reaches past the content box.
    type: tuple[TextStyle, Pen] | None = None  # Only of a slot, or a specimen in one.

    @property
    def text_style(self) -> TextStyle:
        assert self.type
        return self.type[0]

    @property
    def pen(self) -> Pen:
        assert self.type
        return self.type[1]


class FontUse(NamedTuple):
    """One of the project's fonts, as a document draws with it."""

    face: Face
    name: str
    ascent: int
    descent: int
    glyphs: dict[int, str]  # Each with the text that it stands for.


class Bookmark(NamedTuple):
    level: int
    label: str
    is_closed: bool
    page: int
    point: tuple[float, float]  # From the page's top left corner.


@dataclass(frozen=True)
class LaidOutDocument:
    """One HTML document as laid out. Its PDF lacks the project's fonts, which merging adds."""

    page_count: int
    boxes: list[Box]  # The outermost, on each page, of every element with a data- attribute.
    anchors: dict[str, tuple[int, tuple[float, float]]]  # Each id's page, and its point there.
    bookmarks: list[Bookmark]
    missing: dict[str, str]  # Letters that the fonts lack, each with a text that has it.
    texts: str  # With their faces, as JSON, since they are seldom wanted.
    fonts: dict[str, FontUse] = field(default_factory=dict)  # By their names in the PDF.
    files: dict[str, str] = field(default_factory=dict)  # The digest of each that it fetched.
    warnings: list[str] = field(default_factory=list)
    pdf: bytes = field(default=b"", repr=False)  # Empty if it was only measured.


@dataclass(frozen=True, eq=False)
class Layout:
    """The pages of one document or more, numbered straight through."""

    documents: Sequence[LaidOutDocument]
    typefaces: Typefaces

    @property
    def page_count(self) -> int:
        return sum(document.page_count for document in self.documents)

    def number_documents(self) -> Iterator[tuple[int, LaidOutDocument]]:
        """Yield each document, after the number of its first page."""
        first = 0
        for document in self.documents:
            yield first, document
            first += document.page_count

    def boxes(self, attribute: str) -> list[Box]:
        """List the outermost box, on each page, of every element with this data- attribute."""
        return [
            replace(box, page=first + box.page) if first else box
            for first, document in self.number_documents()
            for box in document.boxes
            if attribute in box.attributes
        ]

    def texts(self) -> Iterator[tuple[str, Face]]:
        for document in self.documents:
            yield from ((text, Face(*face)) for text, face in json.loads(document.texts))


def join_layouts(layouts: Sequence[Layout]) -> Layout:
    return Layout(
        [document for each in layouts for document in each.documents], layouts[0].typefaces
    )
