"""Values as a file gave them: all text, each remembering where it stood."""

from collections.abc import Iterable
from typing import Any, Self

from generator.core.problems import Location
from generator.core.visibility import for_templates

NOWHERE = Location("plumton")


@for_templates
class Scalar(str):
    location = NOWHERE

    @classmethod
    def at(cls, text: str, location: Location) -> Self:
        scalar = cls(text)
        scalar.location = location
        return scalar


@for_templates
class Items(list[Any]):
    def __init__(self, items: Iterable[Any] = (), location: Location = NOWHERE) -> None:
        super().__init__(items)
        self.location = location


@for_templates
class Fields(dict[str, Any]):
    def __init__(self, pairs: Any = (), location: Location = NOWHERE) -> None:
        super().__init__(pairs)
        self.location = location


def locate(tree: Any, path: Iterable[str | int] = ()) -> Location:
    """Return where `path` leads, or the last place on the way that exists."""
    location: Location = getattr(tree, "location", NOWHERE)
    for step in path:
        in_list = isinstance(tree, list) and isinstance(step, int) and step < len(tree)
        if in_list or (isinstance(tree, dict) and step in tree):
            tree = tree[step]
            location = getattr(tree, "location", location)
    return location
