"""`plumton build`: many jobs into one folder."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from generator.build.output import refuse_sources, write_build
from generator.build.print_run import PrintRun
from generator.build.record import Manifest
from generator.build.workers import Workers
from generator.core.artifacts import Artifact
from generator.core.problems import Location, Problem, ProblemError, holding_warnings
from generator.core.project import Project
from generator.core.text import shown
from generator.products import product_named
from generator.products.product import Job
from generator.render.links import list_neighbours

_NO_FILE = "/"  # As a scope, it leaves all that earlier builds made.


def build_jobs(
    project: Project,
    jobs: Sequence[Job],
    folder: Path,
    scope: str = "",
    workers: Workers | None = None,
) -> list[list[Artifact]]:
    """Make the jobs and write them. Returns each one's files.

    Files of an earlier build that these jobs do not make are deleted, if their paths start with
    `scope`.
    """
    refuse_sources(folder, project)
    # The site or a kit, alone in a folder of its own.
    owner = jobs[0].product if [job.out for job in jobs] == ["."] else ""
    manifest = Manifest(folder, owner)
    try:
        run = PrintRun(project, manifest, workers=workers)
        return finish_build(run, manifest, linked(jobs), project, scope)
    except ProblemError as error:
        if not _built_the_rest(project, linked(jobs), manifest):
            raise
        note = Problem(Location(shown(folder)), "all that does not need this has been made")
        raise ProblemError(*error.problems, note) from None


def _built_the_rest(project: Project, jobs: Sequence[Job], manifest: Manifest) -> bool:
    """Without any adventure or handout that has a mistake, and any bundle that needs it."""
    faults: dict[str, set[Problem]] = {}

    def is_sound(job: Job) -> bool:
        try:
            with holding_warnings():
                PrintRun(project, manifest).make([job])
        except ProblemError as error:
            faults[job.out] = set(error.problems)
        return job.out not in faults

    rest = [
        j
        for j in jobs
        if not getattr(product_named(j.product), "stands_alone", False) or is_sound(j)
    ]
    if not (known := set().union(*faults.values())):
        return False
    rest = [job for job in rest if not product_named(job.product).is_folder or is_sound(job)]
    if not rest or any(not own <= known for own in faults.values()):
        return False
    finish_build(PrintRun(project, manifest), manifest, rest, project, _NO_FILE)
    return True


def finish_build(
    run: PrintRun, manifest: Manifest, jobs: Sequence[Job], project: Project, scope: str = ""
) -> list[list[Artifact]]:
    made = run.make(jobs)
    files = [file for each in made for file in each]
    rosters = [Path(name) for job in jobs if (name := getattr(job.options, "roster", ""))]
    sites = [manifest.folder / job.out for job in jobs if job.product == "site"]
    write_build(files, manifest, scope, project, rosters, sites)
    return made


def linked(jobs: Sequence[Job]) -> list[Job]:
    markdown = [job.out for job in jobs if job.out.endswith(".md")]
    return [
        replace(job, neighbours=list_neighbours(job.out, markdown)) if job.out in markdown else job
        for job in jobs
    ]
