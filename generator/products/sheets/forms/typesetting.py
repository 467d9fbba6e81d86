"""Set a value in its slot: broken into lines, shrunk if need be, and never clipped."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import cache, lru_cache, partial
from itertools import groupby

from generator.core.visibility import for_templates
from generator.pdf.editing import colour_operands
from generator.pdf.fonts import Font
from generator.pdf.geometry import Rect
from generator.pdf.layout import Pen
from generator.pdf.ruling import draw_rules, rule_heights, rule_spacing
from generator.products.sheets.forms.frames import Slot
from generator.products.sheets.forms.paragraphs import (
    Direction,
    Paragraph,
    Run,
    read_paragraphs,
    reorder_line,
    split_by_direction,
)
from generator.render.fitting import (
    LineBreaker,
    Piece,
    list_type_sizes,
    measure_line,
    shrink_to_fit,
)
from generator.render.fonts import Face, Typefaces
from generator.render.themes import Theme

_CONTINUED = read_paragraphs("<p><i>Continued on the next page.</i></p>")
_PIECES = re.compile(r"[ \t\n]+|[^ \t\n]+")
_RISE = re.compile(r"\^(-?\d+)\^")
_SLACK = 0.01
_CASES: dict[str, Callable[[str], str]] = {
    "uppercase": str.upper,
    "lowercase": str.lower,
    "capitalize": lambda word: word[:1].upper() + word[1:],
}
_STROKE_HEIGHTS = {"underline": -0.14, "line-through": 0.24, "overline": 0.78}  # In ems.
_STROKE_WEIGHT = 0.05


_Word = tuple[Pen, str, Direction | None]  # The string is its glyphs.
_Line = list[Piece[_Word]]  # In the order of reading. Lengths are in ems.


@for_templates
@dataclass(frozen=True)
class TypesetText:
    size: float
    drawing: str  # PDF operators, from the slot's bottom left corner.
    rules: tuple[float, ...]  # Heights of the writing lines.
    html: str  # What was set,
    text: str
    rest: str  # and the HTML that there was no room for.
    missing: tuple[str, ...]  # Characters with no glyph.
    ruling: str = ""  # The operators that draw the writing lines.
    lines: int = 0


class Typesetter:
    def __init__(self, typefaces: Typefaces, theme: Theme) -> None:
        self._typefaces = typefaces
        self._theme = theme
        self.fonts: dict[Face, Font] = {}
        self.set = lru_cache(maxsize=2048)(self._set)

    def font(self, face: Face) -> Font:
        if face not in self.fonts:
            self.fonts[face] = Font(self._typefaces.files[face])
        return self.fonts[face]

    def _set(self, slot: Slot, value: str) -> TypesetText:
        paragraphs = read_paragraphs(value)
        runs = (run for paragraph in paragraphs for run in paragraph.runs)
        missing = tuple(
            c for run in runs for c in self._typefaces.missing(run.text, slot.pen(run.tags).face)
        )
        break_at = cache(partial(self._break_if_it_fits, paragraphs, slot))
        sizes = _list_sizes(slot.style.size, self._theme.least_type)
        size = shrink_to_fit(sizes, lambda size: break_at(size) is not None)
        blocks = break_at(size)
        kept = len(paragraphs)
        if blocks is None:
            kept = 0
            while self._break_if_it_fits(paragraphs[: kept + 1] + _CONTINUED, slot, size):
                kept += 1
        rest = "".join(paragraph.html for paragraph in paragraphs[kept:])
        if blocks is None:
            paragraphs = paragraphs[:kept] + _CONTINUED
            blocks = self._break_if_it_fits(paragraphs, slot, size) or []
        spare = slot.rect.height - _measure_height(blocks, slot, size)
        rules = rule_heights(spare) if slot.ruled else ()
        return TypesetText(
            size,
            self._draw(blocks, slot, size, spare),
            rules,
            html="".join(paragraph.html for paragraph in paragraphs),
            text=_join_lines(paragraphs),
            rest=rest,
            missing=missing,
            ruling=draw_rules(rules, slot.rect.width, self._theme),
            lines=sum(map(len, blocks)),
        )

    def set_at(self, slot: Slot, paragraphs: list[Paragraph], size: float) -> TypesetText:
        """Set a part of a text that is known to fit at this size."""
        drawing = self._draw(self._break_paragraphs(slot, paragraphs, size), slot, size, 0)
        return TypesetText(size, drawing, (), "", _join_lines(paragraphs), "", ())

    def height(self, slot: Slot, paragraphs: list[Paragraph], size: float) -> float:
        return _measure_height(self._break_paragraphs(slot, paragraphs, size), slot, size)

    def width(self, slot: Slot, paragraph: Paragraph, size: float) -> float:
        return size * max(
            map(measure_line, self._break_paragraphs(slot, [paragraph], size)[0]), default=0
        )

    def _break_paragraphs(
        self, slot: Slot, paragraphs: list[Paragraph], size: float
    ) -> list[list[_Line]]:
        return [self._break_lines(each, slot, slot.rect.width / size) for each in paragraphs]

    def _break_if_it_fits(
        self, paragraphs: list[Paragraph], slot: Slot, size: float
    ) -> list[list[_Line]] | None:
        """Return each paragraph's lines, or None if they do not fit."""
        width = slot.rect.width / size
        blocks = []
        for paragraph in paragraphs:
            blocks.append(self._break_lines(paragraph, slot, width))
            too_wide = any(measure_line(line) > width + _SLACK for line in blocks[-1])
            if too_wide or _measure_height(blocks, slot, size) > slot.rect.height + _SLACK:
                return None
        return blocks

    def _break_lines(self, paragraph: Paragraph, slot: Slot, width: float) -> list[_Line]:
        breaker = LineBreaker[_Word](width + _SLACK)
        before: Pen | None = None  # Of a space that waits for a word.
        between: Direction | None = None
        for run, direction in split_by_direction(paragraph):
            way = ("ltr", "rtl")[direction.level % 2] if direction else ""
            pen = slot.pen(run.tags)
            font, cased = self.font(pen.face), _CASES.get(pen.case, str)
            if run.breaks:
                breaker.end_line()
            if run.cell:
                breaker.tab(font.word(" ").width, run.cell * width)
                before = None
            for text in _PIECES.findall(run.text):
                if text[0] in " \t\n":
                    before, between = pen, direction
                    continue
                if before:
                    gap = self.font(before.face).word(" ", before.tracking).width
                    glyph = font.word(" ", pen.tracking).glyphs
                    breaker.space(gap, (pen._replace(strokes=before.strokes), glyph, between))
                word, before = font.word(cased(text), pen.tracking, way), None
                breaker.add(word.width, (pen, word.glyphs, direction))
        return breaker.lines()

    def _draw(self, blocks: list[list[_Line]], slot: Slot, size: float, spare: float) -> str:
        if not blocks:
            return ""
        style = slot.style
        leading = size * style.leading
        baseline = (
            slot.rect.height - spare * style.down - leading / 2 - size * self.font(style.face).drop
        )
        parts, strokes, held = [], "", None
        for block in blocks:
            for line in block:
                across = style.across
                if direction := line[0].content[2]:
                    across = across or direction.from_right
                if any(piece.content[2] for piece in line):
                    line = reorder_line(line, lambda word: word[2].level if word[2] else 0)
                indent = (slot.rect.width - measure_line(line) * size) * across
                parts.append(f"1 0 0 1 {indent:.2f} {baseline:.2f} Tm[")
                reached = 0.0
                for left, width, (pen, glyphs, _) in line:
                    if held != pen:
                        held, colour = pen, colour_operands(pen.colour)
                        parts.append(f"]TJ/{pen.face.name} {size:g} Tf {colour} rg[")
                    if jump := round((reached - left) * 1000):
                        parts.append(f"{jump} ")
                    parts.append(glyphs)
                    reached = left + width
                    if pen.strokes:
                        strokes += _draw_strokes(
                            pen, indent + left * size, baseline, width * size, size
                        )
                parts.append("]TJ ")
                baseline -= leading
            baseline -= style.paragraph_gap
        text = _RISE.sub(lambda rise: f"]TJ {int(rise[1]) * size / 1000:.2f} Ts[", "".join(parts))
        return f"BT {text}ET {strokes}".replace("><", "").replace("[]TJ", " ")


