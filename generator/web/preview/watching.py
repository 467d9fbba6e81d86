"""Tells when the content, the templates or a party have changed."""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from watchfiles import DefaultFilter, watch

from generator.core.project import Project
from generator.game.party.files import list_party_files


def changes(root: Path) -> Iterator[None]:
    """Yields once as soon as it is watching, so that no save is missed, and then at each save."""
    while True:
        watched, is_new, parties = _folders(root), True, _parties(root)
        for found in watch(
            *watched,
            watch_filter=DefaultFilter(ignore_dirs=()),  # Leaves out editors' swap files.
            rust_timeout=300,
            yield_on_timeout=True,
            ignore_permission_denied=True,
        ):
            if _folders(root) != watched:
                break
            was, parties = parties, _parties(root)
            if found or is_new or parties != was:
                yield
            is_new = False


def _parties(root: Path) -> dict[Path, int]:
    """When each was saved. They are in the project's own folder, which is not watched."""
    with suppress(OSError):
        return {path: path.stat().st_mtime_ns for path in list_party_files(Project(root))}
    return {}


def _folders(root: Path) -> dict[Path, int]:
    """With their inodes, since one that is made or replaced must be watched afresh.

    The project's own folder is not watched: it may hold a great many other files.
    """
    found = {}
    for folder in (root / "content", root / "templates"):
        with suppress(OSError):
            found[folder] = folder.stat().st_ino
    return found
