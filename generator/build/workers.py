"""Running jobs, in several processes where that helps."""

import multiprocessing
import os
import signal
from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from contextlib import contextmanager

from generator.artifacts import Artifact
from generator.build.manifest import Made
from generator.build.products import Job, Product, product
from generator.garbage import collect_seldom
from generator.loading.project import Project
from generator.markdown.links import with_neighbours
from generator.problems import ProblemError, holding_warnings

MOST_WORKERS = 8


def worker_count() -> int:
    """PLUMTON_WORKERS, or else one to a processor."""
    if (chosen := os.environ.get("PLUMTON_WORKERS", "")).isdecimal():
        return max(1, int(chosen))
    available = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return min(available or 1, MOST_WORKERS)


@contextmanager
def running(
    project: Project, jobs: Sequence[Job], *, caller_is_busy: bool
) -> Iterator[Iterator[Made | ProblemError]]:
    """Starts the jobs, and gives each one's result or its problems, in order."""
    if min(worker_count(), len(jobs) + caller_is_busy) <= 1:
        yield (_run(project, job) for job in jobs)
        return
    # Spawned everywhere, so that the way Windows and macOS need is the way that is tested.
    context = multiprocessing.get_context("spawn")
    pool = ProcessPoolExecutor(min(worker_count(), len(jobs)), context, _start_worker)
    try:
        yield pool.map(_run, [Project(project.root)] * len(jobs), jobs)
    finally:
        pool.shutdown(cancel_futures=True)


def _start_worker() -> None:
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # Ctrl-C ends it without a traceback.
    collect_seldom()


def _run(project: Project, job: Job) -> Made | ProblemError:
    wanted = product(job.product)
    assert isinstance(wanted, Product)
    try:
        with holding_warnings() as warnings:
            main, *others = wanted.make(project, job.options, job.out)
    except ProblemError as error:
        return ProblemError(*error.problems)  # A subclass may hold what cannot be sent back.
    return Made(
        [Artifact(main.path, with_neighbours(main.data, job.neighbours)), *others], warnings
    )
