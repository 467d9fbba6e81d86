"""A slot as the fields that it needs.

A reader sets an edited field afresh, as plain lines. So each column is a field of its own, and so
are the ruled lines under a text.
"""

from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby

from generator.pdf.geometry import Rect
from generator.pdf.ruling import rule_spacing
from generator.products.sheets.forms.frames import Slot
from generator.products.sheets.forms.paragraphs import Paragraph, Run, read_paragraphs
from generator.products.sheets.forms.typesetting import Typesetter, TypesetText

Part = tuple[Slot, TypesetText]


def divided(typesetter: Typesetter, slot: Slot, setting: TypesetText) -> list[Part]:
    """Together the parts draw what the slot draws, without its rules. The first has its name."""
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
    areas = list(_areas(typesetter, plain, paragraphs, size, top, foot))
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


def _areas(
    typesetter: Typesetter,
    slot: Slot,
    paragraphs: list[Paragraph],
    size: float,
    top: float,
    foot: float,
) -> Iterator[tuple[Rect, list[Paragraph]]]:
    """Each cell, and each stretch of text between rows of cells."""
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
                for left, right, cell in _cells(typesetter, slot, row, size):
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


def _cells(
    typesetter: Typesetter, slot: Slot, row: Paragraph, size: float
) -> Iterator[tuple[float, float, Paragraph]]:
    """Each cell with its left and right edges."""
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
