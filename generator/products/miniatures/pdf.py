"""Figures in rows on the paper. Each is a strip: foot, back, front and foot, folded at the head."""

from collections.abc import Sequence
from dataclasses import dataclass

from generator.core.visibility import for_templates
from generator.pdf.editing import copy_as_stamps, draw_under, finish_pdf
from generator.pdf.geometry import INCH, Rect
from generator.pdf.merging import merge_layout, write_pdf
from generator.pdf.renderer import PdfRenderer
from generator.products.night.planning import Figure
from generator.render.fonts import Face
from generator.render.renderer import Renderer
from generator.render.themes import PAPER_POINTS

WIDTH = INCH  # A square of the battle map.
_PICTURE, _FOOT = 67.0, 28.0
_MARGIN, _INSET = 22.0, 3.0
_NAME_LINES, _LEADING = 2, 1.05
_NOTE_LINES = 3


@for_templates
@dataclass(frozen=True)
class Strip:
    figure: Figure
    label: str
    mark: str  # Its number among its kind, or its initials.
    left: float
    top: float


def make_miniatures_pdf(renderer: Renderer, figures: Sequence[Figure], paper: str) -> bytes:
    size = renderer.theme.least_type
    face = _PICTURE + _NAME_LINES * size * _LEADING + 2
    height, top = 2 * (face + _FOOT), _MARGIN + _NOTE_LINES * size * 1.2 + 8
    page_width, page_height = PAPER_POINTS[paper]
    across = int((page_width - 2 * _MARGIN) // WIDTH)
    down = int((page_height - top - _MARGIN) // height)
    left = (page_width - across * WIDTH) / 2

    pages: list[list[Strip]] = []
    each_one = [(figure, n) for figure in figures for n in range(1, figure.number + 1)]
    for index, (figure, number) in enumerate(each_one):
        row, column = divmod(index % (across * down), across)
        if not (row or column):
            pages.append([])
        mark = str(number) if figure.number > 1 else figure.initial
        label = _shorten_name(renderer, figure.name)
        pages[-1].append(Strip(figure, label, mark, left + column * WIDTH, top + row * height))
    pdf_renderer = PdfRenderer(renderer)
    layout = pdf_renderer.lay_out(
        "miniatures/sheets.html.j2",
        pages=pages,
        paper=paper,
        width=WIDTH,
        face=face,
        foot=_FOOT,
        picture=_PICTURE,
        inset=_INSET,
        leading=_LEADING,
        margins=(left, _MARGIN),
    )
    # Each picture is drawn once, front and back, however many figures show it.
    looks = {each.picture: each for each in figures}
    drawings = pdf_renderer.lay_out(
        "miniatures/pictures.html.j2",
        figures=list(looks.values()),
        width=WIDTH,
        picture=_PICTURE,
    )
    with merge_layout(layout) as pdf:
        drawn = dict(zip(looks, copy_as_stamps(write_pdf(drawings), pdf), strict=True))
        for page, strips in enumerate(pages):
            for strip in strips:
                place = Rect(strip.left, strip.top + height / 2 - _PICTURE, WIDTH, 2 * _PICTURE)
                draw_under(pdf, page, drawn[strip.figure.picture], place)
        return finish_pdf(pdf, "Miniatures", "Simplex")


def _shorten_name(renderer: Renderer, name: str) -> str:
    """Keep as many of a name's words as fit or, failing that, as many of its letters."""
    typefaces, bold = renderer.typefaces, Face("sans", bold=True)
    ems = (WIDTH - 2 * _INSET) / renderer.theme.least_type

    def fits(text: str) -> bool:
        widest = max(typefaces.word_widths(bold, text), default=0)
        return widest <= ems and typefaces.count_lines(((bold, text),), ems) <= _NAME_LINES

    words = name.split() or [""]
    shorter = [" ".join(words[:count]).rstrip(",") for count in range(min(8, len(words)), 0, -1)]
    shorter += [f"{words[0][:count]}…" for count in range(min(20, len(words[0])), 0, -1)]
    return next(filter(fits, shorter), "")
