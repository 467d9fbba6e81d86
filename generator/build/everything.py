"""`plumton build`."""

from pathlib import Path

from generator.build.jobs import listed_jobs
from generator.build.output import refuse_sources, write_all
from generator.loading.project import Project
from generator.problems import Problems
from generator.progress import track


def build_everything(project: Project, folder: Path) -> list[Path]:
    refuse_sources(folder, project)
    jobs = listed_jobs(project)
    problems = Problems()
    artifacts = []
    for job in track(jobs, "Building", len(jobs), quiet_below=2):
        with problems.gathering():
            artifacts += job.run(project)
    problems.raise_if_any()
    return write_all(folder, artifacts, project)
