"""HTML laid out as pages. The only module that knows WeasyPrint."""

import contextlib
import io
import logging
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit
from urllib.request import url2pathname

from generator.loading.pictures import read_picture
from generator.printing.geometry import Rect
from generator.printing.pango import install_command, quick_library_search
from generator.problems import Location, Problem, Problems, refuse, warn
from generator.rendering.fonts import FACES, Face, face_for
from generator.rendering.renderer import Renderer

_POINTS_PER_PIXEL = 0.75


@dataclass(frozen=True)
class TextStyle:
    face: Face
    size: float
    leading: float  # As a multiple of the size.
    colour: tuple[float, ...]
    across: float  # Where spare width goes: 0 sets text left, 0.5 centres it, 1 sets it right.
    down: float
    paragraph_gap: float


class Box:
    """An element as laid out. Transforms are not applied."""

    def __init__(self, page: int, box: Any) -> None:
        self.page = page
        self.attributes: dict[str, str] = dict(box.element.attrib)
        self._box = box

    @property
    def inner(self) -> Rect:
        box = self._box
        return _rect(box.content_box_x(), box.content_box_y(), box.width, box.height)

    @property
    def outer(self) -> Rect:
        return _border_rect(self._box)

    @property
    def overflows(self) -> bool:
        """Whether any line or block inside reaches past the content box."""
        inner, boxes = self.inner, _weasyprint().formatting_structure.boxes
        for child in _descendants(self._box):
            rect = _border_rect(child)
            if isinstance(child, boxes.TextBox | boxes.InlineBox):
                # Type may be taller than its line without touching anything.
                rect = Rect(rect.left, inner.top, rect.width, 0)
            if not inner.holds(rect):
                return True
        return False

    @property
    def text_style(self) -> TextStyle:
        style = self._box.style
        size = style["font_size"]
        leading = 1.2 if style["line_height"] == "normal" else style["line_height"]
        gap = style["row_gap"]
        return TextStyle(
            face=_face(self._box),
            size=round(size * _POINTS_PER_PIXEL, 2),
            leading=leading if isinstance(leading, int | float) else leading.value / size,
            colour=tuple(style["color"].to("srgb").coordinates),
            across={"center": 0.5, "right": 1, "end": 1}.get(style["text_align_all"], 0),
            down={"center": 0.5, "flex-end": 1}.get(style["justify_content"][-1], 0),
            paragraph_gap=0 if gap == "normal" else gap.value * _POINTS_PER_PIXEL,
        )


class Layout:
    def __init__(self, document: Any, source: Location) -> None:
        self._document = document
        self._source = source

    @property
    def page_count(self) -> int:
        return len(self._document.pages)

    def _all_boxes(self) -> Iterator[tuple[int, Any]]:
        for number, page in enumerate(self._document.pages):
            for box in _descendants(page._page_box):
                yield number, box

    def boxes(self, attribute: str) -> list[Box]:
        """The outermost box, on each page, of every element that has the attribute."""
        found: dict[tuple[int, int], Box] = {}
        for page, box in self._all_boxes():
            if box.element is not None and attribute in box.element.attrib:
                found.setdefault((page, id(box.element)), Box(page, box))
        return list(found.values())

    def texts(self) -> Iterator[tuple[str, Face]]:
        for _, box in self._all_boxes():
            if text := getattr(box, "text", ""):
                yield text, _face(box)

    def pdf(self, *, tags: bool = False) -> bytes:
        with _reporting(self._source):
            return bytes(self._document.write_pdf(pdf_tags=tags))


def gathered(pages: Sequence[tuple[Layout, int]]) -> Layout:
    """Pages from several of one press's layouts, as one layout that embeds each font once."""
    first = pages[0][0]
    chosen = [layout._document.pages[number] for layout, number in pages]
    return Layout(first._document.copy(chosen), first._source)


