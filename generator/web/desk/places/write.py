"""Posts, adventures and handouts, and the blog's comings and goings."""

from collections.abc import Mapping
from functools import partial
from pathlib import Path

from flask import Blueprint, abort, render_template, request
from flask.typing import ResponseReturnValue

from generator.actions import project as project_actions
from generator.actions import report_warnings
from generator.core.artifacts import Artifact
from generator.markdown.passages import MARKDOWN_SUFFIXES
from generator.products.jobs import site_job
from generator.web.desk.guards import MOST_EXPORT_BYTES
from generator.web.desk.made import zipped
from generator.web.desk.places.documents import DRAWERS, listed_document
from generator.web.desk.replies import Reply, view
from generator.web.desk.state import Desk, Notice, Task, the_desk
from generator.web.desk.uploads import file_stem, free_name, set_aside

pages = Blueprint("write", __name__, url_prefix="/write")


def _documents(desk: Desk, folder: str) -> dict[str, Path]:
    paths = desk.project.files(folder, *MARKDOWN_SUFFIXES)
    return {path.relative_to(desk.project.content / folder).as_posix(): path for path in paths}


@pages.get("/")
def overview() -> str:
    desk = the_desk()
    drawers = {
        folder: (
            drawer,
            sorted(
                (listed_document(*each) for each in _documents(desk, folder).items()),
                key=lambda each: each.date,
                reverse=True,
            ),
        )
        for folder, drawer in DRAWERS.items()
    }
    return render_template("write.html", drawers=drawers)


@pages.post("/<folder>")
def new(folder: str) -> ResponseReturnValue:
    desk, drawer = the_desk(), DRAWERS.get(folder) or abort(404)
    if not (title := " ".join(request.form.get("title", "").split())):
        return Reply(beside={"title": ["Give it a title first."]}).json()
    with desk.saving:
        path = free_name(desk, desk.project.content / folder / f"{file_stem(title)}.md")
        file = path.relative_to(desk.root).as_posix()
        desk.save({file: drawer.starter(desk.project, title).encode()}, f"Started {title}")
    return Reply(go=f"/write/{folder}/{path.name}").json()


@pages.route("/<folder>/<path:name>", methods=["GET", "POST"])
def document(folder: str, name: str) -> ResponseReturnValue:
    desk, drawer = the_desk(), DRAWERS.get(folder) or abort(404)
    if name not in _documents(desk, folder):
        abort(404)
    return drawer.editor(desk, f"content/{folder}/{name}").answer()


@pages.post("/blog/site")
def site() -> ResponseReturnValue:
    desk = the_desk()
    return desk.start("Making the site", partial(_site, desk), desk.explain).json()


def _site(desk: Desk, task: Task) -> Reply:
    job = site_job(desk.project)
    files = desk.make("site", job.options, job.out).artifacts
    inner = (Artifact(file.path.removeprefix(f"{job.out}/"), file.data) for file in files)
    is_secret = getattr(job.options, "for_gm", False)
    made = desk.tray.put(zipped("site-gm.zip" if is_secret else "site.zip", inner))
    return Reply(download=made.address, shown=view("site", made=made, is_secret=is_secret))


@pages.post("/blog/import")
def import_blog() -> ResponseReturnValue:
    request.max_content_length = MOST_EXPORT_BYTES
    desk = the_desk()
    path = set_aside(desk, request.files.get("file"), (".zip", ".atom", ".xml", ".json"))
    work = partial(
        _imported, desk, path, request.form.get("blog", "").strip(), "restore" in request.form
    )
    return desk.start("Reading the blog", work, desk.explain).json()


def _imported(desk: Desk, path: Path, title: str, restore: bool, task: Task) -> Reply:
    undo_addresses = []

    def save(files: Mapping[Path, bytes]) -> None:
        edits = {file.relative_to(desk.root).as_posix(): data for file, data in files.items()}
        with desk.saving:
            if change := desk.history.apply(edits, "Imported from Blogger"):
                undo_addresses.append(f"/history/{change.number}")

    how = "with “Bring back deleted posts” ticked"
    result = project_actions.import_blog(
        desk.project, path, title, restore=restore, how_to_restore=how, save=save
    )
    desk.notice = Notice(
        [line.strip() for line in report_warnings(result).lines], "".join(undo_addresses)
    )
    return Reply(go="/write/")
