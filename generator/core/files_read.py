"""Which files some work has read."""

from collections.abc import Callable, Hashable, Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Any, TypeVar

from generator.core.context import setting

T = TypeVar("T")

_paths: ContextVar[set[str] | None] = ContextVar("paths_read", default=None)


def note_read(paths: Iterable[str]) -> None:
    if (noted := _paths.get()) is not None:
        noted.update(paths)


@contextmanager
def noting_reads(*, pass_on: bool = True) -> Iterator[set[str]]:
    """With `pass_on`, they count for any work that this is part of, even if this fails."""
    paths: set[str] = set()
    try:
        with setting(_paths, paths):
            yield paths
    finally:
        if pass_on:
            note_read(paths)


class Readings:
    """Work that is done once, but whose files count as read each time it is asked for."""

    def __init__(self) -> None:
        self._done: dict[Hashable, tuple[Any, set[str]]] = {}

    def get(self, key: Hashable, work: Callable[[], T]) -> T:
        if key not in self._done:
            with noting_reads() as paths:
                self._done[key] = work(), paths
        result: T = self._done[key][0]
        note_read(self._done[key][1])
        return result
