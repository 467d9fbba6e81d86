"""Type sizes for names that must fit a fixed space."""

from generator.printing.forms.shaping import Font
from generator.rendering.fonts import Face
from generator.rendering.renderer import Renderer

_LEADING = 1.05
_DROP = 0.15  # Headings sit a little low in their box, to look centred.


class Measure:
    def __init__(self, renderer: Renderer) -> None:
        files = renderer.typefaces.files
        self._heading = Font(files[Face("serif", bold=True)])
        self._label = Font(files[Face("sans")])
        self._least = renderer.theme.least_type

    def heading(self, text: str, width: float, height: float, largest: float) -> float:
        """The largest size at which it fits, on one line if that costs little."""
        words = [self._heading.word(word).width for word in text.split(" ")]
        space, width = self._heading.word(" ").width, width - 1
        on_one_line = min(largest, width / (sum(words) + space * (len(words) - 1) or 1))
        if on_one_line >= max(self._least, largest * 0.78):
            return int(on_one_line * 4) / 4
        size = largest
        while size > self._least:
            lines = _lines(words, space, width / size)
            if max(words) * size <= width and (lines * _LEADING + _DROP) * size <= height:
                return size
            size -= 0.5
        return self._least

    def label(self, choices: list[str], width: float) -> str:
        """The first that fits on one line of the smallest type, if any does."""
        return next((c for c in choices if self._label.word(c).width * self._least < width), "")


def _lines(words: list[float], space: float, width: float) -> int:
    lines, used = 1, -space
    for word in words:
        used += space + word
        if used > width:
            lines, used = lines + 1, word
    return lines
