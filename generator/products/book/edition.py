"""The book as a PDF.

Each chapter is laid out alone, on a page that is neither left nor right and has no number, so
that a change to one leaves the others be. Running heads and page numbers are stamped afterwards.
"""

from collections import defaultdict
from collections.abc import Callable, Hashable, Mapping, Sequence
from dataclasses import replace
from functools import cache
from itertools import groupby
from typing import Any

from markupsafe import Markup
from pikepdf import Pdf

from generator.maps.coast.map import CoastMap
from generator.pdf.editing import finish_pdf, move_onto, overprint
from generator.pdf.layout import Layout, join_layouts
from generator.pdf.merging import add_links_and_bookmarks, merge_layout, merging_into
from generator.pdf.renderer import PdfRenderer, Wanted
from generator.products.book.booklet import imposed, pad
from generator.products.book.fillers import Room, fill, spare_room
from generator.products.book.options import BookOptions
from generator.products.book.page import BookPage, page_for
from generator.products.book.parts import Book, Part
from generator.products.book.references import References
from generator.products.book.text import text_as_html
from generator.render.renderer import Renderer

_TEMPLATE = "book/book.html.j2"


def book_pdf(renderer: Renderer, book: Book, options: BookOptions) -> bytes:
    pdf_renderer, page = PdfRenderer(renderer), page_for(options.paper, booklet=options.booklet)
    edition = _Edition(pdf_renderer, book, page, options.booklet)
    pdf, room = edition.whole() if renderer.is_replaced(_TEMPLATE) else edition.by_chapter()
    if options.booklet:
        room |= dict.fromkeys(pad(pdf, page), Room(0))
    fill(pdf, pdf_renderer, page, room)
    title = f"{book.title}: {book.ruleset.name}"
    if options.booklet:
        return finish_pdf(imposed(finish_pdf(pdf, title), page), title, "DuplexFlipShortEdge")
    return finish_pdf(pdf, title, "DuplexFlipLongEdge")


