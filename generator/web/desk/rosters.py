"""The parties and spreadsheets of characters that a project has."""

import json
import re
from contextlib import suppress
from pathlib import Path

from generator.core.spreadsheets import SPREADSHEET_SUFFIXES
from generator.core.sync_copies import is_sync_copy

_SEARCHED = ("", "parties", "content", "content/parties")
_TITLE = re.compile(rb'"title": ("(?:[^"\\]|\\.)*"),\s*"characters"')


def roster_files(root: Path) -> list[tuple[Path, str]]:
    """Each with what to call it. Parties come first."""
    paths = sorted(path for folder in _SEARCHED for path in (root / folder).glob("[!.~]*.*"))
    paths = [path for path in paths if path.is_file() and path.resolve().is_relative_to(root)]
    paths = [path for path in paths if not is_sync_copy(path)]
    parties = [(path, name) for path in paths if (name := _party_name(path))]
    return parties + [(p, p.name) for p in paths if p.suffix.lower() in SPREADSHEET_SUFFIXES]


def party_files(root: Path) -> dict[str, str]:
    """What each is called, by its path from the project's folder."""
    found = (each for each in roster_files(root) if each[0].suffix.lower() == ".json")
    return {path.relative_to(root).as_posix(): name for path, name in found}


def _party_name(path: Path) -> str:
    """Only its opening is read, since portraits make a party large."""
    with suppress(OSError, ValueError):
        if path.suffix.lower() == ".json":
            with path.open("rb") as file:
                opening = file.read(8000).replace(b"\0", b"")
            if found := _TITLE.search(opening):
                return str(json.loads(found[1]))
            return path.stem.replace("-", " ").capitalize() * (b'"characters"' in opening)
    return ""
