"""Portraits drawn straight into a PDF. Each layer is stored once, however many busts share it."""

from functools import lru_cache

from fontTools.pens.basePen import BasePen
from fontTools.svgLib.path import parse_path
from pikepdf import Name, Object, Pdf

from generator.pdf.editing import colour_operands
from generator.render.portraits import CAMEO_TOP, HEIGHT, WIDTH, Bust, Layer, Shape
from generator.render.themes import channels

_Point = tuple[float, float]


class _Pen(BasePen):  # type: ignore[misc]
    def __init__(self) -> None:
        super().__init__()
        self.operators: list[str] = []

    def _moveTo(self, point: _Point) -> None:  # noqa: N802
        self.operators.append("{:.1f} {:.1f} m".format(*point))

    def _lineTo(self, point: _Point) -> None:  # noqa: N802
        self.operators.append("{:.1f} {:.1f} l".format(*point))

    def _curveToOne(self, a: _Point, b: _Point, end: _Point) -> None:  # noqa: N802
        self.operators.append("{:.1f} {:.1f} {:.1f} {:.1f} {:.1f} {:.1f} c".format(*a, *b, *end))

    def _closePath(self) -> None:  # noqa: N802
        self.operators.append("h")


@lru_cache(maxsize=4096)
def _traced(outline: str) -> str:
    pen = _Pen()
    parse_path(outline, pen)
    return " ".join(pen.operators)


def _painted(shape: Shape) -> str:
    paints = ""
    if fills := shape.fill != "none":
        paints += f"{colour_operands(channels(shape.fill))} rg "
    if strokes := shape.stroke != "none":
        paints += f"{colour_operands(channels(shape.stroke))} RG {shape.width:g} w "
    return f"{paints}{_traced(shape.outline)} {'nfSB'[fills + 2 * strokes]}\n"


_CAMEO = _traced(f"M0 {CAMEO_TOP + 50}a50 50 0 0 0 100 0a50 50 0 0 0-100 0z")


class BustPainter:
    def __init__(self, pdf: Pdf, drawings: Object) -> None:
        """`drawings` is the XObject dictionary of the pages that are to show the busts."""
        self._pdf = pdf
        self._drawings = drawings
        self._names: dict[Layer, str] = {}

    def draw(self, bust: Bust, width: float, height: float) -> str:
        """PDF operators, from a box's bottom left corner. A tall bust is cropped to fill it."""
        if bust.is_round:
            scale = min(width, height) / WIDTH
            top = height / 2 + (CAMEO_TOP + WIDTH / 2) * scale
            before, after = "", f"{_CAMEO} W n "
        else:
            scale, top = max(width / WIDTH, height / HEIGHT), height
            before, after = f"0 0 {width:.2f} {height:.2f} re W n ", ""
        left = (width - WIDTH * scale) / 2
        layers = "".join(f"{self._name(layer)} Do " for layer in bust.layers)
        return f"{before}{scale:.4f} 0 0 {-scale:.4f} {left:.2f} {top:.2f} cm {after}{layers}"

    def _name(self, layer: Layer) -> str:
        if layer not in self._names:
            name = self._names[layer] = f"/B{len(self._names)}"
            self._drawings[name] = self._pdf.make_stream(
                f"1 J 1 j\n{''.join(map(_painted, layer))}".encode(),
                Type=Name.XObject,
                Subtype=Name.Form,
                BBox=[0, 0, WIDTH, HEIGHT],
            )
        return self._names[layer]
