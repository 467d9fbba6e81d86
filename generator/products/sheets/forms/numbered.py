"""A slot as numbered lines, each as tall as it needs to be, with boxes to tick."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import accumulate, chain, product, repeat
from math import ceil
from typing import NamedTuple

from markupsafe import escape

from generator.pdf.editing import colour_operands
from generator.pdf.geometry import Rect
from generator.pdf.ruling import LEAST_SPACING
from generator.products.sheets.forms.frames import Slot
from generator.products.sheets.forms.paragraphs import read_paragraphs
from generator.products.sheets.forms.slots import Listing
from generator.products.sheets.forms.typesetting import FieldPart, Typesetter, TypesetText
from generator.render.fitting import list_type_sizes, shrink_to_fit
from generator.render.themes import Theme, parse_colour

MORE = "More on the next page"

_GUTTER = 1.65  # For the number, in ems.
_PADDING = 2.6  # Above and below a text, together.
_COLUMN_GAP = 10.0
_MOST_SPARE = 9.0  # A line grows by no more than this. Beyond it, there are lines with no number.
_TALLEST = LEAST_SPACING + _MOST_SPARE
_BOX, _BOX_STEP = 5.6, 7.0
_ONE_ROW_OF_BOXES = 6


class _Entry(NamedTuple):
    html: str
    boxes: int = 0

    @property
    def boxes_across(self) -> int:
        return self.boxes if self.boxes <= _ONE_ROW_OF_BOXES else ceil(self.boxes / 2)


class _Line(NamedTuple):
    entry: _Entry
    rect: Rect  # From the slot's top left corner.


class NumberedSetter:
    def __init__(self, typesetter: Typesetter, theme: Theme) -> None:
        self._typesetter = typesetter
        self._theme = theme
        self._fitted = lru_cache(maxsize=2048)(self._fit)
        self._height = lru_cache(maxsize=2048)(self._measure)

    def set(
        self, slot: Slot, value: str, listing: Listing, *, fillable: bool
    ) -> tuple[TypesetText, list[FieldPart]]:
        """Set the whole slot, and a field for each line. Short of room, lines keep only names."""
        described = [each.html for each in read_paragraphs(value)]
        found = self._arrange_described(
            slot, list(map(_Entry, described, listing.boxes)), listing.numbered
        )
        size, lines, rest = found or self._arrange_names(slot, listing)
        if not found:
            pairs = zip(listing.names, described, strict=False)
            rest += "".join(html for name, html in pairs if name in listing.kept)
        drawing = marks = html = ""
        missing: list[str] = []
        parts: list[FieldPart] = []
        for number, line in enumerate(lines, 1):
            area = _text_area(line, size)
            setting, height = self._fitted(slot, line.entry.html, area.width, size, area.height)
            missing += setting.missing
            drawing += _centre_drawing(setting.drawing, area, height, slot)
            label = f"<p><strong>{number}</strong></p>" if number <= listing.numbered else ""
            numeral, height = self._fitted(slot, label, _GUTTER * size, size, 2 * size)
            marks += _centre_drawing(numeral.drawing, line.rect, height, slot)
            html += _format_line_html(line, area, label, setting)
            if fillable:
                rect = area._replace(left=slot.rect.left + area.left, top=slot.rect.top + area.top)
                style = replace(slot.style, size=setting.size, down=0.5)
                part = replace(slot, name=f"{slot.name}-{number}", rect=rect, style=style)
                parts.append((part, self._typesetter.set(replace(part, ruled=False), setting.html)))
        marks += self._draw_ruling(lines, slot.rect.height)
        return TypesetText(size, drawing, (), html, "", rest, tuple(missing), marks), parts

    def _fit(
        self, slot: Slot, html: str, width: float, size: float, most: float
    ) -> tuple[TypesetText, float]:
        """Set a text at the top of a box that is as tall as it is, and return that height too."""
        style = replace(slot.style, size=size, down=0)
        box = replace(slot, rect=Rect(0, 0, width, most), style=style, ruled=False)
        setting = self._typesetter.set(box, html)
        height = setting.lines * setting.size * style.leading
        return replace(
            setting, drawing=setting.drawing and _move_drawing(setting.drawing, 0, height - most)
        ), height

    def _measure(self, slot: Slot, entry: _Entry, width: float, size: float) -> float:
        area = _text_area(_Line(entry, Rect(0, 0, width, 0)), size)
        box = replace(slot, rect=area)
        height = self._typesetter.height(box, read_paragraphs(entry.html), size)
        return max(LEAST_SPACING, height + _PADDING)

    def _arrange_described(
        self, slot: Slot, entries: list[_Entry], count: int
    ) -> tuple[float, list[_Line], str] | None:
        """Arrange entries with their descriptions, or return None if those cannot fit.

        Empty lines stand two abreast before the type is made smaller.
        """
        if not entries:
            return None
        empty = [_Entry("")] * (count - len(entries))

        def measure_rows(size: float, across: int) -> list[float]:
            heights = [self._height(slot, each, slot.rect.width, size) for each in entries]
            return heights + [LEAST_SPACING] * ceil(len(empty) / across)

        def fits(setting: tuple[float, int]) -> bool:
            return sum(measure_rows(*setting)) <= slot.rect.height

        sizes = list_type_sizes(slot.style.size, self._theme.least_type, 0.25)
        size, across = shrink_to_fit(product(sizes, (1, 2)), fits)
        if not fits((size, across)):
            return None
        rows = measure_rows(size, across)
        if across == 2:
            return size, _arrange_lines(slot, entries + empty, rows, len(entries)), ""
        hole = slot.rect.height - sum(rows) - _MOST_SPARE * len(rows)
        more = max(0, ceil(hole / _TALLEST))
        rows += [LEAST_SPACING] * more
        return (
            size,
            _arrange_lines(slot, entries + empty + [_Entry("")] * more, rows, len(rows)),
            "",
        )

    def _arrange_names(self, slot: Slot, listing: Listing) -> tuple[float, list[_Line], str]:
        """Arrange the names alone, in one column or two. What is left is for a further page."""
        size, width = slot.style.size, (slot.rect.width - _COLUMN_GAP) / 2
        most = max(1, int(slot.rect.height / max(LEAST_SPACING, size * slot.style.leading)))
        entries = [
            _Entry(f"<p>{escape(name)}</p>", boxes)
            for name, boxes in zip(listing.names, listing.boxes, strict=True)
        ]
        wanted = max(listing.numbered, len(entries), 1)
        across = 1 if wanted <= most else 2
        down = min(most, max(ceil(wanted / across), ceil(slot.rect.height / _TALLEST)))

        def fits(entry: _Entry) -> bool:
            cell = Rect(0, 0, slot.rect.width if across == 1 else width, slot.rect.height / most)
            area = _text_area(_Line(entry, cell), size)
            return not self._fitted(slot, entry.html, area.width, size, area.height)[0].rest

        entries = [each if fits(each) else _Entry(each.html) for each in entries]
        shown = list(filter(fits, entries))
        if len(shown) < len(entries) or len(shown) > down * across:
            shown = [*shown[: down * across - 1], _Entry(f"<p>{MORE}</p>")]
        rest = list(entries)
        placed = shown if shown == entries else shown[:-1]
        for each in placed:
            rest.remove(each)
        lines = list(chain(shown, repeat(_Entry(""), down * across - len(shown))))
        rows = [slot.rect.height / most] * down
        names = ", ".join(each.html.removeprefix("<p>").removesuffix("</p>") for each in rest)
        wide_rows = down if across == 1 else 0
        left_over = f"<p>{names}</p>" if names else ""
        return size, _arrange_lines(slot, lines, rows, wide_rows), left_over

    def _draw_ruling(self, lines: Sequence[_Line], height: float) -> str:
        feet = ((rect, height - rect.bottom + 0.3) for _, rect in lines)
        rules = "".join(f"{r.left:g} {y:.1f} m {r.right:g} {y:.1f} l " for r, y in feet)
        boxes = "".join(
            f"{left:.1f} {height - top - _BOX:.1f} {_BOX} {_BOX} re "
            for line in lines
            for left, top in _place_tick_boxes(line)
        )
        return "".join(
            f"{colour_operands(parse_colour(colour))} RG .5 w {shapes}S "
            for colour, shapes in ((self._theme.rule, rules), (self._theme.ink, boxes))
            if shapes
        )


def _arrange_lines(slot: Slot, entries: list[_Entry], rows: list[float], wide: int) -> list[_Line]:
    """Place the entries.

    The first `wide` rows hold one entry each. Below them, entries run down two columns.
    """
    spare = min(_MOST_SPARE, (slot.rect.height - sum(rows)) / len(rows))
    heights = [int((row + spare) * 10) / 10 for row in rows]
    places = list(zip(accumulate(heights, initial=0.0), heights, strict=False))
    whole = round(slot.rect.width, 1)
    half = round((whole - _COLUMN_GAP) / 2, 1)
    rects = [Rect(0, top, whole, height) for top, height in places[:wide]]
    rects += [Rect(x, top, half, h) for x in (0, whole - half) for top, h in places[wide:]]
    return list(map(_Line, entries, rects))


def _text_area(line: _Line, size: float) -> Rect:
    gutter, across = _GUTTER * size, line.entry.boxes_across
    width = line.rect.width - gutter - (across * _BOX_STEP + 2 if across else 0)
    return line.rect._replace(left=line.rect.left + gutter, width=width)


def _place_tick_boxes(line: _Line) -> Iterator[tuple[float, float]]:
    """Yield the top left corner of each box."""
    count, across = line.entry.boxes, line.entry.boxes_across
    for row, column in (divmod(n, across) for n in range(count)):
        tall = (ceil(count / across) - 1) * _BOX_STEP + _BOX
        left = line.rect.right - across * _BOX_STEP + column * _BOX_STEP + 1
        yield left, line.rect.top + (line.rect.height - tall) / 2 + row * _BOX_STEP


def _move_drawing(drawing: str, right: float, up: float) -> str:
    return f"q 1 0 0 1 {right:.1f} {up:.1f} cm {drawing}Q "


def _centre_drawing(drawing: str, area: Rect, height: float, slot: Slot) -> str:
    """Move a drawing to midway down an area."""
    up = slot.rect.height - area.bottom + (area.height - height) / 2
    return drawing and _move_drawing(drawing, area.left, up)


def _format_line_html(line: _Line, area: Rect, label: str, setting: TypesetText) -> str:
    def at(rect: Rect) -> str:
        return "left:{:.1f}pt;top:{:.1f}pt;width:{:.1f}pt;height:{:.1f}pt".format(*rect)

    boxes = "".join(
        f'<u style="{at(Rect(x, y, _BOX, _BOX))}"></u>' for x, y in _place_tick_boxes(line)
    )
    return (
        f'<div class="entry" style="{at(line.rect)}">{label}</div>'
        f'<div style="{at(area)};font-size:{setting.size:g}pt">{setting.html}</div>{boxes}'
    )
