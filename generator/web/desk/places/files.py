"""Any file as text, the mistakes in the project, and what has been changed."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import PurePosixPath
from typing import Any

from flask import Blueprint, abort, render_template, request
from flask.typing import ResponseReturnValue
from pydantic import create_model

from generator.core.models import Model
from generator.core.problems import Problem, ProblemError, warn
from generator.core.project import Project
from generator.web.desk.editing import Editor
from generator.web.desk.files.history import Edits
from generator.web.desk.files.mirror import stamps_of
from generator.web.desk.files.saved_text import as_saved, text_of
from generator.web.desk.files.yaml_values import KeyPath
from generator.web.desk.forms.explaining import as_note, is_editable
from generator.web.desk.forms.field import Field
from generator.web.desk.replies import Question, Reply, View, view
from generator.web.desk.state import Desk, Notice, Task, the_desk

pages = Blueprint("files", __name__)


class TextEditor(Editor):
    model = create_model("Text", __base__=Model, body=(str, ...))
    back = "/files/", "All files"

    def __init__(self, desk: Desk, file: str) -> None:
        super().__init__(desk)
        self.file = file
        self.path = desk.project.inside(desk.root / file)

    def on_disk(self) -> Any:
        return {"body": text_of(self.path)} if self.path.exists() else None

    def title(self, value: Any) -> str:
        return PurePosixPath(self.file).name

    def text(self, value: Any) -> str:
        return str(value.get("body", ""))

    def edits(self, value: Any) -> Edits:
        return {self.file: None if value is None else as_saved(self.text(value), self.path)}

    def lines_above(self, edits: Edits) -> int:
        """Of the file, before the text in the box begins."""
        return 0

    def path_of(self, edits: Edits, problem: Problem) -> KeyPath | None:
        return ("body",) if problem.location.file == self.file else None

    def explain(self, form: Field, edits: Edits, problems: Sequence[Problem]) -> Reply:
        def numbered(problem: Problem) -> Problem:
            line = problem.location.line - self.lines_above(edits)
            if problem.location.file != self.file or line < 1:
                return problem
            return replace(problem, message=f"line {line}: {problem.advice}", hint="", code="")

        return super().explain(form, edits, [numbered(self.desk.at_home(p)) for p in problems])

    def look(self, project: Project, value: Any, task: Task) -> View:
        findings = self.desk.check(project.root)
        found = findings.problems
        for warning in findings.warnings:
            if warning.location.file == self.file:
                warn(warning)
        if own := [each for each in found if each.location.file == self.file]:
            raise ProblemError(*own)
        return view("sound", notes=list(map(as_note, found)))


def _text_files(desk: Desk) -> list[str]:
    return list(filter(is_editable, stamps_of(desk.root)))


@pages.get("/files/")
def listing() -> str:
    rows = [(name, name, "") for name in _text_files(the_desk())]
    return render_template("shelf.html", title="All files", add="", rows=rows, has_order=False)


@pages.route("/files/<path:name>", methods=["GET", "POST"])
def file(name: str) -> ResponseReturnValue:
    if name not in _text_files(desk := the_desk()):
        abort(404)
    editor = TextEditor(desk, name)
    editor.may_force = True  # Mending one mistake may bring others to light.
    return editor.answer()


@pages.get("/mistakes")
def mistakes() -> str:
    """For the top of every page, which asks once it has loaded."""
    desk = the_desk()
    found = desk.findings()
    notes, warnings = desk.describe(found.problems), desk.describe(found.warnings)
    return render_template("mistakes.html", notes=notes, warnings=warnings)


@pages.get("/history")
def history() -> str:
    history = the_desk().history
    changes = [(each, history.is_latest(each)) for each in history.changes()]
    return render_template("history.html", changes=changes)


@pages.post("/history/<int:number>")
def undo(number: int) -> ResponseReturnValue:
    desk = the_desk()
    with desk.saving:
        change = next((c for c in desk.history.changes() if c.number == number), None) or abort(404)
        state = desk.history.digest_files(change)
        if not desk.history.is_latest(change) and request.form.get("do") != state:
            text = f"Going back to before “{change.what}” also takes back what has changed since:"
            later = desk.history.list_later_changes(change)
            return Reply(question=Question(text, later, request.path, state)).json()
        undone = desk.history.undo(change)
    desk.notice = Notice([f"{undone.what}." if undone else "It is as it was already."])
    return Reply(go="reload").json()
