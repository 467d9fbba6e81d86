"""The sizes of cards, and how a card's height is shared out."""

from dataclasses import dataclass
from typing import NamedTuple

from generator.model.card_options import Size
from generator.printing.geometry import INCH

BLEED = INCH / 8
TENT_FACE = (7 * INCH, 2.25 * INCH)
PATTERN_ROW = 10.0  # The height of one row of a deck's pattern.

# Inches, then the type sizes to try: the first two only where they leave room for a picture.
_SIZES = {
    "poker": (2.5, 3.5, (11, 10, 9.5, 9, 8.5, 8)),
    "tarot": (2.75, 4.75, (13, 11, 10, 9, 8.5, 8)),
    "index": (3, 5, (14, 12, 11, 10, 9, 8)),
}
_USUAL_TYPE = 9


class Step(NamedTuple):
    type_size: float
    picture: float  # The height that must be left over.


@dataclass(frozen=True)
class Shape:
    """From the top: edge, heading, one row of pattern, picture if there is room, text and foot."""

    size: Size
    least_type: float
    bleed: float = 0

    edge = 8.0  # From the cut to the frame.
    padding = 5.0  # From the frame to the text.
    row = PATTERN_ROW
    least_medal = 5 * PATTERN_ROW

    @property
    def width(self) -> float:
        return _SIZES[self.size][0] * INCH

    @property
    def height(self) -> float:
        return _SIZES[self.size][1] * INCH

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
        pictures = (self.least_medal + 2 * self.row, self.least_medal, 0, 0, 0, 0)
        steps = map(Step, _SIZES[self.size][2], pictures)
        return [*(s for s in steps if s.type_size > self.least_type), Step(self.least_type, 0)]

    @property
    def continued_type(self) -> float:
        """A text that needs a second card anyway is not squeezed."""
        return max(_USUAL_TYPE, self.least_type)

    def picture(self, text_height: float) -> float:
        """Whole rows of pattern, in what the text leaves."""
        return max(0, min(self.room - text_height, self.room * 0.58) // self.row * self.row)