def _list_sizes(size: float, least: float) -> Iterator[float]:
    """Yield the sizes to try. Large type comes down by whole points."""
    while size > max(12, least):
        yield size
        size = max(least, size - 1)
    yield from list_type_sizes(size, least, 0.25)


def _join_lines(paragraphs: list[Paragraph]) -> str:
    return "\n".join(line for paragraph in paragraphs for line in paragraph.lines)


def _measure_height(blocks: list[list[_Line]], slot: Slot, size: float) -> float:
    gaps = max(0, len(blocks) - 1) * slot.style.paragraph_gap
    return sum(map(len, blocks)) * size * slot.style.leading + gaps


def _draw_strokes(pen: Pen, left: float, baseline: float, width: float, size: float) -> str:
    return "".join(
        f"{colour_operands(pen.colour)} rg {left:.2f} {baseline + height * size:.2f} "
        f"{width:.2f} {size * _STROKE_WEIGHT:.2f} re f "
        for name, height in _STROKE_HEIGHTS.items()
        if name in pen.strokes
    )


FieldPart = tuple[Slot, TypesetText]


def divide_into_fields(typesetter: Typesetter, slot: Slot, setting: TypesetText) -> list[FieldPart]:
    """Divide a slot into the fields that it needs. The first has the slot's name.

    A reader sets an edited field afresh, as plain lines. So each column is a field of its own, and
    so are the ruled lines under a text. Together they draw what the slot does, less its rules.
    """
    paragraphs = read_paragraphs(setting.html)
    has_columns = any(run.cell for paragraph in paragraphs for run in paragraph.runs)
    if not setting.rules and not has_columns:
        return [(slot, setting)]

    size, rect = setting.size, slot.rect
    plain = replace(slot, ruled=False, style=replace(slot.style, down=0))
    spare = rect.height - typesetter.height(plain, paragraphs, size)
    top, foot = rect.top + spare * slot.style.down, rect.bottom
    if setting.rules:
        foot -= len(setting.rules) * rule_spacing(spare)
    areas = list(_find_areas(typesetter, plain, paragraphs, size, top, foot))
    parts = []
    for area, held in areas:
        part = replace(plain, rect=area)
        parts.append((part, typesetter.set_at(part, held, size)))
    if setting.rules:
        lines = replace(slot, rect=Rect(rect.left, foot, rect.width, rect.bottom - foot))
        parts.append((lines, replace(typesetter.set_at(lines, [], size), rules=setting.rules)))
    return [
        (replace(part, name=f"{slot.name}-{number}" if number > 1 else slot.name), text)
        for number, (part, text) in enumerate(parts, 1)
    ]


