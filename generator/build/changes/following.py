"""The printed things that a mark follows, and the pieces of each."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from generator.build.changes.pages import pages_of
from generator.build.fingerprints import Fingerprints
from generator.build.print_run import PrintRun
from generator.build.record import Manifest
from generator.core.cache import digest
from generator.core.options import options_from_flags
from generator.core.project import Project
from generator.core.remembering import remembered
from generator.game.changes.mark import Mark, Printed
from generator.game.changes.options import ChangesOptions
from generator.game.loading import load_atlas
from generator.products import product_named
from generator.products.jobs import listed_jobs
from generator.products.product import Job, Printout

FOLLOWED = ("cards", "book", "screen", "pack", "reference")


def rosters_for(project: Project, options: ChangesOptions, mark: Mark | None) -> list[Path]:
    """A mark may have come from someone else, so it can name nothing outside the project."""
    root, rosters = project.root.resolve(), []
    for name in mark.rosters if mark else ():
        with suppress(OSError, ValueError):
            if (path := (root / name).resolve()).is_relative_to(root) and path.is_file():
                rosters.append(path)
    return list(dict.fromkeys(rosters + [Path(options.roster).resolve()] * bool(options.roster)))


def followed_jobs(project: Project, rosters: Sequence[Path]) -> list[Job]:
    jobs = []
    for job in listed_jobs(project) if project.settings.build else ():
        if job.product == "kit":
            parts = product_named("kit").parts(project, job.options)
            jobs += [replace(part, out=f"{job.out}/{part.out}") for part in parts]
        else:
            jobs.append(job)
    root = project.root.resolve()
    for path in rosters:
        flags = {"roster": str(path), "format": "pdf"}
        options = options_from_flags(product_named("pack").options, "pack", flags, project)
        name = path.relative_to(root).as_posix() if path.is_relative_to(root) else path.name
        jobs.append(Job("pack", options, name))
    return [
        job
        for job in jobs
        if job.product in FOLLOWED and getattr(job.options, "format", "pdf") == "pdf"
        if not getattr(job.options, "trial", ())
    ]


class Followed:
    def __init__(self, project: Project, jobs: Sequence[Job]) -> None:
        self._project = project
        self._fingerprints = Fingerprints(project)
        self.jobs = jobs

    def sources(self, job: Job) -> str:
        roster = Path(getattr(job.options, "roster", ""))
        return digest(self._fingerprints.of_game, roster.read_bytes() if roster.is_file() else "")

    def printed(self, job: Job) -> Printed:
        """What a mark holds of it. Any process may have worked that out already."""

        def noted() -> Printed:
            pieces = [(piece.name, piece.digest) for piece in self.printout(job).pieces]
            return Printed(sources=self.sources(job), pieces=pieces)

        fingerprint = self._fingerprints.of_job_and_project(job)
        return remembered(Printed, noted, fingerprint, self.sources(job))

    def printout(self, job: Job) -> Printout:
        """A product that knows no pieces of its own goes by the page."""
        project = self._project
        if printout := product_named(job.product).printout:
            return printout(project, job.options)
        run = PrintRun(project, Manifest(project.root / "output"), alone=True)
        return pages_of(run.make([job])[0][0].data, job.product, load_atlas(project))
