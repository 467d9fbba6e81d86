"""The choices for a screen."""

import re
from dataclasses import dataclass
from typing import Annotated, Literal

from pydantic import PlainSerializer, PlainValidator

from generator.core.flags import Flag
from generator.core.options import DocumentFormat
from generator.core.settings import AnyCase
from generator.core.visibility import for_templates
from generator.game.options import PrintOptions
from generator.pdf.geometry import CM, INCH, MM

Side = Literal["gm", "players"]

_POINTS = {"in": INCH, "cm": CM, "mm": MM}
_LENGTH = r"([0-9]{1,4}(?:[.,][0-9]{1,4})?)"
_SIZE = re.compile(rf"{_LENGTH}(in|cm|mm)?[x×]{_LENGTH}(in|cm|mm)")
_NAMED_SIZES = {"mini": "4x6in"}
_LEAST_SIDE = 2 * INCH
_SMALL_AREA = 5 * INCH * 7 * INCH


@for_templates
@dataclass(frozen=True)
class PanelSize:
    name: str
    points: tuple[float, float] | None = None  # None is the whole sheet.

    @property
    def is_small(self) -> bool:
        return self.points is not None and self.points[0] * self.points[1] < _SMALL_AREA

    def __str__(self) -> str:
        return self.name


def parse_panel_size(value: object) -> PanelSize:
    name = re.sub(r'inch(es)?|["”]', "in", "".join(str(value).lower().split()))
    if name in ("portrait", "landscape"):
        return PanelSize(name)
    match = _SIZE.fullmatch(_NAMED_SIZES.get(name, name))
    if not match:
        raise ValueError(
            f"“{str(value)[:40]}” is not a panel size; "
            "use portrait, landscape, mini, or a size like 7x9in or 148x210mm"
        )
    width = float(match[1].replace(",", ".")) * _POINTS[match[2] or match[4]]
    height = float(match[3].replace(",", ".")) * _POINTS[match[4]]
    if min(width, height) < _LEAST_SIDE:
        raise ValueError(f"a panel of {name} is too small; make each side 2in (51mm) or more")
    return PanelSize(name, (width, height))


class ScreenOptions(PrintOptions):
    panel: Annotated[
        PanelSize,
        PlainValidator(parse_panel_size),
        PlainSerializer(str),
        Flag(
            "The whole sheet, 4 by 6 inches, or a size like 7x9in or 148x210mm.",
            "portrait|landscape|mini|WxH",
        ),
    ] = PanelSize("portrait")
    side: Annotated[
        Literal["gm", "players", "both"], AnyCase, Flag("Which side of the screen; by default, gm.")
    ] = "gm"
    roster: Annotated[str, Flag("Add a panel for the party in this .json file.", "FILE")] = ""
    format: DocumentFormat = "pdf"

    @property
    def sides(self) -> tuple[Side, ...]:
        return ("gm", "players") if self.side == "both" else (self.side,)
