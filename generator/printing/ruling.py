"""Lines to write on."""

from collections.abc import Sequence

from generator.printing.geometry import MM
from generator.printing.pdf import colour_operands
from generator.rendering.themes import Theme, channels

LEAST_SPACING = 6.05 * MM  # A pencil needs 6.


def rule_heights(room: float) -> tuple[float, ...]:
    """Up from the foot of a space this tall, evenly spread."""
    count = int(room / LEAST_SPACING)
    spacing = min(room / (count or 1), 1.2 * LEAST_SPACING)
    return tuple(0.3 + n * spacing for n in range(count))


def draw_rules(heights: Sequence[float], width: float, theme: Theme) -> str:
    """PDF operators, from the space's bottom left corner."""
    lines = "".join(f"0 {y:.2f} m {width:.2f} {y:.2f} l " for y in heights)
    return f"{colour_operands(channels(theme.rule))} RG .5 w {lines}S " if lines else ""
