"""The colours and least type size of each theme, and the size of each paper."""

from dataclasses import dataclass

from generator.core.settings import Colours
from generator.core.visibility import for_templates

WHITE = "#ffffff"
PAPER_POINTS = {"letter": (612.0, 792.0), "a4": (595.276, 841.89)}


@for_templates
@dataclass(frozen=True)
class Theme:
    name: str
    ink: str
    accent: str
    chaos: str
    tint: str  # Behind table rows and panels.
    quiet: str  # Labels.
    rule: str  # Lines to write on.
    least_type: float  # In points.

    @property
    def fills(self) -> bool:
        return self.name != "ink"


def make_theme(name: str, colours: Colours) -> Theme:
    if name == "ink":
        return Theme(name, "#000000", "#000000", "#000000", WHITE, "#000000", "#777777", 8)
    return Theme(
        name,
        colours.ink,
        colours.accent,
        colours.chaos,
        tint=lighten_colour(colours.accent, 0.9),
        quiet=colours.ink if name == "large" else lighten_colour(colours.ink, 0.25),
        rule=lighten_colour(colours.accent, 0.58),
        least_type=12 if name == "large" else 8,
    )


def parse_colour(colour: str) -> tuple[float, ...]:
    return tuple(byte / 255 for byte in bytes.fromhex(colour[1:]))


def lighten_colour(colour: str, white: float) -> str:
    return "#" + bytes(round(255 * (c + (1 - c) * white)) for c in parse_colour(colour)).hex()
