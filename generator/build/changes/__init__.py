"""`plumton changes`: what differs since the game was last printed, and a reprint of that."""

from dataclasses import dataclass, field
from importlib.metadata import version
from pathlib import Path

from generator.build.changes.reprint import (
    Reprint,
    make_players_page,
    merge_reprints,
    select_changed_pieces,
)
from generator.build.changes.tracking import TrackedJobs, choose_rosters, list_tracked_jobs
from generator.build.output import write_all
from generator.core.artifacts import Artifact
from generator.core.options import options_from_flags
from generator.core.problems import Location, ProblemError, collect_warnings
from generator.core.project import MARK_FILE, Project, Snapshot
from generator.core.safe_write import write_files
from generator.core.visibility import for_templates
from generator.game.changes.differences import Change, list_changes_since
from generator.game.changes.mark import Mark, make_mark, mark_path, read_mark
from generator.game.changes.options import ChangesOptions
from generator.game.loading import load_game
from generator.game.trials import apply_trial_options
from generator.render.renderer import Renderer

PLAYERS_PAGE, REPRINT = "changes-for-players.pdf", "changes-reprint.pdf"
_HERE = Location("plumton changes")


@for_templates
@dataclass(frozen=True)
class Changes:
    differences: list[Change]  # `str` gives each one's line. Some are for the GM alone.
    reprints: list[Reprint] = field(default_factory=list)  # In the order of the reprint.
    files: list[Artifact] = field(default_factory=list)  # Not yet written.
    notes: list[str] = field(default_factory=list)

    def __bool__(self) -> bool:
        return bool(self.differences or self.reprints)


def has_mark(project: Project) -> bool:
    return mark_path(project).is_file()


def set_mark(project: Project, options: ChangesOptions | None = None) -> Path:
    """Remember the game, and the words of each card, panel, page and sheet that `build:` lists."""
    project, options = _prepare_game(project, options)
    try:
        earlier: Mark | None = read_mark(project, _HERE)
    except ProblemError:
        earlier = None
    mark = make_mark(project, load_game(project), version("plumton"))
    rosters = choose_rosters(project, options, earlier)
    followed = TrackedJobs(project, list_tracked_jobs(project, rosters))
    with collect_warnings():  # Building gives them.
        mark.printed = {job.out: followed.printed(job) for job in followed.jobs}
    root = project.root.resolve()
    mark.rosters = [p.relative_to(root).as_posix() for p in rosters if p.is_relative_to(root)]
    data = mark.model_dump_json(indent=1).encode()
    if earlier:
        return write_files({mark_path(project): data})[0]
    return write_all(project.root, [Artifact(MARK_FILE, data)], project)[0]


def list_changes(project: Project, options: ChangesOptions | None = None) -> list[Change]:
    """List the differences in the game's words. It lays out nothing, and so is quick."""
    project, options = _prepare_game(project, options)
    mark, game = read_mark(project, _HERE), load_game(project)
    return list_changes_since(mark, project, game, game.ruleset(options.rules, options.at("rules")))


def find_changes(project: Project, options: ChangesOptions | None = None) -> Changes:
    """Find the differences and the files needed, writing nothing. An empty result is false."""
    project, options = _prepare_game(project, options)
    differences = list_changes(project, options)
    ruleset = load_game(project).ruleset(options.rules, options.at("rules"))
    renderer, files = Renderer(project, options.theme), []
    if told := [each for each in differences if not each.gm]:
        name = PLAYERS_PAGE.replace(".pdf", "-trial.pdf") if options.trial else PLAYERS_PAGE
        files.append(Artifact(name, make_players_page(renderer, ruleset, told, options.paper)))
    if options.trial:
        return Changes(differences, [], files, ["This is only a trial, so nothing is reprinted."])
    reprints, notes = _make_reprints(project, read_mark(project, _HERE), options)
    if any(each.pdf for each in reprints):
        reprints, data = merge_reprints(renderer, reprints)
        files.append(Artifact(REPRINT, data))
    return Changes(differences, reprints, files, notes)


def _prepare_game(
    project: Project, options: ChangesOptions | None
) -> tuple[Project, ChangesOptions]:
    options = options or options_from_flags(ChangesOptions, "changes", {}, project)
    if isinstance(project, Snapshot) and bool(project.trial) == bool(options.trial):
        return project, options
    return apply_trial_options(Snapshot(project.root), options), options


def _make_reprints(
    project: Project, mark: Mark, options: ChangesOptions
) -> tuple[list[Reprint], list[str]]:
    followed = TrackedJobs(
        project, list_tracked_jobs(project, choose_rosters(project, options, mark))
    )
    notes = [
        f"“{job.out}” is not in the mark, so it is not compared."
        for job in followed.jobs
        if job.out not in mark.printed
    ]
    # With the same content, a new release that sets a page otherwise is no reason to print it.
    stale = [
        job
        for job in followed.jobs
        if job.out in mark.printed and mark.printed[job.out].sources != followed.sources(job)
    ]
    with collect_warnings():
        found = [
            select_changed_pieces(job, followed.printout(job), mark.printed[job.out])
            for job in stale
        ]
    reprints = [each for each in found if each.changed or each.discarded]
    if reprints and mark.plumton != version("plumton"):
        notes.append(f"What Plumton {mark.plumton} worded or paged otherwise is reprinted too.")
    return reprints, notes
