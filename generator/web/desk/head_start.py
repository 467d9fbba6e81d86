"""The game laid out in the background, so that “What changed” finds most of it in the cache."""

from pathlib import Path

from generator.build.changes import has_mark
from generator.build.changes.tracking import TrackedJobs, list_tracked_jobs
from generator.build.workers import Workers
from generator.core.project import Project
from generator.products import product_named
from generator.web.desk.files.history import History
from generator.web.desk.files.mirror import Mirror


def lay_out_ahead(root: Path, folder: Path) -> None:
    """Lay out the game as it was last printed. It works on a copy, since he may save meanwhile."""
    edits = {} if has_mark(Project(root)) else History(root).to_the_start()
    project = Mirror(root, folder).with_edits(edits)
    followed = TrackedJobs(project, list_tracked_jobs(project, []))
    for job in followed.jobs:
        followed.printed(job)


def share_the_layout(project: Project, workers: Workers) -> None:
    """Of what is compared by the page. They start from the end, and meet the desk on its way."""
    for job in reversed(list_tracked_jobs(project, [])):
        if not product_named(job.product).printout:
            workers.submit(project, job)
