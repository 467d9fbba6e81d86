"""Note which files some work has read, and what was in them."""

import hashlib
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from pathlib import Path
from typing import Any, TypeVar

from generator.core.context import set_temporarily

T = TypeVar("T")
FilesRead = dict[str, str]  # The digest of each, by its absolute path.

_files_read: ContextVar[FilesRead | None] = ContextVar("files_read", default=None)


def digest_bytes(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


def note_read(path: Path, data: bytes) -> None:
    if (noted := _files_read.get()) is not None:
        noted[str(path.absolute())] = digest_bytes(data)


def _note_all(files: FilesRead) -> None:
    if (noted := _files_read.get()) is not None:
        noted.update(files)


@contextmanager
def record_reads(*, pass_on: bool = True) -> Iterator[FilesRead]:
    """Collect the reads. With `pass_on`, they also count for any work that this is part of."""
    files: FilesRead = {}
    try:
        with set_temporarily(_files_read, files):
            yield files
    finally:
        if pass_on:
            _note_all(files)


class Readings:
    """Work that is done once, but whose files count as read each time it is asked for."""

    def __init__(self) -> None:
        self._done: dict[Hashable, tuple[Any, FilesRead]] = {}

    def get(self, key: Hashable, work: Callable[[], T]) -> T:
        if key not in self._done:
            with record_reads() as files:
                self._done[key] = work(), files
        result: T = self._done[key][0]
        _note_all(self._done[key][1])
        return result
