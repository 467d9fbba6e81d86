"""The measurements of a page of the book, in points."""

from dataclasses import dataclass

from generator.core.visibility import for_templates
from generator.render.themes import PAPER_POINTS

_TEXT_SIZE = 504, 684  # On either paper, so that a chapter is laid out once for both.
_GALLEY_MARGIN = 30


@for_templates
@dataclass(frozen=True)
class BookPage:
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

    @property
    def galley(self) -> "BookPage":
        """The same room for text, on no particular paper and neither left nor right."""
        width, height = (round(side, 2) + 2 * _GALLEY_MARGIN for side in self.text_size)
        return BookPage(width, height, *(_GALLEY_MARGIN,) * 4, self.opener)

    def left(self, index: int) -> float:
        """Return the left margin. The cover, at 0, is a right-hand page."""
        return self.outer if index % 2 else self.inner


def measure_page(paper: str, *, booklet: bool) -> BookPage:
    short, long = PAPER_POINTS[paper]
    if booklet:
        return BookPage(long / 2, short, inner=36, outer=32, top=46, bottom=44, opener=78)
    across = (short - _TEXT_SIZE[0]) / 2
    down = (long - _TEXT_SIZE[1]) / 2
    return BookPage(short, long, across + 5, across - 5, down + 2, down - 2, opener=96)
