"""A handout laid out as a prop, in the largest hand that keeps it to one sheet."""

from functools import cache

from generator.core.dice.roller import Roller
from generator.pdf.layout import Layout
from generator.pdf.renderer import PdfRenderer
from generator.products.handout.reading import Handout
from generator.render.fitting import shrink_to_fit

_TEMPLATE = "handout/page.html.j2"
_SIZES = {
    "letter": (19, 17, 15, 13.5, 12),
    "notice": (32, 27, 23, 20, 17, 14, 12),
    "journal": (20, 18, 16, 14, 12),
}
_SIZE_OF_A_LONG_ONE = 14
_MOST_ON_A_SHEET = 520_000  # Letters, times the square of their size. No more could ever fit.


def lay_out_handout(pdf_renderer: PdfRenderer, handout: Handout, paper: str) -> Layout:
    roller = Roller("handout", handout.id)
    values = {"handout": handout, "paper": paper, "wear": [roller.fraction() for _ in range(400)]}
    letters = sum(len((line.block or line.words).markdown) for line in handout.shown)

    @cache
    def measure(size: float) -> Layout:
        trial = values | {"size": size, "height": 0}
        return pdf_renderer.lay_out_each(_TEMPLATE, [trial], "measurements")[0]

    def fits(size: float) -> bool:
        return letters * size**2 < _MOST_ON_A_SHEET and measure(size).page_count == 1

    size = shrink_to_fit(_SIZES[handout.style], fits)
    if not fits(size):
        return pdf_renderer.lay_out(_TEMPLATE, **values, size=_SIZE_OF_A_LONG_ONE, height=0)
    height = measure(size).boxes("data-words")[0].outer.height
    return pdf_renderer.lay_out(_TEMPLATE, **values, size=size, height=height)
