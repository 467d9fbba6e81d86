"""Laid-out pages as stamps: each is stored once, and drawn wherever it is wanted."""

from collections.abc import Sequence

from pikepdf import Dictionary, Pdf

from generator.pdf.geometry import Rect
from generator.pdf.layout import Layout
from generator.pdf.merging import merging_into
from generator.products.cards.imposition import Extent, Spot


class Stamps:
    def __init__(self) -> None:
        self._pages: list[tuple[Layout, int]] = []

    def add(self, layout: Layout, page: int) -> str:
        """Returns the PDF operators that draw the page."""
        self._pages.append((layout, page))
        return f"/P{len(self._pages) - 1} Do "

    def add_all(self, layout: Layout) -> list[str]:
        return [self.add(layout, page) for page in range(layout.page_count)]

    def copy_into(self, pdf: Pdf) -> dict[str, object]:
        with merging_into(pdf, self._pages[0][0].typefaces) as merger:
            return {f"/P{n}": merger.stamp(*page) for n, page in enumerate(self._pages)}


def select_resources(stamps: dict[str, object], drawing: str) -> Dictionary:
    """Return just the stamps that a drawing uses, so that a printer loads no others."""
    return Dictionary(XObject=Dictionary({w: stamps[w] for w in drawing.split() if w in stamps}))


def place_drawing(drawing: str, spot: Spot, page: Extent, scale: float = 1) -> str:
    rect = spot.rect
    top, bottom = page[1] - rect.top, page[1] - rect.bottom
    matrix = {
        0: (scale, 0, 0, scale, rect.left, bottom),
        90: (0, -scale, scale, 0, rect.left, top),
        180: (-scale, 0, 0, -scale, rect.right, top),
        270: (0, scale, -scale, 0, rect.right, bottom),
    }[spot.turn]
    return f"q {format_operands(matrix)} cm {drawing}Q\n"


def clip_drawing(drawing: str, rect: Rect, page: Extent) -> str:
    window = format_operands((rect.left, page[1] - rect.bottom, rect.width, rect.height))
    return f"q {window} re W n {drawing}Q\n"


def format_operands(numbers: Sequence[float]) -> str:
    return " ".join(f"{round(number, 3):g}" for number in numbers)
