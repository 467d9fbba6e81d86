"""A map's key numbers as outlines, so that its file looks the same wherever it is opened."""

from collections.abc import Iterable
from dataclasses import dataclass

import uharfbuzz as hb
from fontTools.pens.svgPathPen import SVGPathPen
from fontTools.pens.transformPen import TransformPen

from generator.core.visibility import for_templates
from generator.render.fonts import Face, Typefaces, shape_text

_DIGIT_HEIGHT = 0.62  # In ems.


@for_templates
@dataclass(frozen=True)
class Pin:
    """Measured in squares. The outline is centred on 0, 0, in thousandths of `size`."""

    number: int
    at: complex
    size: float
    outline: str


def make_pins(typefaces: Typefaces, keyed: Iterable[tuple[int, complex]], size: float) -> list[Pin]:
    return [Pin(number, at, size, _trace_digits(typefaces, str(number))) for number, at in keyed]


def _trace_digits(typefaces: Typefaces, digits: str) -> str:
    font = hb.Font(hb.Face(typefaces.files[Face("sans", bold=True)]))
    glyphs, scale = shape_text(digits, font, ligatures=False), 1000 / font.face.upem
    pen = SVGPathPen(None, ntos=lambda value: str(round(value)))
    left = -sum(place.x_advance for place in glyphs.glyph_positions) / 2
    for glyph, place in zip(glyphs.glyph_infos, glyphs.glyph_positions, strict=True):
        moved = TransformPen(pen, (scale, 0, 0, -scale, left * scale, _DIGIT_HEIGHT * 500))
        font.draw_glyph_with_pen(glyph.codepoint, moved)
        left += place.x_advance
    return str(pen.getCommands())
