"""Merge laid-out documents into one PDF, which embeds each font once.

A chapter is set on a page that is neither left nor right; its numbers are stamped afterwards.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any
from urllib.parse import unquote

import pikepdf
from pikepdf import Array, Dictionary, Name, OutlineItem, Pdf

from generator.pdf.editing import open_pdf, save_pdf
from generator.pdf.fonts import Font
from generator.pdf.layout import ELSEWHERE, FontUse, LaidOutDocument, Layout
from generator.render.fonts import Typefaces


class PdfMerger:
    def __init__(self, pdf: Pdf, typefaces: Typefaces) -> None:
        self._pdf = pdf
        self._typefaces = typefaces
        self._sources: dict[int, tuple[LaidOutDocument, Pdf]] = {}  # Kept open until it is saved.
        self._stamps: dict[tuple[bytes, int], pikepdf.Object] = {}
        self._fonts: dict[tuple[str, str], tuple[FontUse, Font, list[tuple[Any, str]]]] = {}

    def stamp(self, layout: Layout, page: int) -> pikepdf.Object:
        """Return one page as an object that the PDF can draw many times and store once."""
        first, document = next(
            (n, p) for n, p in layout.number_documents() if page < n + p.page_count
        )
        key = document.pdf, page - first
        if key not in self._stamps:
            self._stamps[key] = stamp = self._pdf.copy_foreign(
                self._make_stamps(document)[page - first]
            )
            self._note_fonts(document, stamp.Resources)
        return self._stamps[key]

    def append(self, layout: Layout) -> None:
        """Add a layout's pages, with their tags and links."""
        for document in layout.documents:
            source, first = open_pdf(document.pdf), len(self._pdf.pages)
            self._sources[id(source)] = document, source
            for page in source.pages:
                self._pdf.pages.append(page)
            self._note_fonts(document, self._pdf.pages[first].Resources)
            if tree := source.Root.get("/StructTreeRoot"):
                self._merge_tags(self._pdf.copy_foreign(tree), first)

    def embed_fonts(self) -> None:
        for use, font, users in self._fonts.values():
            embedded = font.embed(self._pdf)
            glyph_font = embedded.DescendantFonts[0]
            descriptor = glyph_font.FontDescriptor
            name = Name(f"{str(embedded.BaseFont)[:8]}{use.name}")
            embedded.BaseFont = glyph_font.BaseFont = descriptor.FontName = name
            descriptor.Ascent, descriptor.Descent = use.ascent, use.descent
            for fonts, key in users:
                fonts[f"/{key}"] = embedded

    def _make_stamps(self, document: LaidOutDocument) -> list[pikepdf.Object]:
        """Return each page as a form XObject. A build merges one document into several editions."""
        if "forms" not in vars(document):
            source = open_pdf(document.pdf)
            vars(document)["forms"] = source, [page.as_form_xobject() for page in source.pages]
        source, forms = vars(document)["forms"]
        self._sources[id(source)] = document, source
        return list(forms)

    def _note_fonts(self, document: LaidOutDocument, resources: pikepdf.Object) -> None:
        """Note the fonts to embed. All of a document's pages share one dictionary of them."""
        for key, use in document.fonts.items():
            name = use.face.name, use.name
            if name not in self._fonts:
                self._fonts[name] = use, Font(self._typefaces.files[use.face]), []
            _, font, users = self._fonts[name]
            font.remember(use.glyphs)
            users.append((resources.Font, key))

    def _merge_tags(self, tree: pikepdf.Object, first_page: int) -> None:
        """Add a document's tags to the PDF's, and renumber what leads back to them."""
        root = self._pdf.Root
        if "/StructTreeRoot" not in root:
            root.StructTreeRoot, root.MarkInfo = tree, Dictionary(Marked=True)
            return
        document, numbers = root.StructTreeRoot.K[0], root.StructTreeRoot.ParentTree.Nums
        taken = len(numbers) // 2
        for element in _list_items(tree.K[0].K):
            element.P = document
            document.K.append(element)
        own = _list_items(tree.ParentTree.Nums)
        for number, parents in zip(own[::2], own[1::2], strict=True):
            numbers.extend([number + taken, parents])
        for page in self._pdf.pages[first_page:]:
            page.obj.StructParents += taken
            for link in _list_items(page.obj.get("/Annots")):
                link.StructParent += taken


@contextmanager
def open_merger(pdf: Pdf, typefaces: Typefaces) -> Iterator[PdfMerger]:
    """Give a merger for a PDF, and embed the fonts when it is done."""
    merger = PdfMerger(pdf, typefaces)
    yield merger
    merger.embed_fonts()


def merge_layout(layout: Layout) -> Pdf:
    """Make a new PDF of a layout, with its links and bookmarks."""
    pdf = Pdf.new()
    with open_merger(pdf, layout.typefaces) as merger:
        merger.append(layout)
    add_links_and_bookmarks(pdf, layout)
    return pdf


def write_pdf(layout: Layout) -> bytes:
    """Return a layout as the bytes of a PDF."""
    return save_pdf(merge_layout(layout))


def add_links_and_bookmarks(
    pdf: Pdf, layout: Layout, shifts: dict[int, tuple[float, float]] | None = None
) -> None:
    """Point links at their targets, and add bookmarks.

    `shifts` says how far right and down a page has moved.
    """

    def place(page: int, point: tuple[float, float]) -> Array:
        sheet, (right, down) = pdf.pages[page], (shifts or {}).get(page, (0, 0))
        top = float(sheet.mediabox[3]) - point[1] - down
        return Array([sheet.obj, Name.XYZ, round(point[0] + right, 2), round(top, 2), 0])

    anchors = {
        name: (first + page, point)
        for first, document in reversed(list(layout.number_documents()))
        for name, (page, point) in document.anchors.items()
    }
    for page in pdf.pages:
        for link in _list_items(page.obj.get("/Annots")):
            address = str(link.A.URI) if "/A" in link else ELSEWHERE + str(link.get("/Dest"))
            if address.startswith(ELSEWHERE):
                if "/A" in link:
                    del link["/A"]
                if target := anchors.get(unquote(address.removeprefix(ELSEWHERE))):
                    link.Dest = place(*target)
    marks = [
        (first, mark)
        for first, document in layout.number_documents()
        for mark in document.bookmarks
    ]
    if marks:
        with pdf.open_outline() as outline:
            above: list[tuple[int, Any]] = [(0, outline.root)]
            for first, mark in marks:
                item = OutlineItem(mark.label, place(first + mark.page, mark.point))
                item.is_closed = mark.is_closed
                above = [each for each in above if each[0] < mark.level]
                above[-1][1].append(item)
                above.append((mark.level, item.children))


def _list_items(array: Any) -> list[Any]:
    return [] if array is None else list(array)
