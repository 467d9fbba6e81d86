"""Which files some work has read."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar

_paths: ContextVar[set[str] | None] = ContextVar("paths_read", default=None)


def note_read(paths: Iterable[str]) -> None:
    if (noted := _paths.get()) is not None:
        noted.update(paths)


@contextmanager
def noting_reads(*, pass_on: bool = True) -> Iterator[set[str]]:
    """With `pass_on`, they count for any work that this is part of, even if this fails."""
    token = _paths.set(paths := set[str]())
    try:
        yield paths
    finally:
        _paths.reset(token)
        if pass_on:
            note_read(paths)