def _find_areas(
    typesetter: Typesetter,
    slot: Slot,
    paragraphs: list[Paragraph],
    size: float,
    top: float,
    foot: float,
) -> Iterator[tuple[Rect, list[Paragraph]]]:
    """Yield each cell, and each stretch of text between rows of cells."""
    rect, line = slot.rect, size * slot.style.leading
    waiting: list[Paragraph] = []
    start = top
    for paragraph in paragraphs:
        after_row = True
        for breaks, group in groupby(paragraph.runs, lambda run: run.breaks):
            if breaks:
                continue
            row = Paragraph("", tuple(group))
            height = typesetter.height(slot, [row], size)
            if any(run.cell for run in row.runs) and height < 1.5 * line:
                if waiting:
                    yield Rect(rect.left, start, rect.width, top - start), waiting
                for left, right, cell in _find_cells(typesetter, slot, row, size):
                    yield Rect(rect.left + left, top, right - left, height), [cell]
                waiting, start, after_row = [], top + height, True
            else:
                start = start if waiting else top
                before = () if after_row else (*waiting.pop().runs, Run("", breaks=True))
                waiting.append(Paragraph("", before + row.runs))
                after_row = False
            top += height
        top += slot.style.paragraph_gap
    if waiting:
        yield Rect(rect.left, start, rect.width, max(foot, start + line) - start), waiting


def _find_cells(
    typesetter: Typesetter, slot: Slot, row: Paragraph, size: float
) -> Iterator[tuple[float, float, Paragraph]]:
    """Yield each cell with its left and right edges."""
    left, first = 0.0, 0
    for index, run in enumerate(row.runs):
        if run.cell:
            cell = Paragraph("", row.runs[first:index])
            gap = typesetter.font(slot.style.face).word(" ").width * size
            right = max(run.cell * slot.rect.width, left + typesetter.width(slot, cell, size) + gap)
            yield left, right, cell
            left, first = right, index + 1
    if left < slot.rect.width:
        yield left, slot.rect.width, Paragraph("", row.runs[first:])
