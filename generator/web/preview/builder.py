"""Builds again and again, and remembers how the last build went."""

import gc
import secrets
import sys
import traceback
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, suppress
from dataclasses import dataclass, replace
from pathlib import Path, PurePosixPath
from queue import Empty, SimpleQueue
from threading import Thread
from time import monotonic
from typing import Any

from generator.build.everything import finish_build, linked
from generator.build.output import refuse_sources
from generator.build.print_run import PrintRun
from generator.build.record import Manifest
from generator.build.workers import Workers, describe, effort, run_job, warm_up, worker_count
from generator.core.artifacts import Artifact
from generator.core.problems import (
    Location,
    Problem,
    ProblemError,
    holding_warnings,
    unusable,
    warn,
)
from generator.core.progress import OutdatedError, Stage, shown_in_terminal, stopping_when
from generator.core.project import Project, Snapshot
from generator.core.visibility import for_templates
from generator.game.trials import apply_trial_options
from generator.products.catalog import Bundle, Job, product
from generator.products.jobs import listed_jobs, site_job
from generator.products.product import Product
from generator.site.options import SiteOptions
from generator.web.preview.drafts import draft_pages

_VIEWED_FOR = 5  # Seconds. An open page asks after itself several times in each.


@for_templates
@dataclass(frozen=True)
class Status:
    build: str = ""  # New after each good build, so that a page can tell when it is out of date.
    is_building: bool = True
    problems: tuple[str, ...] = ()
    warnings: tuple[str, ...] = ()
    # From the last good build.
    title: str = "Plumton"
    site: str = "site"
    files: tuple[str, ...] = ()
    stage: Stage | None = None  # Of the build that is going on.
    drafts: tuple[tuple[str, str], ...] = ()  # The title and the path of each.


