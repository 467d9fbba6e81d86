"""Random tables: typed, or pasted from anywhere."""

from pathlib import Path
from typing import Any

from flask import request
from pydantic import create_model

from generator.core.models import Model
from generator.core.notation import slug
from generator.core.problems import Problem
from generator.core.project import Project
from generator.core.yaml_tree import YAML_SUFFIXES
from generator.game.tables.files import TABLE_SUFFIXES, TableFile
from generator.web.desk.editing import Editor
from generator.web.desk.files.history import Edits
from generator.web.desk.files.yaml_values import KeyPath
from generator.web.desk.forms.building import Posted
from generator.web.desk.forms.choices import readable_game
from generator.web.desk.forms.field import Field
from generator.web.desk.places.entries import card_of
from generator.web.desk.places.files import TextEditor
from generator.web.desk.replies import View
from generator.web.desk.state import Desk, Task
from generator.web.desk.uploads import file_stem

_BACK = "/content/tables", "Tables"


def table_files(project: Project) -> dict[str, Path]:
    return {slug(path.stem): path for path in project.files("tables", *TABLE_SUFFIXES)}


def table_editor(desk: Desk, path: Path) -> Editor:
    file = path.relative_to(desk.root).as_posix()
    editor: Editor = _TypedTable(desk, file)
    if path.suffix.lower() in YAML_SUFFIXES and isinstance(tree := editor.yaml_on_disk(), dict):
        editor = _KeyedTable(desk, file) if "entries" in tree else editor
    editor.back, editor.may_delete = _BACK, True
    editor.copy_at = f"{_BACK[0]}/+new?copy={slug(path.stem)}"
    return editor


def _card(desk: Desk, project: Project, file: str) -> View:
    return card_of(desk, project, f"table {slug(Path(file).stem)}")


class _TypedTable(TextEditor):
    def look(self, project: Project, value: Any, task: Task) -> View:
        return _card(self.desk, project, self.file)


class _KeyedTable(Editor):
    model = TableFile

    def __init__(self, desk: Desk, file: str) -> None:
        super().__init__(desk)
        self.file = file

    def on_disk(self) -> Any:
        return self.yaml_on_disk()

    def title(self, value: Any) -> str:
        return str(value.get("title") or Path(self.file).stem)

    def edits(self, value: Any) -> Edits:
        return {self.file: None} if value is None else self.with_yaml(value)

    def look(self, project: Project, value: Any, task: Task) -> View:
        return _card(self.desk, project, self.file)


class NewTable(Editor):
    """Kept as it was pasted, in a text file. One in tables/gm/ is the GM's alone."""

    model = create_model(
        "NewTable", __base__=Model, name=(str, ...), body=(str, ...), gm=(bool, False)
    )
    back = _BACK
    is_new = True
    file = ""

    def on_disk(self) -> Any:
        if not (like := readable_game(self.desk.project).tables.get(request.args.get("copy", ""))):
            return {}
        lines = ["\t".join((str(like.die), *like.columns))]
        lines += ["\t".join((like.rolls(row), *row.texts)) for row in like.rows]
        return {
            "name": f"{like.title} (copy)",
            "body": "\n".join(lines),
            "gm": "yes" if like.gm else "no",
        }

    def title(self, value: Any) -> str:
        return str(value.get("name") or "A new table")

    def form(self, was: Any, posted: Posted | None) -> Field:
        form = super().form(was, posted)
        for field in form.children:
            field.is_usual = True
        return form

    def _key(self, value: Any) -> str:
        stem, taken = file_stem(self.title(value)), table_files(self.desk.project)
        return next(
            key for n in range(1, len(taken) + 2) if (key := stem + f"-{n}" * (n > 1)) not in taken
        )

    def edits(self, value: Any) -> Edits:
        self._saved_as = self._key(value)
        self.file = f"content/tables/{'gm/' * (value.get('gm') == 'yes')}{self._saved_as}.txt"
        return {self.file: f"{value.get('body', '').rstrip()}\n".encode()}

    def address(self, value: Any) -> str:
        return f"{_BACK[0]}/{self._saved_as}"

    def path_of(self, edits: Edits, problem: Problem) -> KeyPath | None:
        return ("body",) if problem.location.file in edits else None

    def look(self, project: Project, value: Any, task: Task) -> View:
        return _card(self.desk, project, self.file)
