"""The fields of a form that has been filled in, whichever reader saved it."""

import io
import json
import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

import pikepdf

from generator.core.problems import Location, refuse
from generator.core.text import CONTROL, tidy

RECORD = "as-printed-"  # Begins the name of the hidden field on each page of a sheet.

# Programs that merge forms add a prefix or a suffix, to keep the names apart.
_NAME = re.compile(r"(?:.*\.)?(sheet[0-9]+)-([\w-]+?)(?:[#_.][0-9]+)?")
_DEEPEST = 20

# Chrome sets everything from U+2000 to U+206F in a Chinese font, whatever font the field has, so an
# apostrophe would become a wide gap. A field's picture has the real marks, and its value these.
_STAND_INS = {"‘’‚′": "'", "“”„″": '"', "‐‑": "-", "‒–": "−", "—―": "--", "…": "...", "•": "·"}
_STAND_INS |= {"†‡": "*", "‹": "<", "›": ">", "\u200b\u2060": ""}
_STAND_INS |= {"\u2002\u2003\u2009\u200a": " ", "\u2007\u202f": "\xa0"}
_TO_STAND_INS = {ord(mark): plain for marks, plain in _STAND_INS.items() for mark in marks}
_WORD = re.compile(r"(?:[^\s,;:!?().]|\.{3})+")


@dataclass
class ReturnedForm:
    """One sheet's fields, by slot."""

    page: int
    values: dict[str, str] = field(default_factory=dict)
    printed: dict[str, str] = field(default_factory=dict)  # Empty if they were not recorded.
    subject: str = ""


def read_forms(data: bytes, location: Location) -> list[ReturnedForm]:
    try:
        with pikepdf.open(io.BytesIO(data)) as pdf:
            return _collect_forms(pdf)
    except pikepdf.PasswordError:
        raise refuse(location, "this PDF has a password", "save a copy without one") from None
    except pikepdf.PdfError:
        raise refuse(location, "this is not a whole PDF", "save it again") from None


def _collect_forms(pdf: pikepdf.Pdf) -> list[ReturnedForm]:
    """Read the fields from the pages, which the player saw. The list of fields may be stale."""
    forms: list[ReturnedForm] = []
    latest: dict[str, ReturnedForm] = {}
    for number, page in enumerate(pdf.pages, 1):
        annotations = page.get("/Annots")
        if not isinstance(annotations, pikepdf.Array):
            continue
        for widget in annotations:
            family = list(_walk_up_parents(widget))
            name = ".".join(filter(None, (_read_text(each.get("/T")) for each in reversed(family))))
            found = _NAME.fullmatch(name)
            if not found:
                continue
            owner, slot = found.groups()
            form = latest.get(owner)
            if not form or (slot in form.values and form.page != number):
                form = ReturnedForm(number)
                forms.append(form)
                latest[owner] = form
            value, printed, subject = (
                next((_read_text(each[key]) for each in family if key in each), "")
                for key in ("/V", "/DV", "/TM")
            )
            form.values[slot] = value
            if printed:
                form.printed[slot] = printed
            form.subject = form.subject or subject.partition(" ")[0]
    for form in forms:
        _read_records(form)
    return forms


def _read_records(form: ReturnedForm) -> None:
    """Take the subject and printed values from the hidden fields, where the sheet has them."""
    for name in [slot for slot in form.values if slot.startswith(RECORD)]:
        text = form.values.pop(name)
        form.printed.pop(name, None)
        with suppress(ValueError, TypeError, LookupError, RecursionError):  # It may be damaged.
            record = json.loads(text)
            printed = dict(record["printed"])
            form.subject = _tidy_lines(str(record["subject"]))
            form.printed |= {s: _tidy_lines(str(printed[s])) for s in form.values if s in printed}


def _walk_up_parents(widget: Any) -> Iterator[pikepdf.Dictionary]:
    for _ in range(_DEEPEST):
        if not isinstance(widget, pikepdf.Dictionary):
            return
        yield widget
        widget = widget.get("/Parent")


def _read_text(value: object) -> str:
    if isinstance(value, pikepdf.Stream):
        value = pikepdf.String(value.read_bytes())
    if not isinstance(value, pikepdf.String):
        return ""
    return _tidy_lines(str(value))


def _tidy_lines(text: str) -> str:
    lines = CONTROL.sub("", tidy(text)).replace("\u2011", "-").split("\n")
    return "\n".join(" ".join(line.split()) for line in lines).strip()


def simplify_punctuation(text: str) -> str:
    return text.translate(_TO_STAND_INS)


def make_punctuation_restorer(originals: Iterable[str]) -> Callable[[str], str]:
    """Make a function that gives each word of a value the marks that it has in `originals`."""
    words = [word for text in originals for word in _WORD.findall(text)]
    marked = {simplify_punctuation(word): word for word in words}
    return lambda value: _WORD.sub(lambda word: marked.get(word[0], word[0]), value)
