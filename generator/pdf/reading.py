"""Read a finished PDF's pages, as pictures or as words."""

import io
from collections.abc import Iterable, Iterator
from threading import RLock
from typing import NamedTuple

import pypdfium2  # type: ignore[import-untyped]
from PIL import Image

_POINTS_PER_INCH = 72
_PDFIUM = RLock()  # It may be called from only one thread at a time, even for different files.


def page_sizes(pdf: bytes) -> list[tuple[float, float]]:
    """Return each page's width and height in points."""
    with _PDFIUM, pypdfium2.PdfDocument(pdf) as document:
        return [document.get_page_size(index) for index in range(len(document))]


def page_images(
    pdf: bytes, dpi: float, pages: Iterable[int] | None = None, *, transparent: bool = False
) -> Iterator[Image.Image]:
    """Draw every page, or those with these indexes, from 0. What is typed in a form is shown."""
    if pages is None:
        pages = range(len(page_sizes(pdf)))
    for index in pages:
        with _PDFIUM, pypdfium2.PdfDocument(pdf) as document:
            document.init_forms()
            if document.formenv:
                pypdfium2.raw.FPDF_SetFormFieldHighlightAlpha(document.formenv, 0)
            page = document[index]
            # PDFium rounds up, so that 792 points at 150 dpi could come to 1,651 pixels.
            scale = dpi / _POINTS_PER_INCH * (1 - 1e-6)
            bitmap = page.render(scale=scale, fill_color=(255, 255, 255, 0 if transparent else 255))
            image = bitmap.to_pil().convert("RGBA" if transparent else "RGB")
            bitmap.close()
        yield image


def render_page_pictures(
    pdf: bytes, dpi: float, pages: Iterable[int] | None = None, *, transparent: bool = False
) -> list[bytes]:
    """Draw pages as PNG files that know their size on paper."""
    return [encode_png(each, dpi) for each in page_images(pdf, dpi, pages, transparent=transparent)]


def encode_png(image: Image.Image, dpi: float) -> bytes:
    file = io.BytesIO()
    image.save(file, "PNG", dpi=(dpi, dpi))
    return file.getvalue()


class PageWords(NamedTuple):
    heading: str  # The outermost bookmark that it lies under.
    words: str


def read_pages(data: bytes) -> list[PageWords]:
    with _PDFIUM, pypdfium2.PdfDocument(data) as document:
        starts = {}
        for mark in document.get_toc():
            place = mark.get_dest()
            if place and not mark.level:
                starts[place.get_index()] = mark.get_title()
        pages, heading = [], ""
        for index, page in enumerate(document):
            heading = starts.get(index, heading)
            pages.append(PageWords(heading, page.get_textpage().get_text_range()))
    return pages