class _Edition:
    """Each way of making it gives the PDF, and how far the text reaches where a chapter ends."""

    def __init__(
        self, pdf_renderer: PdfRenderer, book: Book, page: BookPage, booklet: bool
    ) -> None:
        self._pdf_renderer, self._book, self._page, self._booklet = (
            pdf_renderer,
            book,
            page,
            booklet,
        )
        self._anchors = {
            part: f"part-{chapter.id}-{number}"
            for chapter in book.chapters
            for number, part in enumerate(chapter.walk())
        }
        self._references = References.among(self._anchors)
        self._pictures = {self._anchors[chapter]: chapter.picture for chapter in book.chapters}
        self._pictures["index"] = book.cover.last_picture
        by_id = {part.id: self._anchors[part] for part in reversed(book.parts) if part.id}

        @cache
        def coast() -> CoastMap:
            width, height = page.galley.text_size
            # It shares its page with a chapter's heading, and has a caption.
            size = width, height - page.opener - 6 * pdf_renderer.renderer.theme.least_type
            return CoastMap(pdf_renderer.renderer, book.atlas, players=book.players, size=size)

        self._values = {
            "book": book,
            "booklet": booklet,
            "anchors": self._anchors,
            "prose": lambda part: text_as_html(part.text, by_id) if part.text else Markup(),
            "coast": coast,
            "runs": _runs,
            "folios": {},
            "with_pages": self._references,
        }

    def whole(self) -> tuple[Pdf, dict[int, Room]]:
        """For a project's own template, which knows nothing of pieces."""
        (layout,) = self._lay_out([None], self._page)
        return merge_layout(layout), spare_room(layout, self._pictures)

    def by_chapter(self) -> tuple[Pdf, dict[int, Room]]:
        page, galley = self._page, self._page.galley
        front, *back = self._lay_out(["front", *["back"] * self._booklet], page)
        headed, folios = self._body(front.page_count)
        titles = ["Contents", *(chapter.title for chapter in self._book.chapters), "Index"]
        layout, first = join_layouts([front, *headed, *back]), front.page_count
        margins, down = self._margins(first, titles, headed), page.top - galley.top
        shifts = {
            n: (page.left(n) - galley.inner, down) for n in range(first, first + margins.page_count)
        }
        pdf = Pdf.new()
        with merging_into(pdf, layout.typefaces) as merger:
            merger.append(layout)
            for number, cited in self._cited(layout, folios).items():
                pdf.pages[number].contents_add(b"q\n", prepend=True)
                pdf.pages[number].contents_add(b"\nQ\n")
                overprint(pdf.pages[number], merger.stamp(cited, 0), f"Cited{number}")
            for number, shift in shifts.items():
                move_onto(pdf.pages[number], (page.width, page.height), *shift)
                overprint(
                    pdf.pages[number], merger.stamp(margins, number - first), f"Margins{number}"
                )
        add_links_and_bookmarks(pdf, layout, shifts)
        return pdf, spare_room(layout, self._pictures, down)

    def _body(self, before: int) -> tuple[list[Layout], dict[str, int]]:
        """The contents, chapters and index, and the page of every anchor."""
        galley, references = self._page.galley, self._references
        while True:
            chapters = self._lay_out(
                self._book.chapters, galley, self._chapter_key, with_pages=references
            )
            contents, folios = self._contents(before, chapters)
            if folios["index"] < 10**references.digits:
                (index,) = self._lay_out(["index"], galley, folios=folios)
                return [contents, *chapters, index], folios
            references = replace(references, digits=references.digits + 1)

    def _cited(self, layout: Layout, folios: Mapping[str, int]) -> dict[int, Layout]:
        """For each page that cites others, the numbers to stamp on it."""
        places = defaultdict(list)
        for box in layout.boxes("data-target"):
            number = folios[box.attributes["data-target"][1:]]
            places[box.page].append((box.inner, box.text_style, number))
        each = ({"page": self._page.galley, "folios": own} for own in places.values())
        return dict(
            zip(places, self._pdf_renderer.lay_out_each("book/folios.html.j2", each), strict=True)
        )

    def _contents(self, before: int, chapters: Sequence[Layout]) -> tuple[Layout, dict[str, int]]:
        """With the page of every anchor. How long the contents are changes them all."""
        body, length = join_layouts(chapters), 1
        places = {
            name: first + page
            for first, document in body.number_documents()
            for name, (page, _) in document.anchors.items()
        } | {"index": body.page_count}
        while True:
            folios = {name: before + length + place + 1 for name, place in places.items()}
            (contents,) = self._lay_out(["contents"], self._page.galley, folios=folios)
            if contents.page_count <= length:
                return contents, folios
            length += 1

    def _margins(self, first: int, titles: Sequence[str], layouts: Sequence[Layout]) -> Layout:
        each = []
        for title, layout in zip(titles, layouts, strict=True):
            each.append({"title": title, "first": first + 1, "count": layout.page_count})
            first += layout.page_count
        shared = self._values | {"page": self._page}
        return join_layouts(
            self._pdf_renderer.lay_out_each("book/margins.html.j2", (shared | own for own in each))
        )

    def _lay_out(
        self,
        pieces: Sequence[Any],
        page: BookPage,
        known_by: Callable[[Mapping[str, Any]], Hashable] | None = None,
        **more: Any,
    ) -> list[Layout]:
        wanted: Wanted = "pages" if self._booklet else "tagged pages"
        each = (self._values | {"piece": piece, "page": page} | more for piece in pieces)
        return self._pdf_renderer.lay_out_each(_TEMPLATE, each, wanted, known_by)

    def _chapter_key(self, values: Mapping[str, Any]) -> Hashable:
        """A chapter is the same on both papers."""
        return values["piece"], values["page"], self._booklet, values["with_pages"].digits


def _runs(chapter: Part) -> list[tuple[bool, list[Part]]]:
    """Its parts, in runs that take the whole width and runs that are set in columns."""
    runs = groupby(chapter.parts, lambda part: any(each.kind == "map" for each in part.walk()))
    return [(is_wide, list(parts)) for is_wide, parts in runs]
