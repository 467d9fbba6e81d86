"""Look after a project: start it, check it, see what has changed, and bring writing in or out."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from pathlib import Path

from generator.actions import Result, action
from generator.build import changes, checks
from generator.build import new_project as starter
from generator.build.output import output_folder, write_all
from generator.core.artifacts import Artifact
from generator.core.notation import format_count
from generator.core.options import warn_of_idle_flags
from generator.core.problems import Location, Problem, refuse
from generator.core.project import BUNDLED, Project
from generator.core.safe_write import write_files
from generator.core.text import format_path
from generator.game.changes.options import ChangesOptions
from generator.game.trials import apply_trial_options
from generator.products.adventure import first_draft as starting
from generator.products.jobs import site_job
from generator.render.renderer import Renderer
from generator.site.blog.posts import Post
from generator.site.blogger.exports import read_export
from generator.site.blogger.importer import ImportPlan, describe_import
from generator.site.blogger.snippet import Snippet, SnippetOptions


@action
def start_project(folder: Path) -> Result:
    written, kept = starter.start_project(folder)
    place = "this folder" if format_path(folder) == "." else format_path(folder)
    lines = [f"Wrote {format_count(len(written), 'file')} in {place}."]
    if kept:
        lines.append(f"Left {format_count(len(kept), 'file')} already there unchanged.")
    return Result(lines=lines)


@dataclass(kw_only=True)
class CheckResult(Result):
    problems: list[Problem]


@action
def check_project(project: Project, *, lay_out: bool = True) -> CheckResult:
    """Find every mistake, and write nothing. Without `lay_out`, what will not fit is not found."""
    found = checks.check_project(project, output_folder(project), lay_out=lay_out)
    if found.problems:
        summary = f"Found {format_count(len(found.problems), 'problem')}."
        if not found.measured:
            summary += " What will fit is checked once the game can be read."
    else:
        where = " in the bundled content" if project.root == BUNDLED else ""
        see = f", but see {format_count(len(found.warnings), 'warning')}" if found.warnings else ""
        summary = f"No problems found{where}{see}."
    return CheckResult(lines=[summary], problems=found.problems, warnings=found.warnings)


@action
def mark_as_printed(project: Project, options: ChangesOptions) -> Result:
    warn_of_idle_flags(options, ("rules", "paper", "theme"), "the mark goes by the settings")
    path = changes.set_mark(project, options)
    return Result(lines=[f"Marked the game as it stands, in {format_path(path)}."])


@dataclass(kw_only=True)
class ChangesResult(Result):
    found: changes.Changes


@action
def find_changes(project: Project, options: ChangesOptions, out: Path | None) -> ChangesResult:
    """Say what differs since the mark, and make the reprint. With `out`, write it there."""
    found = changes.find_changes(project, options)
    files = write_all(out, found.files, project) if out else []
    text = Renderer(project).render("changes/report.txt.j2", found=found).removesuffix("\n")
    return ChangesResult(lines=[text], files=files, artifacts=found.files, found=found)


@action
def start_adventure(project: Project, title: str, out: str | None = None) -> Result:
    return Result(files=[starting.start_adventure(project, title, out)])


@action
def import_blog(
    project: Project,
    export: Path,
    title: str,
    *,
    restore: bool,
    how_to_restore: str,
    save: Callable[[Mapping[Path, bytes]], object] = write_files,
) -> Result:
    """Bring in a Blogger export. `title` chooses among the blogs of a Takeout."""
    plan = ImportPlan(project, read_export(export, title), restore=restore)
    save(plan.files)
    return Result(lines=list(describe_import(plan, how_to_restore)), warnings=list(plan.warnings))


@dataclass(kw_only=True)
class SnippetResult(Result):
    html: str
    boxes: dict[str, str]  # What Blogger has boxes of its own for: a post's title and labels.


@action
def make_snippet(
    project: Project, what: str, options: SnippetOptions, out: Path | None = None
) -> SnippetResult:
    """Make a post or a block into HTML for Blogger's editor. With `out`, write it there."""
    if out and out.suffix.lower() not in (".html", ".htm", ".txt"):
        raise refuse(Location("--out"), "a snippet is HTML", "end the name in .html or .txt")
    base_url = getattr(site_job(project).options, "base_url", "")
    snippet = Snippet(apply_trial_options(project, options), what, options, base_url)
    result = SnippetResult(html=snippet.html(), boxes={})
    if isinstance(snippet.subject, Post):
        facts = snippet.subject.facts
        result.boxes = {"Title": facts.title, "Labels": ", ".join(facts.tags)}
    if out:
        file = Artifact(out.name, f"{result.html}\n".encode())
        result.files = write_all(out.parent, [file], project)
    else:
        result.lines = [result.html]
    return result
