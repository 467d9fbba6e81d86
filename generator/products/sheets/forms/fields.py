"""Slots as fields that can be typed in."""

import json
import unicodedata
from collections import defaultdict
from collections.abc import Callable, Sequence
from typing import NamedTuple

import pikepdf
from pikepdf import Dictionary, Name, Pdf

from generator.pdf.editing import colour_operands
from generator.pdf.fonts import Font
from generator.products.sheets.forms.frames import Slot
from generator.products.sheets.forms.reading import RECORD, simplify_punctuation
from generator.products.sheets.forms.typesetting import TypesetText
from generator.render.fonts import Face

_HIDDEN = 2
_PRINTS = 4
_READ_ONLY = 1
_MULTILINE = 1 << 12
_NO_SPELL_CHECK = 1 << 22
_NO_SCROLLING = 1 << 23  # What is scrolled out of sight would not print.

_BASELINE = 0.3  # How far it lies below the middle of a line, in ems.
_ABOVE_RULE = 2.5  # In points.


class _FieldFont(NamedTuple):
    """A field has no line height, so its font is given the ascent and descent that make one."""

    face: Face
    ascent: int
    descent: int

    @property
    def name(self) -> str:
        return f"/typed-{self.face.name}-{self.ascent}-{self.descent}"


class Fields:
    def __init__(self, pdf: Pdf, resources: pikepdf.Object) -> None:
        self._pdf = pdf
        self._resources = resources
        self._fields: list[pikepdf.Object] = []
        self._types: set[_FieldFont] = set()
        self._letters: dict[Face, set[str]] = defaultdict(set)

    def add(
        self, owner: str, slot: Slot, setting: TypesetText, corner: tuple[float, float]
    ) -> pikepdf.Object:
        """Add a slot's field.

        Readers share one value among fields of one name, so `owner` must differ by sheet.
        """
        style, (left, bottom) = slot.style, corner
        width, height = slot.rect.width, slot.rect.height
        # The field carries its own picture of its value: not every reader will draw one.
        appearance = self._pdf.make_stream(
            f"/Tx BMC q {setting.drawing}Q EMC".encode(),
            Type=Name.XObject,
            Subtype=Name.Form,
            BBox=[0, 0, width, height],
            Resources=self._resources,
        )
        flags, size, typed = _choose_field_style(slot, setting)
        text = simplify_punctuation(unicodedata.normalize("NFC", setting.text))
        field = Dictionary(
            Type=Name.Annot,
            Subtype=Name.Widget,
            FT=Name.Tx,
            F=_PRINTS,
            Ff=_NO_SPELL_CHECK | flags,
            T=f"{owner}-{slot.name}",
            TU=slot.name.replace("-", " ").capitalize(),
            V=text,
            DA=f"{typed.name} {size:g} Tf {colour_operands(style.colour)} rg",
            Q=int(style.across * 2),
            Rect=[left, bottom, left + width, bottom + height],
            BS=Dictionary(W=0),  # Or a point is taken off each side.
            AP=Dictionary(N=appearance),
        )
        if text:
            field.DV = text  # What was printed, to tell from what has been typed.
        self._types.add(typed)
        self._letters[style.face].update(text)
        self._fields.append(self._pdf.make_indirect(field))
        return self._fields[-1]

    def add_record(
        self, owner: str, side: int, subject: str, fields: Sequence[pikepdf.Object]
    ) -> pikepdf.Object:
        """Add a hidden field that says whose `fields` are, and what was printed in them.

        A reader that rewrites the file may drop a field's other keys, but keeps its value.
        """
        printed = {str(each.T).removeprefix(f"{owner}-"): str(each.V) for each in fields}
        text = json.dumps({"subject": subject, "printed": {k: v for k, v in printed.items() if v}})
        left, bottom = float(fields[0].Rect[0]), float(fields[0].Rect[1])
        nothing = self._pdf.make_stream(
            b"", Type=Name.XObject, Subtype=Name.Form, BBox=[0, 0, 1, 1]
        )
        field = Dictionary(
            Type=Name.Annot,
            Subtype=Name.Widget,
            FT=Name.Tx,
            F=_HIDDEN,
            Ff=_READ_ONLY,
            T=f"{owner}-{RECORD}{side + 1}",
            V=text,
            DV=text,  # Or resetting the form would empty it.
            DA=fields[0].DA,
            Rect=[left, bottom, left + 1, bottom + 1],
            AP=Dictionary(N=nothing),
        )
        self._fields.append(self._pdf.make_indirect(field))
        return self._fields[-1]

    def finish(self, font: Callable[[Face], Font]) -> None:
        embedded = {
            face: font(face).embed_for_typing(self._pdf, letters)
            for face, letters in sorted(self._letters.items())
        }
        fonts = Dictionary()
        for typed in sorted(self._types):
            own = Dictionary(dict(embedded[typed.face].items()))
            descriptor = Dictionary(dict(own.FontDescriptor.items()))
            descriptor.Ascent, descriptor.Descent = typed.ascent, -typed.descent
            own.FontDescriptor = self._pdf.make_indirect(descriptor)
            fonts[typed.name] = self._pdf.make_indirect(own)
        form = Dictionary(Fields=self._fields, DR=Dictionary(Font=fonts))
        self._pdf.Root.AcroForm = self._pdf.make_indirect(form)


def _choose_field_style(slot: Slot, setting: TypesetText) -> tuple[int, float, _FieldFont]:
    """Choose a field's flags, size and font. With a size of 0, the reader shrinks text to fit."""
    style, size, height = slot.style, setting.size, slot.rect.height

    def lines_of(ems: float, descent: float) -> _FieldFont:
        below = max(1, int(descent * 1000))
        return _FieldFont(style.face, int(ems * 1000) - below, below)

    if setting.rules:
        spacing = height / len(setting.rules)
        return _MULTILINE | _NO_SCROLLING, size, lines_of(spacing / size, _ABOVE_RULE / size)
    is_paragraph = not style.down or setting.lines > 1
    if is_paragraph and height >= 1.9 * size * style.leading:
        return _MULTILINE, 0, lines_of(style.leading, style.leading / 2 - _BASELINE)
    tallest = height / (1.05 * size)  # A line this tall keeps short words from growing.
    under = (tallest - style.leading) * (1 - style.down)
    return 0, 0, lines_of(tallest, under + style.leading / 2 - _BASELINE)
