"""Slow work for a server, done one piece at a time, since layout is not for two threads at once."""

import gc
import traceback
from collections.abc import Callable
from contextlib import ExitStack, suppress
from dataclasses import dataclass, field
from queue import Empty, SimpleQueue
from threading import Event

from generator.build.workers import Workers, warm_up, worker_count
from generator.core.problems import (
    Location,
    Problem,
    ProblemError,
    collect_warnings,
    describe_os_error,
)
from generator.core.progress import OutdatedError, Stage, report_progress_to, stop_when

_POLL_SECONDS = 0.5  # On Windows, Ctrl-C cannot stop a wait with no end.


@dataclass(kw_only=True, eq=False)
class QueuedJob:
    slot: str  # A newer job for the same slot cancels this one.
    run: Callable[[], object]
    stage: Stage = field(default_factory=lambda: Stage(""))
    is_cancelled: bool = False
    ended: Event = field(default_factory=Event)


class JobQueue:
    def __init__(self, worker_processes: int) -> None:
        self.workers: Workers | None = None
        self.current: QueuedJob | None = None
        # Done when nothing else is waiting. It is stopped for any job, and begun again afterwards.
        self.idle_work: Callable[[], object] | None = None
        self._worker_processes = worker_processes if worker_count() > 1 else 0
        self._has_garbage = False
        self._latest: dict[str, QueuedJob] = {}  # By slot.
        self._waiting: SimpleQueue[QueuedJob] = SimpleQueue()

    def add(self, job: QueuedJob) -> None:
        if earlier := self._latest.get(job.slot):
            earlier.is_cancelled = True
        self._latest[job.slot] = job
        self._waiting.put(job)

    def run_forever(self) -> None:
        warm_up()
        while True:  # Workers that have died are replaced.
            with ExitStack() as stack:
                if self._worker_processes:
                    self.workers = stack.enter_context(Workers(self._worker_processes))
                    self.workers.warm_up()
                while not self.workers or self.workers.drop_work():
                    self.run_next()

    def run_next(self) -> None:
        try:
            job = self._waiting.get(timeout=_POLL_SECONDS)
        except Empty:
            self._run_idle_work()
            if self._has_garbage:
                gc.collect()  # Now, while nobody waits. Otherwise the server grows with every job.
                self._has_garbage = False
            return

        def note(stage: Stage) -> None:
            job.stage = stage

        self.current = job
        with suppress(OutdatedError), stop_when(lambda: job.is_cancelled), report_progress_to(note):
            if not job.is_cancelled:
                job.run()
        self.current = None
        self._has_garbage = True
        job.ended.set()

    def _run_idle_work(self) -> None:
        if not self.idle_work:
            return
        with suppress(OutdatedError), stop_when(lambda: not self._waiting.empty()):
            with suppress(ProblemError, OSError), collect_warnings():  # A real job reports these.
                self.idle_work()
            self.idle_work = None
        self._has_garbage = True


def explain_failure(error: Exception) -> tuple[Problem, ...]:
    """Return what to show for an error. A bug also prints its traceback."""
    if isinstance(error, ProblemError):
        return error.problems
    if isinstance(error, OSError):
        return describe_os_error(error).problems
    traceback.print_exception(error)
    message = f"Plumton itself went wrong ({type(error).__name__}: {error})"
    return (Problem(Location("plumton"), message, "the window that started it has the details"),)
