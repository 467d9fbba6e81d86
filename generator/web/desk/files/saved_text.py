"""Text read for editing, and saved again in its own encoding, with its own line ends."""

import codecs
import re
from contextlib import suppress
from difflib import SequenceMatcher
from pathlib import Path

from generator.core.text import decode, decode_rows, read_bytes, shown

_MARKS = {
    "utf-8": codecs.BOM_UTF8,
    "utf-16-le": codecs.BOM_UTF16_LE,
    "utf-16-be": codecs.BOM_UTF16_BE,
}
_LINE = re.compile(r"([^\r\n]*)(\r\n|\r|\n|\Z)")


def text_of(path: Path) -> str:
    """With plain line ends, and nothing else altered. Empty if there is no such file."""
    if not path.exists():
        return ""
    return plain_ends(_decoded(read_bytes(path), shown(path)))


def plain_ends(text: str) -> str:
    return re.sub(r"\r\n?", "\n", text)


def as_saved(text: str, path: Path) -> bytes:
    """`text` as the file at `path` would hold it."""
    if not path.exists():
        return text.encode()
    data = read_bytes(path)
    old = _decoded(data, shown(path))
    text = _with_ends_of(old, text)
    for encoding in (*_MARKS, "cp1252"):
        for mark in (_MARKS.get(encoding, b""), b""):
            with suppress(UnicodeError):
                if mark + old.encode(encoding) == data:
                    return mark + text.encode(encoding)
    return text.encode()  # Its encoding lacks one of the new letters.


def _decoded(data: bytes, file: str) -> str:
    decode_rows(data, file)  # Refuses what is not text.
    return decode(data, file).removeprefix("\ufeff")


def _with_ends_of(old: str, text: str) -> str:
    if "\r" not in old:
        return text
    lines, ends = zip(*_LINE.findall(old), strict=True)
    new = text.split("\n")
    new_ends = [max(("\r\n", "\n", "\r"), key=ends.count)] * len(new)
    for start, new_start, size in SequenceMatcher(None, lines, new).get_matching_blocks():
        for step in range(size):
            new_ends[new_start + step] = ends[start + step] or new_ends[new_start + step]
    return "".join(map("".join, zip(new, [*new_ends[:-1], ""], strict=True)))
