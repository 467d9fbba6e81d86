"""Tells when the content or the templates have changed."""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from watchfiles import DefaultFilter, watch


def changes(root: Path) -> Iterator[None]:
    """Yields once as soon as it is watching, so that no save is missed, and then at each save."""
    while True:
        watched, is_new = _folders(root), True
        for found in watch(
            *watched,
            watch_filter=DefaultFilter(ignore_dirs=()),  # Leaves out editors' swap files.
            rust_timeout=300,
            yield_on_timeout=True,
            ignore_permission_denied=True,
        ):
            if _folders(root) != watched:
                break
            if found or is_new:
                yield
            is_new = False


def _folders(root: Path) -> dict[Path, int]:
    """With their inodes, since one that is made or replaced must be watched afresh.

    The project's own folder is not watched: it may hold a great many other files.
    """
    found = {}
    for folder in (root / "content", root / "templates"):
        with suppress(OSError):
            found[folder] = folder.stat().st_ino
    return found
