"""Text files, however they were saved."""

import codecs
import re
import unicodedata
from pathlib import Path

from generator.problems import Location, refuse

MOST_BYTES = 10_000_000

_ODD_SPACE = re.compile("[\u00a0\u2000-\u200a\u202f\u205f\u3000]")
_INVISIBLE = re.compile("[\u00ad\u200b\u2060\ufeff]")


def shown(path: Path) -> str:
    """A path as the user would type it."""
    try:
        return str(path.absolute().relative_to(Path.cwd()))
    except ValueError:
        return str(path)


def read_bytes(path: Path, most_bytes: int = MOST_BYTES) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(most_bytes + 1) if path.stat().st_size <= most_bytes else None
    except OSError as error:
        message = f"cannot be read ({error.strerror})"
        raise refuse(Location(shown(path)), message, "check its name and folder") from None
    if data is None or len(data) > most_bytes:
        message = f"is over the limit of {most_bytes // 1_000_000} MB"
        raise refuse(Location(shown(path), 1, 1), message, "split it into smaller files")
    return data


def read_text(path: Path, most_bytes: int = MOST_BYTES) -> str:
    return decode_text(read_bytes(path, most_bytes), Location(shown(path), 1, 1))


def decode_text(data: bytes, location: Location) -> str:
    """The text with plain line ends and spaces, and accents composed."""
    try:
        text = _decode(data)
    except UnicodeError:
        text = "\0"
    if "\0" in text:
        raise refuse(location, "is not a text file", "save it as UTF-8 text")
    return tidy(text)


def tidy(text: str) -> str:
    text = re.sub("\r\n?|[\x85\u2028\u2029]", "\n", text)
    if text.isascii():
        return text
    return unicodedata.normalize("NFC", _INVISIBLE.sub("", _ODD_SPACE.sub(" ", text)))


def _decode(data: bytes) -> str:
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return data.decode("utf-16")
    if b"\0" in data[:200]:
        return data.decode(
            "utf-16-le" if data[1:200:2].count(0) > data[:200:2].count(0) else "utf-16-be"
        )
    try:
        return data.decode("utf-8")
    except UnicodeDecodeError:
        return data.decode("cp1252")
