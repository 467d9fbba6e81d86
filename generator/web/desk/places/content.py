"""Spells, gear, monsters, classes, tables, decks, the screen, and the look of it all."""

from contextlib import suppress

from flask import Blueprint, abort, render_template, request
from flask.typing import ResponseReturnValue

from generator.core.problems import Location, ProblemError, refuse
from generator.web.desk.forms import wording
from generator.web.desk.forms.choices import readable_game
from generator.web.desk.places.entries import NEW, EntryEditor, LookEditor
from generator.web.desk.places.shelves import SHELVES, Shelf, name_of
from generator.web.desk.places.tables import NewTable, table_editor, table_files
from generator.web.desk.replies import Reply
from generator.web.desk.state import Desk, the_desk

_FACTS = {
    "level": "level {}",
    "damage": "{}",
    "price": "costs {}",
    "hit_die": "{}",
    "only": "only {}",
}

pages = Blueprint("content", __name__, url_prefix="/content")


def _entries(desk: Desk, shelf: Shelf) -> dict[str, object]:
    return shelf.entries(desk.project.yaml(shelf.file.removeprefix("content/")))


@pages.get("/")
def overview() -> str:
    desk, counts = the_desk(), {}
    for shelf in SHELVES.values():
        with suppress(ProblemError):
            counts[shelf.key] = len(_entries(desk, shelf))
    tables = len(table_files(desk.project))
    return render_template("content.html", shelves=SHELVES.values(), counts=counts, tables=tables)


@pages.route("/look", methods=["GET", "POST"])
def look() -> ResponseReturnValue:
    return LookEditor(the_desk()).answer()


@pages.get("/tables")
def tables() -> str:
    project = the_desk().project
    read = readable_game(project).tables
    rows = [
        (key, table.title, f"{table.die}{', GM' * table.gm}")
        if (table := read.get(key))
        else (key, wording.word(key), "has a mistake")
        for key in table_files(project)
    ]
    rows.sort(key=lambda row: row[1].casefold())
    return render_template(
        "shelf.html", title="Tables", add="Paste a table", rows=rows, has_order=False
    )


@pages.route("/tables/<key>", methods=["GET", "POST"])
def one_table(key: str) -> ResponseReturnValue:
    desk = the_desk()
    if key == NEW:
        return NewTable(desk).answer()
    path = table_files(desk.project).get(key) or abort(404)
    if path.suffix.lower() == ".xlsx":
        message = f"{path.name} is a spreadsheet, and is changed in the program that made it"
        raise refuse(Location(path.name), message)
    return table_editor(desk, path).answer()


@pages.route("/<name>", methods=["GET", "POST"])
def shelf(name: str) -> ResponseReturnValue:
    desk, shelf = the_desk(), SHELVES.get(name) or abort(404)
    if request.method == "POST":
        with desk.saving:
            return _moved(desk, shelf, *request.form.get("do", "").partition(" ")[::2]).json()
    rows = [
        (key, name_of(entry) or "With no name", _summary(entry))
        for key, entry in _entries(desk, shelf).items()
    ]
    add = f"Add a {shelf.noun}"
    return render_template(
        "shelf.html", title=shelf.title, add=add, rows=rows, has_order=shelf.has_order
    )


def _summary(entry: object) -> str:
    facts = entry if isinstance(entry, dict) else {}
    return ", ".join(
        words.format(facts[key]) for key, words in _FACTS.items() if isinstance(facts.get(key), str)
    )


def _moved(desk: Desk, shelf: Shelf, way: str, key: str) -> Reply:
    editor = EntryEditor(desk, shelf, key)
    entries = shelf.entries(tree := editor.yaml_on_disk())
    if key in entries:
        order = [each for each in entries if each != key]
        order.insert(max(0, list(entries).index(key) + (1 if way == "down" else -1)), key)
        edits = editor.with_yaml(shelf.holding(tree, [entries[each] for each in order]))
        desk.save(edits, f"Moved {name_of(entries[key])} {'down' if way == 'down' else 'up'}")
    return Reply(go=request.path)


@pages.route("/<name>/<key>", methods=["GET", "POST"])
def entry(name: str, key: str) -> ResponseReturnValue:
    return EntryEditor(the_desk(), SHELVES.get(name) or abort(404), key).answer()
