"""Side work for a process that a build has started anyway. Without one, it is done here."""

from collections.abc import Callable, Iterator
from concurrent.futures import BrokenExecutor, Executor
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from functools import partial
from typing import TypeVar

from generator.core.context import setting

S = TypeVar("S")
T = TypeVar("T")

_lent: ContextVar[Executor | None] = ContextVar("lent", default=None)


@contextmanager
def lending(pool: Executor) -> Iterator[None]:
    with setting(_lent, pool):
        yield


def aside(work: Callable[[S], T], given: S) -> Callable[[], T]:
    """Returns a way to wait for the result. `work` may depend only on what it is given."""
    if pool := _lent.get():
        with suppress(BrokenExecutor):  # The jobs will report it.
            return pool.submit(work, given).result
    return partial(work, given)
