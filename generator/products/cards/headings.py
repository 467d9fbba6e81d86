"""Type sizes for names that must fit a fixed space."""

from math import ceil
from typing import NamedTuple

from generator.core.visibility import for_templates
from generator.pdf.fonts import Font
from generator.render.fitting import count_lines, shrink_to_fit, type_sizes
from generator.render.fonts import Face
from generator.render.renderer import Renderer

_LEADING = 1.05
_SAFE_WIDTH = 0.975  # Words are measured apart, and kerning beside a space can widen the line.
_DROP = 0.08  # In ems. Capitals look centred when their line is a little low.


@for_templates
class Heading(NamedTuple):
    size: float
    above: float  # The space that centres it,
    beside: float  # and the space on each side that evens out its lines.


@for_templates
class Measure:
    def __init__(self, renderer: Renderer) -> None:
        files = renderer.typefaces.files
        self._heading = Font(files[Face("serif", bold=True)])
        self._label = Font(files[Face("sans")])
        self._least = renderer.theme.least_type

    def heading(self, text: str, width: float, height: float, largest: float) -> Heading:
        """The largest size at which it fits, on one line if that costs little."""
        words = [self._heading.word(word).width for word in text.split(" ")]
        space, width = self._heading.word(" ").width, width * _SAFE_WIDTH
        size = min(largest, width / (sum(words) + space * (len(words) - 1) or 1)) // 0.25 / 4
        if size < max(self._least, largest * 0.78):
            size = largest

        def spare_height(size: float) -> float:
            return height - count_lines(words, space, width / size) * size * _LEADING

        def fits(size: float) -> bool:
            return spare_height(size) >= 0 and max(words) * size <= width

        size = shrink_to_fit(type_sizes(size, self._least, 0.5), fits)
        lines, spare = count_lines(words, space, width / size), spare_height(size)
        narrower = range(ceil(max(words) * size) + 1, int(width), 2) if lines > 1 else ()
        needed = next((w for w in narrower if count_lines(words, space, w / size) == lines), width)
        beside = (width - needed) / 2
        return Heading(size, max(0, min(spare, spare / 2 + size * _DROP)), beside)

    def label(self, choices: list[str], width: float) -> str:
        """The first that fits on one line of the smallest type, if any does."""
        return next((c for c in choices if self._label.word(c).width * self._least < width), "")
