"""What every form that edits a file does: look, check, save, and notice other hands."""

import json
from abc import ABC, abstractmethod
from collections.abc import Sequence
from contextlib import nullcontext
from functools import partial
from typing import Any

from flask import abort, render_template, request
from flask.typing import ResponseReturnValue

from generator.core.problems import Problem, ProblemError
from generator.core.project import Project
from generator.core.text import decode_text
from generator.web.desk.files.history import Edits
from generator.web.desk.files.merging import merged
from generator.web.desk.files.saved_text import as_saved, text_of
from generator.web.desk.files.yaml_edit import block, rewritten
from generator.web.desk.files.yaml_values import KeyPath, path_at, plain
from generator.web.desk.forms.building import FormBuilder, Posted, rearranged
from generator.web.desk.forms.choices import Choices
from generator.web.desk.forms.explaining import explained
from generator.web.desk.forms.field import Field
from generator.web.desk.replies import Reply, View, view
from generator.web.desk.state import Desk, Task

_REDRAWING = ("redraw", "add", "up", "down", "remove")


class Editor(ABC):
    """Its form carries the value that it was opened with, and so outlasts the server."""

    template = "editor"
    model: Any
    file: str  # From the project's folder.
    back: tuple[str, str]  # The address and the name of the page above.
    emblem = "d12"
    is_new = False
    may_delete = False
    may_force = False  # It may be saved with mistakes in it.
    copy_at = ""  # The address that starts a copy of it.

    def __init__(self, desk: Desk) -> None:
        self.desk = desk

    @abstractmethod
    def on_disk(self) -> Any:
        """Its value now or, if it is new, what it starts as. None if there is no such thing."""

    @abstractmethod
    def title(self, value: Any) -> str: ...

    @abstractmethod
    def edits(self, value: Any) -> Edits:
        """What would make the project hold `value`. None deletes it."""

    @abstractmethod
    def look(self, project: Project, value: Any, task: Task) -> View:
        """What to show beside the form. `project` has the edits."""

    def form(self, was: Any, posted: Posted | None) -> Field:
        return FormBuilder(Choices(self.desk.project), posted).form(self.model, was)

    def address(self, value: Any) -> str:
        """Of its page, once it is saved."""
        return request.path

    def path_of(self, edits: Edits, problem: Problem) -> KeyPath | None:
        at = problem.location
        data = edits.get(at.file)
        return path_at(decode_text(data, at.file), at.line, at.column) if data else None

    def other_action(self, action: str, value: Any, form: Field) -> Reply:
        abort(400)

    def page_values(self) -> dict[str, Any]:
        return {}

    def yaml_on_disk(self) -> Any:
        return plain(self.desk.project.yaml(self.file.removeprefix("content/")))

    def with_yaml(self, value: Any) -> Edits:
        path = self.desk.root / self.file
        return {self.file: as_saved(rewritten(text_of(path), value, self.file), path)}

    def answer(self) -> ResponseReturnValue:
        if request.method == "POST":
            with self.desk.saving if request.form.get("do") != "look" else nullcontext():
                return self._reply(rearranged(request.form)).json()
        if (value := self.on_disk()) is None:
            abort(404)
        values = self._form_view(value, self.form(value, None)).values | self.page_values()
        return render_template(f"{self.template}.html", title=self.title(value), **values)

    def _form_view(self, was: Any, form: Field) -> View:
        return view("fields", editor=self, form=form, hidden={"was": json.dumps(was)})

    def _reply(self, posted: Posted) -> Reply:
        action = posted.get("do", "").partition(" ")[0]
        was = _as_opened(posted.get("was", ""))
        form = self.form(was, posted)
        if action in _REDRAWING:
            return Reply(form=self._form_view(was, form))
        if action == "look" and self.is_new and form.unfilled:  # It is too soon to find fault.
            return Reply(shown=view("wanting", emblem=self.emblem, field=form.unfilled))
        on_disk = None if self.is_new else self.on_disk()
        value, clashes = merged(was, form.value, was if on_disk is None else on_disk)
        if clashes and action not in ("look", "overrule", "delete"):
            return _clash(form, clashes)
        edits = self.edits(None if action == "delete" and self.may_delete else value)
        explain = partial(self.explain, form, edits)
        if action == "look":
            return self.desk.start("Drawing", partial(self._looked_at, edits, value), explain)
        try:
            if action == "delete" and self.may_delete:
                self.desk.save(edits, f"Deleted {self.title(was)}")
                return Reply(go=self.back[0])
            if action not in ("save", "overrule", "anyway"):
                return self.other_action(action, value, form)
            title = self.title(value)
            what = f"Added {title}" if self.is_new else f"Saved {title}{_which(form)}"
            self.desk.save(edits, what, even_so=action == "anyway" and self.may_force)
        except ProblemError as error:
            return explain(error.problems)
        return Reply(go=self.address(value))

    def _looked_at(self, edits: Edits, value: Any, task: Task) -> Reply:
        return Reply(shown=self.look(self.desk.for_looking.with_edits(edits), value, task))

    def explain(self, form: Field, edits: Edits, problems: Sequence[Problem]) -> Reply:
        return explained(list(map(self.desk.at_home, problems)), form, partial(self.path_of, edits))


def _as_opened(written: str) -> Any:
    try:
        return json.loads(written, parse_int=str, parse_float=str, parse_constant=str)
    except (ValueError, RecursionError):
        abort(400)


def _which(form: Field) -> str:
    """So that History can tell one saving from another."""
    changed = (each for each in form.walk() if each.is_changed and not each.children)
    labels = list(dict.fromkeys(each.label.lower() for each in changed))
    return f" ({', '.join(labels[:3])}{', and more' * (len(labels) > 3)})" if labels else ""


def _clash(form: Field, clashes: dict[KeyPath, Any]) -> Reply:
    reply = Reply(is_clash=True)
    for path, theirs in clashes.items():
        now = (
            "has nothing here"
            if theirs is None
            else f"says: {theirs if isinstance(theirs, str) else block(theirs)}"
        )
        reply.beside[form.at(path).name] = [f"The file was changed elsewhere, and now {now}"]
    return reply
