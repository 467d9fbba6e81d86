"""The sizes of cards, and how a card's height is shared out."""

from dataclasses import dataclass
from typing import NamedTuple

from generator.core.visibility import for_templates
from generator.pdf.geometry import INCH
from generator.products.cards.options import Size

BLEED = INCH / 8
TENT_FACE = (7 * INCH, 2.25 * INCH)
PATTERN_ROW = 10.0  # The height of one row of a deck's pattern.

_INCHES = {"poker": (2.5, 3.5), "tarot": (2.75, 4.75), "index": (3, 5)}
# The type sizes to try, in order: first under a picture of 7, 5 and 4 rows, then alone.
_PICTURE_ROWS = (7, 5, 4)
_TYPE_SIZES = {
    "poker": ((11, 10, 9.5), (10.5, 9.5, 9, 8.5)),
    "tarot": ((13, 11, 10), (11, 10, 9, 8.5)),
    "index": ((14, 12, 11), (12, 11, 10, 9)),
}
_USUAL_TYPE = 9
_INSETS = {"monster": 58.0}


@for_templates
class Step(NamedTuple):
    type_size: float
    picture: float  # The height that must be left over.


@for_templates
@dataclass(frozen=True)
class Shape:
    """From the top: edge, heading, one row of pattern, picture if there is room, text and foot."""

    size: Size
    least_type: float
    bleed: float = 0

    edge = 8.0  # From the cut to the frame.
    padding = 5.0  # From the frame to the text.
    row = PATTERN_ROW

    @property
    def width(self) -> float:
        return _INCHES[self.size][0] * INCH

    @property
    def height(self) -> float:
        return _INCHES[self.size][1] * INCH

    @property
    def page(self) -> tuple[float, float]:
        return self.width + 2 * self.bleed, self.height + 2 * self.bleed

    @property
    def heading(self) -> float:
        return round(self.width / 6)

    @property
    def foot(self) -> float:
        return self.least_type + 6

    @property
    def text_width(self) -> float:
        return self.width - 2 * (self.edge + self.padding)

    @property
    def room(self) -> float:
        """The height that picture and text share."""
        return self.height - 2 * self.edge - self.heading - self.row - self.foot - self.padding

    @property
    def steps(self) -> list[Step]:
        pictured, alone = _TYPE_SIZES[self.size]
        steps = [Step(size, n * self.row) for size, n in zip(pictured, _PICTURE_ROWS, strict=True)]
        steps += [Step(size, 0) for size in alone]
        return [*(s for s in steps if s.type_size > self.least_type), Step(self.least_type, 0)]

    @property
    def continued_type(self) -> float:
        """A text that needs a second card anyway is not squeezed."""
        return max(_USUAL_TYPE, self.least_type)

    def inset(self, kind: str) -> float:
        """Return the side of a picture that the text runs round, where a band would not fit."""
        is_tight = self.size == "poker" and self.least_type < _USUAL_TYPE
        return _INSETS.get(kind, 0) if is_tight else 0

    def picture(self, text_height: float) -> float:
        """Return the picture's height: whole rows of pattern, in what the text leaves."""
        spare = min(self.room - text_height, self.room * 0.58) // self.row * self.row
        return spare if spare >= min(_PICTURE_ROWS) * self.row else 0
