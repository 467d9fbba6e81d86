"""Watches the project, builds it at each save, and remembers how the last build went."""

import secrets
import sys
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path, PurePosixPath
from threading import Thread
from time import monotonic
from typing import Any

from watchfiles import DefaultFilter, watch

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
from generator.game.party.files import list_party_files
from generator.game.trials import apply_trial_options
from generator.products import product_named
from generator.products.jobs import listed_jobs, site_job
from generator.products.product import Job, Product
from generator.site.blog.posts import load_posts
from generator.site.options import SiteOptions
from generator.web.job_queue import JobQueue, QueuedJob, explain_failure

_VIEWED_FOR = 5  # Seconds. An open page asks after itself several times in each.


@for_templates
@dataclass(frozen=True)
class BuildStatus:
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


class PreviewBuilder:
    def __init__(self, root: Path, folder: Path) -> None:
        self.root = root
        self.folder = folder
        # These are replaced whole, since other threads read them.
        self.status = BuildStatus()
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
        """Build once. A failure writes nothing, so the last good build is still there to serve."""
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

    def _build(self, project: Project, workers: Workers | None) -> BuildStatus:
        listed = listed_jobs(project) if project.settings.build else []
        site = site_job(project)
        jobs = link_jobs(listed if site in listed else [*listed, site])
        refuse_sources(self.folder, project)
        manifest = Manifest(self.folder)
        run = PrintRun(project, manifest, workers=workers)
        for job, paths in self._find_viewed_jobs(jobs).items():
            if self.ahead or not run.is_made(jobs[job]):
                self._make_ahead(project, jobs[job], paths, workers)
        finish_build(run, manifest, jobs, project)
        self.ahead = {}
        self._parts = {
            (part.product, part.out): run.files_of(part) for part in _list_parts(project, site)
        }
        self.drafts, drafts = make_draft_pages(project, site)
        return BuildStatus(
            drafts=drafts,
            build=secrets.token_hex(8),
            title=project.settings.title,
            site=site.out,
            files=tuple(job.out for job in listed if job != site),
        )

    def _find_viewed_jobs(self, jobs: Sequence[Job]) -> dict[int, list[str]]:
        """Return the viewed paths by their job's index. The one opened last comes first."""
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
                files = self._assemble_with_old_parts(project, job, wanted, paths)
            else:
                # A worker takes whichever of its pages this process has not come to.
                if workers and job.out.endswith(".pdf"):
                    workers.submit(project, job)
                files = wanted.make_files(project, job.options, job.out)
        self.ahead = self.ahead | {file.path: file.data for file in files}
        self.status = replace(self.status, problems=())

    def _assemble_with_old_parts(
        self, project: Project, job: Job, site: Product[Any], paths: list[str]
    ) -> list[Artifact]:
        """Make the site without waiting for downloads, nor for characters unless it shows them."""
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
                glanced = _make_viewed_pages(project, job, paths, has_downloads=len(parts) > 1)
                self.ahead = before | glanced
            return site.assemble(project, job.options, job.out, parts, files_of)
        except ProblemError:
            self.ahead = before
            raise


def _make_viewed_pages(
    project: Project, job: Job, paths: list[str], has_downloads: bool
) -> dict[str, bytes]:
    """Make the pages being viewed, before the rest of the site."""
    from generator.site.website import make_preview_pages

    assert isinstance(job.options, SiteOptions)
    names = (PurePosixPath(path).relative_to(job.out) for path in paths)
    pages = {str(name if name.suffix else name / "index.html") for name in names}
    files = make_preview_pages(
        apply_trial_options(project, job.options), job.options, pages, has_downloads
    )
    return {f"{job.out}/{file.path}": file.data for file in files}


def _list_parts(project: Project, job: Job) -> list[Job]:
    return product_named(job.product).parts(project, job.options)


def make_draft_pages(
    project: Project, site: Job
) -> tuple[dict[str, bytes], tuple[tuple[str, str], ...]]:
    """Make the drafts' files, by their paths in the output, and list their titles and paths.

    A mistake in a draft is only a warning, since the site does not need it.
    """
    from generator.site.website import make_site

    assert isinstance(site.options, SiteOptions)
    with collect_warnings():  # The site has given them.
        drafts = [post for post in load_posts(project) if post.facts.draft]
    if not drafts:
        return {}, ()
    try:
        with collect_warnings():
            files = make_site(project, site.options, list, None, lambda post: post.facts.draft)
    except ProblemError as error:
        for problem in error.problems:
            warn(problem)
        return {}, ()
    titles = {post.address: post.facts.title or post.name for post in drafts}
    shown = (file for file in files if file.path in titles or not file.path.endswith(".html"))
    return (
        {f"{site.out}/{file.path}": file.data for file in shown},
        tuple((title, f"{site.out}/{address}") for address, title in titles.items()),
    )


def watch_project(root: Path) -> Iterator[None]:
    """Yield once as soon as it is watching, so that no save is missed, and then at each save."""
    while True:
        watched, is_new, parties = _stat_folders(root), True, _stat_parties(root)
        for found in watch(
            *watched,
            watch_filter=DefaultFilter(ignore_dirs=()),  # Leaves out editors' swap files.
            rust_timeout=300,
            yield_on_timeout=True,
            ignore_permission_denied=True,
        ):
            if _stat_folders(root) != watched:
                break
            was, parties = parties, _stat_parties(root)
            if found or is_new or parties != was:
                yield
            is_new = False


def _stat_parties(root: Path) -> dict[Path, int]:
    """Return when each party was saved. They are in the project's own, unwatched, folder."""
    with suppress(OSError):
        return {path: path.stat().st_mtime_ns for path in list_party_files(Project(root))}
    return {}


def _stat_folders(root: Path) -> dict[Path, int]:
    """Return the folders to watch, with inodes, since a new one must be watched afresh.

    The project's own folder is not watched: it may hold a great many other files.
    """
    found = {}
    for folder in (root / "content", root / "templates"):
        with suppress(OSError):
            found[folder] = folder.stat().st_ino
    return found
