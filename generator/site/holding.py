"""Posts that Jekyll or Hugo would keep from readers for where they lie, or for their dates."""

from datetime import UTC, datetime
from functools import cache
from pathlib import Path

from generator.core.problems import Location, Problem
from generator.markdown.front_matter import read_front_matter
from generator.markdown.front_matter_keys import hides_descendants

_COLLECTIONS = ("_posts", "_pages")  # Jekyll publishes these in spite of their underscores.
_DRAFTS = ("draft", "drafts")


class Folders:
    """`top` is content/posts or content/pages."""

    def __init__(self, top: Path) -> None:
        self._top = top
        self._hidden = cache(self._is_hidden)
        self._in_bundle = cache(self._is_in_bundle)

    def hide(self, path: Path) -> bool:
        return path.name.startswith("_") or self._hidden(path.parent)

    def is_resource(self, path: Path) -> bool:
        """To Hugo, a folder with an index.md is one post, and its other files are only parts."""
        return self._in_bundle(path.parent.parent if path.stem == "index" else path.parent)

    def _is_hidden(self, folder: Path) -> bool:
        section = folder / "_index.md"
        if section.is_file() and hides_descendants(read_front_matter(section, optional=True)[0]):
            return True
        if folder == self._top:
            return False
        name = folder.name.lower()
        is_marked = name in _DRAFTS or (name.startswith("_") and name not in _COLLECTIONS)
        return is_marked or self._hidden(folder.parent)

    def _is_in_bundle(self, folder: Path) -> bool:
        is_below = self._top in folder.parents
        return is_below and ((folder / "index.md").is_file() or self._in_bundle(folder.parent))


def is_to_come(moment: datetime | None) -> bool:
    """A time with no offset was read as UTC, though east of there it has come already."""
    if not moment or moment <= datetime.now(UTC):
        return False
    return bool(moment.utcoffset()) or moment > datetime.now().replace(tzinfo=UTC)


def by_the_clock(at: Location, message: str, hint: str = "") -> Problem:
    """A site with such a warning is made afresh each time: its files alone do not decide it."""
    return Problem(at, message, hint, code="by-the-clock")
