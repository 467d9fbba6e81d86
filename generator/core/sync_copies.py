"""Recognise the second copy of a file that a sync tool leaves beside it."""

import re
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from generator.core.problems import Location, Problem, warn
from generator.core.text import MOST_BYTES, format_path

# As Dropbox, Nextcloud, Obsidian, pCloud, Seafile, Syncthing, ownCloud and Synology name them.
_CONFLICTED = re.compile(
    r"[(\[][^()\[\]]*(?:(?:sf)?conflicted|(?:case|sf|sync|selective sync) ?conflict"
    r"|(?:[ck]onfli|conflitto)[^()\[\]]*\d{4}-\d\d-\d\d)[^()\[\]]*[)\]]"
    r"|\[conflict(?: \d+)?\]|[._]sync-conflict-\d|_conflict-\d{8}|\d_(?:case)?conflict\b",
    re.IGNORECASE,
)
# iCloud and Google Drive only add a number, and OneDrive the computer's name. So might he.
_NUMBERED = re.compile(
    r"(.+?)(?: ?\(\d+\)| \d{1,2}|(?: -)? (?i:copy)(?: \(?\d+\)?)?"
    r"|-(?:DESKTOP|LAPTOP|PC)-\w+(?:-\d+)?|-[^\W\d][\w’']*[- ](?:MacBook|iMac|Mac|PC)\b[\w -]*)"
)
_TEXT_SUFFIXES = (".md", ".markdown", ".yaml", ".yml", ".json", ".txt", ".csv", ".tsv", ".j2")


def is_sync_copy(path: Path) -> bool:
    """Test for a copy that a sync tool made.

    A name that might be his own counts only if the file is much like the original beside it.
    """
    if _CONFLICTED.search(path.name):
        return True
    numbered = _NUMBERED.fullmatch(path.stem)
    if not numbered or path.suffix.lower() not in _TEXT_SUFFIXES:
        return False
    ours, theirs = _read_lines(path), _read_lines(path.with_stem(numbered[1]))
    if _find_title(ours) != _find_title(theirs):
        return False
    return len(ours & theirs) * 2 > max(len(ours), len(theirs))


def warn_of_sync_copies(paths: Iterable[Path]) -> None:
    for path in paths:
        message = "this looks like a sync tool’s copy of another file, so it is passed over"
        hint = "move what you want from it into the original, and delete it; or rename it"
        warn(Problem(Location(format_path(path), 1, 1), message, hint))


def warn_of_copies_beside(original: Path) -> None:
    with suppress(OSError):
        beside = [path for path in original.parent.iterdir() if path.name != original.name]
        named = (path for path in sorted(beside) if path.name.startswith(original.stem))
        warn_of_sync_copies(filter(is_sync_copy, named))


def _read_lines(path: Path) -> set[bytes]:
    with suppress(OSError), path.open("rb") as file:
        return {line.strip() for line in file.read(MOST_BYTES).splitlines()} - {b"", b"---"}
    return set()


def _find_title(lines: set[bytes]) -> set[bytes]:
    return {line for line in lines if line.startswith(b"title:")}
