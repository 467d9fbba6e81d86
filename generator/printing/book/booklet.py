"""Half-size pages, two to a side, in the order that folds into a booklet."""

from pikepdf import Dictionary, Pdf

from generator.printing.pdf import add_page, stamps


def sides(count: int) -> list[tuple[int, int]]:
    """The left and right page of each side of paper, from 0. `count` is a multiple of four."""
    pairs = [(count - 1 - side, side) for side in range(count // 2)]
    return [pair[::-1] if side % 2 else pair for side, pair in enumerate(pairs)]


def imposed(pages_pdf: bytes, sheet: tuple[float, float]) -> Pdf:
    """The PDF ends with a page for notes, repeated here to fill the last sheet, and the back."""
    booklet = Pdf.new()
    *pages, notes, back = stamps(pages_pdf, booklet)
    pages += [*[notes] * (-(len(pages) + 1) % 4), back]
    drawing = f"q /Left Do Q q 1 0 0 1 {sheet[0] / 2:.3f} 0 cm /Right Do Q".encode()
    for left, right in sides(len(pages)):
        pair = Dictionary(Left=pages[left], Right=pages[right])
        add_page(booklet, sheet, drawing, Dictionary(XObject=pair))
    return booklet
