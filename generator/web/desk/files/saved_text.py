"""Text read for editing, and saved again in its own encoding, with its own line ends."""

import re
from difflib import SequenceMatcher
from pathlib import Path

from generator.core.text import Encoding, decode, decode_rows, format_path, read_bytes

_LINE = re.compile(r"([^\r\n]*)(\r\n|\r|\n|\Z)")


def text_of(path: Path) -> str:
    """With plain line ends, and nothing else altered. Empty if there is no such file."""
    if not path.exists():
        return ""
    return plain_ends(_read(path)[0])


def plain_ends(text: str) -> str:
    return re.sub(r"\r\n?", "\n", text)


def as_saved(text: str, path: Path) -> bytes:
    """`text` as the file at `path` would hold it."""
    if not path.exists():
        return text.encode()
    old, encoding = _read(path)
    text = _with_ends_of(old, text)
    try:
        return encoding.encode(text)
    except UnicodeError:  # Its encoding lacks one of the new letters.
        return text.encode()


def _read(path: Path) -> tuple[str, Encoding]:
    data = read_bytes(path)
    decode_rows(data, format_path(path))  # Refuses what is not text.
    text, encoding = decode(data, format_path(path))
    return text.removeprefix("\ufeff"), encoding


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
