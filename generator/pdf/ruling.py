"""Lines to write on."""

from collections.abc import Sequence

from pikepdf import Pdf

from generator.pdf.editing import colour_operands
from generator.pdf.geometry import MM
from generator.pdf.layout import Layout
from generator.render.themes import Theme, parse_colour

LEAST_SPACING = 6.05 * MM  # A pencil needs 6.


def rule_spacing(room: float) -> float:
    return min(room / (int(room / LEAST_SPACING) or 1), 1.2 * LEAST_SPACING)


def rule_heights(room: float) -> tuple[float, ...]:
    """Return the heights of evenly spread lines, up from the foot of a space this tall."""
    return tuple(0.3 + n * rule_spacing(room) for n in range(int(room / LEAST_SPACING)))


def draw_rules(heights: Sequence[float], width: float, theme: Theme) -> str:
    """Return PDF operators that draw the lines, from the space's bottom left corner."""
    lines = "".join(f"0 {y:.2f} m {width:.2f} {y:.2f} l " for y in heights)
    return f"{colour_operands(parse_colour(theme.rule))} RG .5 w {lines}S " if lines else ""


def rule_rest_of_pages(pdf: Pdf, layout: Layout, theme: Theme, foot: float = 0) -> None:
    """Fill the page below each `data-rule-below` heading. With no `foot`, margins are equal."""
    for box in layout.boxes("data-rule-below"):
        page, heading = pdf.pages[box.page], box.outer
        left, bottom = heading.left, foot or heading.left
        room = float(page.mediabox[3]) - heading.bottom - bottom
        lines = draw_rules(rule_heights(room), heading.width, theme)
        page.contents_add(f"q 1 0 0 1 {left} {bottom} cm {lines}Q ".encode(), prepend=True)
