"""Running jobs, in several processes where that helps."""

import atexit
import gc
import multiprocessing
import os
import signal
from collections.abc import Iterator, Sequence
from concurrent.futures import FIRST_COMPLETED, Future, ProcessPoolExecutor, wait
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager, suppress
from functools import lru_cache
from pathlib import Path
from threading import Lock, Thread
from typing import Any, Self

from generator.build.manifest import JobResult
from generator.core.artifacts import Artifact
from generator.core.files_read import record_reads
from generator.core.gc_tuning import raise_gc_threshold
from generator.core.notation import join_words
from generator.core.problems import ProblemError, collect_warnings
from generator.core.progress import (
    OutdatedError,
    Stage,
    report_progress_to,
    report_stage,
    stop_if_outdated,
    stop_when,
)
from generator.core.project import Project, Snapshot
from generator.products import all_products, product_named
from generator.products.product import Job
from generator.render.links import add_neighbour_links

MOST_WORKERS = 8

_current_round: Any = None  # In a worker: the number of the build whose jobs are wanted.


def worker_count() -> int:
    """Return PLUMTON_WORKERS, or else the number of processors."""
    if (chosen := os.environ.get("PLUMTON_WORKERS", "")).isdecimal():
        return max(1, int(chosen))
    available = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return min(available or 1, MOST_WORKERS)


class Workers:
    """Processes that outlast a build, so that a preview's next one finds them warm."""

    def __init__(self, count: int) -> None:
        # Spawned everywhere, so that the way Windows and macOS need is the way that is tested.
        context = multiprocessing.get_context("spawn")
        self.count = count
        self._round = context.RawValue("q", 0)
        self._pool = ProcessPoolExecutor(count, context, _start_worker, (self._round,))

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.drop_work()
        self._pool.shutdown(cancel_futures=True)

    @property
    def round(self) -> int:
        """Goes up whenever work is dropped."""
        return int(self._round.value)

    def warm_up(self) -> None:
        for _ in range(self.count):
            self._pool.submit(warm_up)

    def submit(self, project: Project, job: Job) -> Future[JobResult | ProblemError | None]:
        """Hand a job to a worker. The result is None if the work was dropped."""
        try:
            return self._pool.submit(_run_in_worker, project.root, self.round, job)
        except RuntimeError as error:  # The workers have died, or been sent home.
            failed: Future[JobResult | ProblemError | None] = Future()
            failed.set_exception(error)
            return failed

    def drop_work(self) -> bool:
        """Cancel the jobs that were submitted.

        What has been started stops within a page or so. False if the workers have died.
        """
        self._round.value += 1
        try:
            self._pool.submit(int)
        except BrokenProcessPool:
            return False
        return True


@contextmanager
def run_jobs(
    project: Project,
    jobs: Sequence[Job],
    *,
    caller_is_busy: bool,
    alone: bool = False,
    workers: Workers | None = None,
) -> Iterator[Iterator[JobResult | ProblemError]]:
    """Start the jobs, and give each one's result or its problems, in order."""
    count = 0 if alone else min(worker_count() - 1, len(jobs) - (not caller_is_busy))
    if workers:  # They are a server's, and it must stay free to answer.
        yield _Queue(project, jobs, workers).results(helping=False)
    elif count > 0:
        with Workers(count) as pool:
            yield _Queue(project, jobs, pool).results(helping=True)
    else:
        yield _Queue(project, jobs, None).results(helping=True)