class Builder:
    def __init__(self, root: Path, folder: Path) -> None:
        self.root = root
        self.folder = folder
        # These are replaced whole, since other threads read them.
        self.status = Status()
        self.ahead: dict[str, bytes] = {}  # Files that are made, and wait for the rest of a build.
        self.drafts: dict[str, bytes] = {}  # Their pages and pictures, which are never written.
        self._viewed: dict[str, float] = {}  # When a browser last asked after each.
        self._unrehearsed: dict[str, Job] | None = None  # By product.
        self._parts: dict[tuple[str, str], list[Artifact]] = {}  # The site's, from the last build.

    def note_viewed(self, path: str) -> None:
        now = monotonic()
        recent = {key: at for key, at in self._viewed.items() if now - at < _VIEWED_FOR}
        self._viewed = recent | {path: now}

    def follow(self, saves: Iterator[None]) -> None:
        """Build at each save, until there are no more. A save drops the work on the one before."""
        news: SimpleQueue[BaseException | None] = SimpleQueue()

        def listen() -> None:
            try:
                for _ in saves:
                    news.put(None)
            except BaseException as error:
                news.put(error)

        Thread(target=listen, daemon=True).start()
        workers = None
        with ExitStack() as stack:
            while True:
                if not workers and worker_count() > 1:
                    workers = stack.enter_context(Workers(worker_count()))
                    workers.warm_up()
                if error := _next_news(news):
                    raise error
                with suppress(OutdatedError), stopping_when(lambda: not news.empty()):
                    self.build(workers)
                    warm_up()
                    if workers:
                        self.rehearse()
                    gc.collect()  # Now, while nobody waits.
                if workers and not workers.drop_work():
                    stack.close()
                    workers = None

    def build(self, workers: Workers | None = None) -> None:
        """A build that fails writes nothing, so the last good one is still there to serve."""
        self.status = replace(self.status, is_building=True, stage=None)
        problems: tuple[Problem, ...] = ()
        status = self.status
        with holding_warnings() as warnings, shown_in_terminal(self._show):
            try:
                status = self._build(Snapshot(self.root), workers)
            except ProblemError as error:
                problems = error.problems
            except OSError as error:
                problems = unusable(error).problems
            except Exception as error:  # A bug.
                traceback.print_exc()
                message = f"the build stopped ({type(error).__name__}: {error})"
                problems = (Problem(Location("plumton serve"), message, "see the terminal"),)
        for warning in dict.fromkeys(warnings):
            warn(warning)
        ending = "The output is as it was." if problems else "Built."
        print(*problems, f"{ending} Watching for changes.", sep="\n", file=sys.stderr)
        self.status = replace(
            status,
            is_building=False,
            stage=None,
            problems=tuple(map(str, problems)),
            warnings=tuple(map(str, dict.fromkeys(warnings))),
        )

    def rehearse(self) -> None:
        """Make each slow product once, and throw it away.

        This process makes what is being viewed, and is far slower at it the first time.
        """
        if self.status.problems:
            return
        project = Snapshot(self.root)
        with holding_warnings(), suppress(Exception):  # The next build reports any fault.
            if self._unrehearsed is None:
                listed = listed_jobs(project) if project.settings.build else []
                self._unrehearsed = {job.product: job for job in listed if effort(job) > 1}
            for name, job in list(self._unrehearsed.items()):
                run_job(project, job)
                del self._unrehearsed[name]

    def _show(self, stage: Stage) -> None:
        self.status = replace(self.status, stage=stage)

    def _build(self, project: Project, workers: Workers | None) -> Status:
        listed = listed_jobs(project) if project.settings.build else []
        site = site_job(project)
        jobs = linked(listed if site in listed else [*listed, site])
        refuse_sources(self.folder, project)
        manifest = Manifest(self.folder)
        run = PrintRun(project, manifest, workers=workers)
        for job, paths in self._being_viewed(jobs).items():
            if self.ahead or not run.is_made(jobs[job]):
                self._make_ahead(project, jobs[job], paths, workers)
        finish_build(run, manifest, jobs, project)
        self.ahead = {}
        self._parts = {
            (part.product, part.out): run.files_of(part) for part in _parts_of(project, site)
        }
        self.drafts, drafts = draft_pages(project, site)
        return Status(
            drafts=drafts,
            build=secrets.token_hex(8),
            title=project.settings.title,
            site=site.out,
            files=tuple(job.out for job in listed if job != site),
        )

    def _being_viewed(self, jobs: Sequence[Job]) -> dict[int, list[str]]:
        """The jobs' places in the list. The one that was opened last comes first."""
        viewed: dict[int, list[str]] = {}
        for path, at in reversed(self._viewed.items()):
            for index, job in enumerate(jobs):
                if monotonic() - at < _VIEWED_FOR and f"{path}/".startswith(f"{job.out}/"):
                    viewed.setdefault(index, []).append(path)
        return viewed

    def _make_ahead(
        self, project: Project, job: Job, paths: list[str], workers: Workers | None
    ) -> None:
        self._show(Stage(f"Making {describe(job)}"))
        wanted = product(job.product)
        with holding_warnings():  # The build itself reports them.
            if isinstance(wanted, Bundle):
                files = self._with_old_parts(project, job, wanted, paths)
            else:
                # A worker takes whichever of its pages this process has not come to.
                if workers and job.out.endswith(".pdf"):
                    workers.submit(project, job)
                files = wanted.make(project, job.options, job.out)
        self.ahead = self.ahead | {file.path: file.data for file in files}
        self.status = replace(self.status, problems=())

    def _with_old_parts(
        self, project: Project, job: Job, site: Bundle[Any], paths: list[str]
    ) -> list[Artifact]:
        """A web page does not wait for the downloads, nor for characters unless it shows them."""
        parts = site.parts(project, job.options)
        if any((part.product, part.out) not in self._parts for part in parts):
            return []

        def files_of(part: Job) -> list[Artifact]:
            maker = product(part.product)
            is_shown = part.product == "site_pool" and any("/characters/" in f"{p}/" for p in paths)
            if is_shown and isinstance(maker, Product):
                return maker.make(project, part.options, part.out)
            return self._parts[part.product, part.out]

        before = self.ahead
        try:
            if job.product == "site":
                glanced = _glance(project, job, paths, has_downloads=len(parts) > 1)
                self.ahead = before | glanced
            return site.assemble(project, job.options, job.out, parts, files_of)
        except ProblemError:
            self.ahead = before
            raise


def _glance(project: Project, job: Job, paths: list[str], has_downloads: bool) -> dict[str, bytes]:
    """The pages being viewed, before the rest of the site."""
    from generator.site.website import glance_at

    assert isinstance(job.options, SiteOptions)
    names = (PurePosixPath(path).relative_to(job.out) for path in paths)
    pages = {str(name if name.suffix else name / "index.html") for name in names}
    files = glance_at(apply_trial_options(project, job.options), job.options, pages, has_downloads)
    return {f"{job.out}/{file.path}": file.data for file in files}


def _parts_of(project: Project, job: Job) -> list[Job]:
    wanted = product(job.product)
    return wanted.parts(project, job.options) if isinstance(wanted, Bundle) else []


def _next_news(news: SimpleQueue[BaseException | None]) -> BaseException | None:
    """Waits for a save. Saves that have come together count as one."""
    while True:
        with suppress(Empty):  # On Windows, a wait with no end cannot be stopped by Ctrl-C.
            error = news.get(timeout=0.5)
            if error or news.empty():
                return error
