"""Half-size pages, two to a side, in the order that folds into a booklet."""

from pikepdf import Dictionary, Pdf

from generator.pdf.editing import add_page, copy_as_stamps
from generator.products.book.page import BookPage


def sides(count: int) -> list[tuple[int, int]]:
    """The left and right page of each side of paper, from 0. `count` is a multiple of four."""
    pairs = [(count - 1 - side, side) for side in range(count // 2)]
    return [pair[::-1] if side % 2 else pair for side, pair in enumerate(pairs)]


def pad(pdf: Pdf, page: BookPage) -> range:
    """Fill the last sheet with empty pages, before the back cover. Returns their places."""
    back = len(pdf.pages) - 1
    added = range(back, back + -len(pdf.pages) % 4)
    for _ in added:
        empty = add_page(pdf, (page.width, page.height), b"", Dictionary())
        del pdf.pages[-1]
        pdf.pages.insert(back, empty)
    return added


def imposed(pages_pdf: bytes, page: BookPage) -> Pdf:
    booklet = Pdf.new()
    pages = copy_as_stamps(pages_pdf, booklet)
    drawing = f"q /Left Do Q q 1 0 0 1 {page.width:.3f} 0 cm /Right Do Q".encode()
    for left, right in sides(len(pages)):
        pair = Dictionary(Left=pages[left], Right=pages[right])
        add_page(booklet, (2 * page.width, page.height), drawing, Dictionary(XObject=pair))
    return booklet