class _Queue:
    """Each process takes a job only when it is free, so this one can take its share."""

    def __init__(self, project: Project, jobs: Sequence[Job], workers: Workers | None) -> None:
        self._project, self._jobs, self._workers = project, jobs, workers
        self._round = workers and workers.round
        # The slowest go first, so that no process is left with one at the end.
        self._waiting = list(range(len(jobs)))
        if len(jobs) > 1:  # Asking loads the product, which a worker may do in its place.
            self._waiting.sort(key=lambda n: estimate_effort(jobs[n]), reverse=True)
        self._lock = Lock()
        self._started: list[int] = []
        self._ends: list[Future[Any]] = [Future() for _ in jobs]
        for _ in range(workers.count if workers else 0):
            self._hand_out()

    def results(self, *, helping: bool) -> Iterator[JobResult | ProblemError]:
        number = None
        while helping and (number := self._take(after=number)) is not None:
            self._report_progress()
            self._ends[number].set_result(run_job(self._project, self._jobs[number]))
        while left := [end for end in self._ends if not end.done()]:
            self._report_progress()
            wait(left, 0.05, FIRST_COMPLETED)
        yield from (end.result() for end in self._ends)

    def _take(self, after: int | None) -> int | None:
        """Take the next job from the queue.

        A product's editions share much, so they stay with the process that has begun them.
        """

        def reluctance(number: int) -> int:
            kind = self._jobs[number].product
            if after is not None and kind == self._jobs[after].product:
                return 0
            return 1 + any(kind == self._jobs[each].product for each in self._started)

        with self._lock:
            if (number := min(self._waiting, key=reluctance, default=None)) is not None:
                self._waiting.remove(number)
                self._started.append(number)
        return number

    def _hand_out(self, after: int | None = None) -> None:
        workers = self._workers
        if not workers or workers.round != self._round or (number := self._take(after)) is None:
            return

        def ended(future: Future[Any]) -> None:
            try:
                self._ends[number].set_result(future.result())
            except BaseException as error:
                self._ends[number].set_exception(error)
            self._hand_out(after=number)

        workers.submit(self._project, self._jobs[number]).add_done_callback(ended)

    def _report_progress(self) -> None:
        busy = (self._jobs[n] for n in self._started[:] if not self._ends[n].done())
        names = join_words(dict.fromkeys(map(describe, busy))) or "the rest"
        report_stage(
            Stage(f"Making {names}", sum(end.done() for end in self._ends), len(self._jobs))
        )


def estimate_effort(job: Job) -> int:
    """Rate a job: 0 for Markdown, 1 for most else, and more for a slow product."""
    return 0 if job.out.endswith(".md") else 1 + product_named(job.product).effort


def describe(job: Job) -> str:
    return f"the {job.product.replace('_', ' ')}"


def warm_up() -> None:
    """Load what the first job would have to wait for."""
    from generator.pdf.weasyprint_setup import load_weasyprint

    with suppress(ProblemError):
        load_weasyprint()
    all_products()


def _start_worker(current_round: Any) -> None:
    global _current_round
    _current_round = current_round
    signal.signal(signal.SIGINT, _end_worker)  # Ctrl-C ends it without a traceback.
    Thread(target=_follow_parent, daemon=True).start()
    raise_gc_threshold()


def _follow_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        _end_worker()


def _end_worker(*_: object) -> None:
    atexit._run_exitfuncs()  # They clear the temporary folder.
    os._exit(1)


def _run_in_worker(root: Path, number: int, job: Job) -> JobResult | ProblemError | None:
    with suppress(OutdatedError), stop_when(lambda: _current_round.value != number):
        stop_if_outdated()
        return run_job(_snapshot(root, number), job)
    return None


@lru_cache(maxsize=1)
def _snapshot(root: Path, number: int) -> Project:
    if number > 1:  # A server's worker would otherwise grow with every save.
        gc.collect()
    return Snapshot(root)


def run_job(project: Project, job: Job) -> JobResult | ProblemError:
    wanted = product_named(job.product)
    try:
        with collect_warnings() as warnings, report_progress_to(None), record_reads() as read:
            main, *others = wanted.make_files(project, job.options, job.out)
    except ProblemError as error:
        return ProblemError(*error.problems)  # A subclass may hold what cannot be sent back.
    main = Artifact(main.path, add_neighbour_links(main.data, job.neighbours))
    return JobResult([main, *others], warnings, read)
