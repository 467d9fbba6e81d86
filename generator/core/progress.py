"""What long work is doing and how far it has got, and a way to stop it."""

import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from threading import Lock, Timer
from time import monotonic
from typing import Any, NamedTuple, TypeVar

from generator.core.context import set_temporarily
from generator.core.visibility import for_templates

T = TypeVar("T")

_QUIET_SECONDS = 1.2  # Shorter work shows nothing.


@for_templates
class Stage(NamedTuple):
    label: str
    done: int = 0
    total: int = 0


class OutdatedError(BaseException):
    """Nobody wants the result any more. It is no Exception, so that no library swallows it."""


_listener: ContextVar[Callable[[Stage], None] | None] = ContextVar("listener", default=None)
_bar: ContextVar["_Bar | None"] = ContextVar("bar", default=None)
_is_outdated: ContextVar[Callable[[], bool]] = ContextVar("is_outdated", default=lambda: False)


@contextmanager
def report_progress_to(listener: Callable[[Stage], None] | None) -> Iterator[None]:
    with set_temporarily(_listener, listener):
        yield


@contextmanager
def stop_when(is_outdated: Callable[[], bool]) -> Iterator[None]:
    with set_temporarily(_is_outdated, is_outdated):
        yield


def stop_if_outdated() -> None:
    if _is_outdated.get()():
        raise OutdatedError


def report_stage(stage: Stage) -> None:
    stop_if_outdated()
    if listener := _listener.get():
        listener(stage)


def track_progress(
    steps: Iterable[T], label: str, total: int, *, quiet_below: int = 2
) -> Iterator[T]:
    for done, step in enumerate(steps):
        if total >= quiet_below:
            report_stage(Stage(label, done, total))
        yield step


@contextmanager
def show_progress_bar(also: Callable[[Stage], None] = lambda stage: None) -> Iterator[None]:
    """Show a bar once work has been going on for a while. `also` is told of each stage too."""
    bar = _Bar()

    def show(stage: Stage) -> None:
        also(stage)
        if sys.stderr.isatty():
            bar.show(stage)

    try:
        with report_progress_to(show), set_temporarily(_bar, bar):
            yield
    finally:
        bar.stop()


def clear_bar() -> None:
    """Clear the progress bar, which would draw over results that are printed."""
    if bar := _bar.get():
        bar.stop()


class _Bar:
    def __init__(self) -> None:
        self._lock = Lock()
        self._timer: Timer | None = None
        self._bar: Any = None
        self._stage: Stage | None = None
        self._began = monotonic()

    def show(self, stage: Stage) -> None:
        self._stage = label, done, total = stage
        if self._bar:
            words = f"{label}: {done:,} of {total:,}" if total else label
            self._bar.update(0, description=words, completed=done, total=total or None)
        elif not self._timer:
            self._timer = Timer(self._began + _QUIET_SECONDS - monotonic(), self._start)
            self._timer.daemon = True
            self._timer.start()

    def _start(self) -> None:
        from rich.console import Console
        from rich.progress import BarColumn, Progress, TextColumn

        with self._lock:
            if self._stage:
                columns = BarColumn(20), TextColumn("{task.description}", markup=False)
                bar = Progress(
                    *columns, console=Console(stderr=True), transient=True, redirect_stdout=False
                )
                bar.add_task("", total=None)
                self._bar = bar
                self.show(self._stage)
                bar.start()

    def stop(self) -> None:
        with self._lock:
            if self._timer:
                self._timer.cancel()
            if self._bar:
                self._bar.stop()
            self._stage = self._bar = self._timer = None
