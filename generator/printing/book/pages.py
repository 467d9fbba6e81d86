"""The book as a PDF."""

from dataclasses import dataclass
from functools import cache
from itertools import groupby

from markupsafe import Markup

from generator.model.book import BookOptions
from generator.printing.book.booklet import imposed
from generator.printing.pdf import finished, open_pdf
from generator.printing.press import Press
from generator.rendering.book.parts import Book, Part
from generator.rendering.coast_map import CoastMap
from generator.rendering.renderer import Renderer
from generator.rendering.themes import PAPER_POINTS


@dataclass(frozen=True)
class Page:
    """In points."""

    width: float
    height: float
    inner: float
    outer: float
    top: float
    bottom: float
    opener: float  # The height of a chapter's heading.

    @property
    def text_size(self) -> tuple[float, float]:
        return self.width - self.inner - self.outer, self.height - self.top - self.bottom


def book_pdf(renderer: Renderer, book: Book, options: BookOptions) -> bytes:
    short, long = PAPER_POINTS[options.paper]
    if options.booklet:
        page = Page(long / 2, short, inner=36, outer=34, top=48, bottom=46, opener=78)
    else:
        page = Page(short, long, inner=54, outer=44, top=60, bottom=56, opener=96)

    @cache
    def coast() -> CoastMap:
        width, height = page.text_size
        # It shares its page with a chapter's heading, and has a caption.
        size = width, height - page.opener - 4.5 * renderer.theme.least_type - 18
        return CoastMap(renderer, book.atlas, players=book.players, size=size)

    anchors = {part: f"part-{number}" for number, part in enumerate(book.parts)}
    by_id = {part.id: anchors[part] for part in reversed(book.parts) if part.id}

    def prose(part: Part) -> Markup:
        return part.text.html(by_id) if part.text else Markup()

    layout = Press(renderer).lay_out(
        "book/book.html.j2",
        book=book,
        page=page,
        booklet=options.booklet,
        anchors=anchors,
        prose=prose,
        coast=coast,
        runs=_runs,
    )
    title = f"{book.title}: {book.ruleset.name}"
    if options.booklet:
        return finished(imposed(layout.pdf(), (long, short)), title, "DuplexFlipShortEdge")
    return finished(open_pdf(layout.pdf(tags=True)), title, "DuplexFlipLongEdge")


def _runs(chapter: Part) -> list[tuple[bool, list[Part]]]:
    """Its parts, in runs that take the whole width and runs that are set in columns."""
    runs = groupby(chapter.parts, lambda part: any(each.kind == "map" for each in part.walk()))
    return [(is_wide, list(parts)) for is_wide, parts in runs]
