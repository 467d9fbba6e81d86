"""Punctuation that a field can keep while it is edited.

Chrome sets everything from U+2000 to U+206F in a Chinese font, whatever font the field has, so
an apostrophe would become a wide gap. A field's picture has the real marks, and its value these.
"""

import re
from collections.abc import Callable, Iterable

_STAND_INS = {"‘’‚′": "'", "“”„″": '"', "‐‑": "-", "‒–": "−", "—―": "--", "…": "...", "•": "·"}
_STAND_INS |= {"†‡": "*", "‹": "<", "›": ">", "\u200b\u2060": ""}
_STAND_INS |= {"\u2002\u2003\u2009\u200a": " ", "\u2007\u202f": "\xa0"}
_TABLE = {ord(mark): plain for marks, plain in _STAND_INS.items() for mark in marks}
_WORD = re.compile(r"(?:[^\s,;:!?().]|\.{3})+")


def editable(text: str) -> str:
    return text.translate(_TABLE)


def restorer(originals: Iterable[str]) -> Callable[[str], str]:
    """Gives each word of a field's value the marks that it has in `originals`."""
    words = [word for text in originals for word in _WORD.findall(text)]
    marked = {editable(word): word for word in words}
    return lambda value: _WORD.sub(lambda word: marked.get(word[0], word[0]), value)
