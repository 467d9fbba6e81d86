"""Builds again and again, and remembers how the last build went."""

import secrets
import sys
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path, PurePosixPath
from threading import Thread
from time import monotonic
from typing import Any

from generator.build.builder import PrintRun, finish_build, link_jobs
from generator.build.manifest import Manifest
from generator.build.output import refuse_sources
from generator.build.workers import Workers, describe, worker_count
from generator.core.artifacts import Artifact
from generator.core.problems import (
    Problem,
    ProblemError,
    collect_warnings,
    warn,
)
from generator.core.progress import Stage, show_progress_bar
from generator.core.project import Project, Snapshot
from generator.core.visibility import for_templates
from generator.game.trials import apply_trial_options
from generator.products import product_named
from generator.products.jobs import listed_jobs, site_job
from generator.products.product import Job, Product
from generator.site.options import SiteOptions
from generator.web.job_queue import JobQueue, QueuedJob, explain_failure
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
        self._parts: dict[tuple[str, str], list[Artifact]] = {}  # The site's, from the last build.

    def note_viewed(self, path: str) -> None:
        now = monotonic()
        recent = {key: at for key, at in self._viewed.items() if now - at < _VIEWED_FOR}
        self._viewed = recent | {path: now}

    def follow(self, saves: Iterator[None]) -> None:
        """Build at each save, for ever. A save drops the work on the one before."""
        queue = JobQueue(worker_count())

        def fail(error: BaseException) -> None:
            raise error

        def listen() -> None:
            try:
                for _ in saves:
                    queue.add(QueuedJob(slot="build", run=lambda: self.build(queue.workers)))
            except BaseException as error:  # With no watcher, the preview would go stale unseen.
                queue.add(QueuedJob(slot="watch", run=partial(fail, error)))

        Thread(target=listen, daemon=True).start()
        queue.run_forever()

    def build(self, workers: Workers | None = None) -> None:
        """A build that fails writes nothing, so the last good one is still there to serve."""
        self.status = replace(self.status, is_building=True, stage=None)
        problems: tuple[Problem, ...] = ()
        status = self.status
        with collect_warnings() as warnings, show_progress_bar(self._show):
            try:
                status = self._build(Snapshot(self.root), workers)
            except Exception as error:
                problems = explain_failure(error)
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

    def _show(self, stage: Stage) -> None:
        self.status = replace(self.status, stage=stage)

    def _build(self, project: Project, workers: Workers | None) -> Status:
        listed = listed_jobs(project) if project.settings.build else []
        site = site_job(project)
        jobs = link_jobs(listed if site in listed else [*listed, site])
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
        wanted = product_named(job.product)
        with collect_warnings():  # The build itself reports them.
            if wanted.is_folder:
                files = self._with_old_parts(project, job, wanted, paths)
            else:
                # A worker takes whichever of its pages this process has not come to.
                if workers and job.out.endswith(".pdf"):
                    workers.submit(project, job)
                files = wanted.make_files(project, job.options, job.out)
        self.ahead = self.ahead | {file.path: file.data for file in files}
        self.status = replace(self.status, problems=())

    def _with_old_parts(
        self, project: Project, job: Job, site: Product[Any], paths: list[str]
    ) -> list[Artifact]:
        """A web page does not wait for the downloads, nor for characters unless it shows them."""
        parts = site.parts(project, job.options)
        if any((part.product, part.out) not in self._parts for part in parts):
            return []

        def files_of(part: Job) -> list[Artifact]:
            maker = product_named(part.product)
            is_shown = part.product == "site_pool" and any("/characters/" in f"{p}/" for p in paths)
            if is_shown:
                return maker.make_files(project, part.options, part.out)
            return self._parts[part.product, part.out]

        assert site.assemble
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
    from generator.site.website import make_preview_pages

    assert isinstance(job.options, SiteOptions)
    names = (PurePosixPath(path).relative_to(job.out) for path in paths)
    pages = {str(name if name.suffix else name / "index.html") for name in names}
    files = make_preview_pages(
        apply_trial_options(project, job.options), job.options, pages, has_downloads
    )
    return {f"{job.out}/{file.path}": file.data for file in files}


def _parts_of(project: Project, job: Job) -> list[Job]:
    return product_named(job.product).parts(project, job.options)