class Press:
    """Lays out a renderer's templates, with its fonts and with no access outside the project."""

    def __init__(self, renderer: Renderer) -> None:
        weasyprint = _weasyprint()
        self.renderer = renderer
        self._fetcher = weasyprint.URLFetcher()
        self._fetch_data = self._fetcher.fetch
        self._fetcher.fetch = self._fetch
        self._fonts = weasyprint.text.fonts.FontConfiguration()
        self._font_files = {face.name: data for face, data in renderer.typefaces.files.items()}
        sources = {face: f"font:{face.name}" for face in FACES}
        rules = renderer.render("styles/fonts.css.j2", sources=sources)
        weasyprint.CSS(string=rules, font_config=self._fonts, url_fetcher=self._fetcher)

    def lay_out(self, template: str, /, **values: Any) -> Layout:
        """Stops at a missing glyph or picture, and where a `data-fit` element overflows.

        That attribute's value names the element to the user. To measure a box without stopping,
        give it another attribute and ask `Layout.boxes`.
        """
        source = Location(f"templates/{template}")
        html = self.renderer.render(template, **values)
        base = self.renderer.project.content.resolve().as_uri() + "/"
        with _reporting(source):
            page = _weasyprint().HTML(string=html, base_url=base, url_fetcher=self._fetcher)
            layout = Layout(page.render(font_config=self._fonts), source)
        self._check(layout, source)
        return layout

    def _check(self, layout: Layout, source: Location) -> None:
        typefaces = self.renderer.typefaces
        missing = {c: text for text, face in layout.texts() for c in typefaces.missing(text, face)}
        problems = Problems(typefaces.missing_glyph(c, text, source) for c, text in missing.items())
        for box in layout.boxes("data-fit"):
            if box.overflows:
                name = box.attributes["data-fit"]
                location = self.renderer.project.where_written(name) or source
                problems.add(location, f"“{name}” does not fit its space", "shorten its text")
        problems.raise_if_any()

    def _fetch(self, url: str, headers: Any = None) -> Any:
        address = urlsplit(url[:2000])
        if address.scheme == "data":
            return self._fetch_data(url)
        respond = _weasyprint().urls.URLFetcherResponse
        if address.scheme == "font":
            return respond(url, self._font_files[address.path])
        if address.scheme != "file" or address.netloc:
            raise ValueError("only files in the project can be used")
        path = self.renderer.project.inside(Path(url2pathname(address.path)))
        kind = "text/css" if path.suffix.lower() == ".css" else "application/octet-stream"
        return respond(url, read_picture(path), {"Content-Type": kind})


@cache
def _weasyprint() -> Any:
    try:
        # Without Pango, WeasyPrint prints advice of its own before it fails.
        with contextlib.redirect_stdout(io.StringIO()), quick_library_search():
            import weasyprint
    except OSError:
        message = "Pango, which sets the type in PDFs, is not installed"
        raise refuse(Location("plumton"), message, f"run: {install_command()}") from None
    return weasyprint


@contextlib.contextmanager
def _reporting(source: Location) -> Iterator[None]:
    """WeasyPrint only logs bad CSS and missing pictures. Make them warnings and problems."""
    records: list[logging.LogRecord] = []
    handler = logging.Handler(logging.WARNING)
    handler.emit = records.append  # type: ignore[assignment]
    logger = logging.getLogger("weasyprint")
    logger.addHandler(handler)
    try:
        yield
    finally:
        logger.removeHandler(handler)
    problems = Problems()
    for record in records:
        message = record.getMessage()
        if "HarfBuzz-Subset" in message:
            continue  # Slower without it, but the same pages.
        if record.levelno >= logging.ERROR:
            problems.add(source, message[:300], "check the file that it names")
        else:
            warn(Problem(source, message[:300]))
    problems.raise_if_any()


def _descendants(box: Any) -> Iterator[Any]:
    """Unlike WeasyPrint's own walk, this goes inside positioned boxes."""
    for child in getattr(box, "children", ()):
        yield child
        yield from _descendants(child)


def _face(box: Any) -> Face:
    return face_for(box.style["font_family"], box.style["font_weight"], box.style["font_style"])


def _border_rect(box: Any) -> Rect:
    return _rect(box.border_box_x(), box.border_box_y(), box.border_width(), box.border_height())


def _rect(*pixels: float) -> Rect:
    return Rect(*(round(each * _POINTS_PER_PIXEL, 3) for each in pixels))
