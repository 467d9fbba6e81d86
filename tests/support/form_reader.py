"""A form edited as Chrome edits it, through PDFium."""

import io

import pikepdf
import pypdfium2
from pypdfium2 import raw


class Reader:
    def __init__(self, path):
        with pikepdf.open(path) as pdf:
            self.rects = {
                str(field.T): (number, *map(float, field.Rect))
                for number, page in enumerate(pdf.pages)
                for field in page.get("/Annots", ())
                if not field.F & raw.FPDF_ANNOT_FLAG_HIDDEN
            }
        self._pdf = pypdfium2.PdfDocument(path)
        self._pdf.init_forms()
        self._form = self._pdf.formenv
        raw.FPDF_SetFormFieldHighlightAlpha(self._form, 0)
        self._pages = list(self._pdf)

    def type(self, name, text):
        """Clicks in a field, types at its end, and leaves it."""
        number, left, bottom, right, top = self.rects[name]
        page, point = self._pages[number], ((left + right) / 2, (bottom + top) / 2)
        raw.FORM_OnLButtonDown(self._form, page, 0, *point)
        raw.FORM_OnLButtonUp(self._form, page, 0, *point)
        raw.FORM_OnKeyDown(self._form, page, raw.FWL_VKEY_End, raw.FWL_EVENTFLAG_ControlKey)
        for letter in text:
            raw.FORM_OnChar(self._form, page, ord(letter), 0)
        raw.FORM_ForceToKillFocus(self._form)

    def printed(self):
        """The PDF with its fields made part of the page."""
        for page in self._pages:
            raw.FPDFPage_Flatten(page, raw.FLAT_PRINT)
        self._pdf.save(data := io.BytesIO())
        return data.getvalue()

    def save(self, path):
        """With its fields, as Chrome's “Save with changes” does."""
        self._pdf.save(path, flags=raw.FPDF_INCREMENTAL)
