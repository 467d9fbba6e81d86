"""What differs since the game was last printed, and a reprint of only that."""

from functools import partial
from pathlib import Path
from typing import Any

from flask import Blueprint, render_template, request
from flask.typing import ResponseReturnValue

from generator.actions import report_warnings
from generator.actions.project import find_changes, mark_as_printed
from generator.build.changes import has_mark, list_changes, set_mark
from generator.core.artifacts import Artifact
from generator.core.notation import slug
from generator.core.options import options_from_flags
from generator.core.progress import Stage, report_stage
from generator.core.project import MARK_FILE
from generator.core.safe_write import write_files
from generator.game.changes.options import ChangesOptions
from generator.web.desk.forms.options import OptionsForm
from generator.web.desk.head_start import share_the_layout
from generator.web.desk.places.party import sheets_to_reprint
from generator.web.desk.replies import Reply, view
from generator.web.desk.state import Desk, Notice, Task, the_desk

pages = Blueprint("changes", __name__)


@pages.route("/changes", methods=["GET", "POST"])
def changes() -> ResponseReturnValue:
    desk, action = the_desk(), request.form.get("do")
    form = OptionsForm(
        desk, ChangesOptions, "changes", request.form, usual=["paper"], without=["set", "roster"]
    )
    if request.method == "GET":
        return render_template("changes.html", form=form.fields)
    if action == "mark":
        work = partial(_mark, desk)
        return desk.start("Noting every page", work, desk.explain, is_lasting=True).json()
    if action == "look":
        return desk.start("Comparing", partial(_found, desk, form), form.explain).json()
    return form.drawn().json()


def _mark(desk: Desk, task: Task) -> Reply:
    options = options_from_flags(ChangesOptions, "changes", {}, desk.project)
    report_warnings(mark_as_printed(desk.project, options))
    desk.notice = Notice(["Noted: what you have on paper is the game as it stands now."])
    return Reply(go="/changes")


def _found(desk: Desk, form: OptionsForm[ChangesOptions], task: Task) -> Reply:
    values: dict[str, Any] = {"differences": [], "found": None, "files": [], "parties": []}
    if not has_mark(desk.project) and (edits := desk.history.to_the_start()):
        # He need not have thought of a mark beforehand, since the desk kept what he changed.
        report_stage(Stage("Laying out the game as it was, this once"))
        mark = set_mark(desk.for_looking.with_edits(edits))
        write_files({desk.root / MARK_FILE: mark.read_bytes()})
    if has_mark(project := desk.project):
        options = form.options()
        values["differences"] = list_changes(project, options)
        task.reply = Reply(shown=view("changed", **values)) if values["differences"] else None
        if values["differences"] and desk.queue.workers:
            share_the_layout(project, desk.queue.workers)
        values["found"] = found = report_warnings(find_changes(project, options, None)).found
        values["files"] = [desk.tray.put(file) for file in reversed(found.files)]
        values["alone"] = {
            each.file: desk.tray.put(
                Artifact(f"changed-{slug(Path(each.file).stem)}.pdf", each.pdf)
            )
            for each in found.reprints
            if each.pdf
        }
    values["parties"] = list(sheets_to_reprint(desk))
    return Reply(shown=view("changed", **values))
