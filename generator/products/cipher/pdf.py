"""A cipher handout as a PDF."""

from dataclasses import dataclass
from math import ceil

from generator.core.visibility import for_templates
from generator.pdf.editing import finish_pdf, open_pdf
from generator.pdf.merging import write_pdf
from generator.pdf.renderer import PdfRenderer
from generator.products.cipher.encoding import ALPHABET
from generator.products.cipher.handout import Handout
from generator.render.fitting import shrink_to_fit
from generator.render.renderer import Renderer

# In points: the most room that the letters may take inside the frame.
_WIDTH, _HEIGHT = 480, 490
_GROUP_WIDTH, _LINE_HEIGHT = 5.6, 1.8  # In ems.
# Columns, and the share of that room that they may fill, the best first. A short message leaves
# room for working.
_SETTINGS = ((3, 0.5), (4, 0.6), (5, 0.6), (5, 1), (6, 1), (7, 1))


@for_templates
@dataclass(frozen=True)
class Lettering:
    size: float
    leading: float
    columns: int
    column_width: float
    sheets: list[list[str]]  # The groups on each.


def make_handout_pdf(renderer: Renderer, handout: Handout, paper: str) -> bytes:
    layout = PdfRenderer(renderer).lay_out(
        "cipher/handout.html.j2",
        handout=handout,
        lettering=_choose_lettering(handout.groups),
        alphabet=ALPHABET,
        paper=paper,
    )
    with open_pdf(write_pdf(layout)) as pdf:
        # Both sides of one sheet would hand the players the answer.
        return finish_pdf(pdf, handout.title or "Cipher", "Simplex")


def _choose_lettering(groups: list[str]) -> Lettering:
    """Choose the largest letters that suit the message, shared evenly among the fewest sheets."""

    def measure(columns: int) -> tuple[float, int, int]:
        """Return the type's size, the lines that are needed, and the most on a sheet."""
        size = _WIDTH / columns / _GROUP_WIDTH
        return size, ceil(len(groups) / columns), int(_HEIGHT / size / _LINE_HEIGHT)

    def fits(setting: tuple[int, float]) -> bool:
        columns, share = setting
        _, lines, most_lines = measure(columns)
        return lines <= most_lines * share

    columns, _ = shrink_to_fit(_SETTINGS, fits)
    size, lines, most_lines = measure(columns)
    on_each = columns * ceil(lines / ceil(lines / most_lines))
    sheets = [groups[start : start + on_each] for start in range(0, len(groups), on_each)]
    return Lettering(size, size * _LINE_HEIGHT, columns, _WIDTH / columns, sheets)
