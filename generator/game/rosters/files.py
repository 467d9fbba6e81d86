"""Each kind of roster file as rows of values under the names that its writer gave them."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

from generator.core.located import Fields, Items, Scalar, locate
from generator.core.notation import slug
from generator.core.problems import Location, Problems, refuse
from generator.core.project import refuse_newer_format
from generator.core.spreadsheets.rows import UNREADABLE_SUFFIXES, read_spreadsheet
from generator.core.text import read_text, shown
from generator.core.validation import plain_keys, validate
from generator.core.yaml_tree import YAML_SUFFIXES, read_yaml
from generator.game.characters.character import SAVED_FORMAT, SavedCharacters
from generator.game.options import MOST_CHARACTERS
from generator.game.rosters.json_tree import Unread, parse_json
from generator.game.rosters.own_keys import is_key_of, keys_of, remove_own_keys, warn_of_own_key

MOST_SAVED_BYTES = 50_000_000

Row = Fields | Unread


def read_rows(
    path: Path, is_heading: Callable[[str], bool], problems: Problems
) -> tuple[list[Fields], list[Scalar]]:
    """The rows and, for a spreadsheet, its headings."""
    rows, headings = find_rows(path, is_heading, problems)
    return [row.read() if isinstance(row, Unread) else row for row in rows], headings


def find_rows(
    path: Path, is_heading: Callable[[str], bool], problems: Problems
) -> tuple[Sequence[Row], list[Scalar]]:
    """As `read_rows`, but saved characters are left to be read one at a time."""
    rows: Sequence[Row]
    top, suffix = Location(shown(path), 1, 1), path.suffix.lower()
    if suffix in UNREADABLE_SUFFIXES:
        raise refuse(top, f"a {suffix} file cannot be read", "save it as xlsx or CSV")
    headings: list[Scalar] = []
    if suffix == ".json":
        rows = listed_rows(saved_tree(read_text(path, MOST_SAVED_BYTES), top.file), problems)
    elif suffix in YAML_SUFFIXES:
        rows = listed_rows(read_yaml(path), problems)
    else:
        example = "name, player, class, level"
        sheet = read_spreadsheet(path, is_heading, example, MOST_CHARACTERS, problems)
        rows, headings = sheet.rows, sheet.headings
    if not rows and not problems:
        raise refuse(top, "there are no characters here", "give each a row, or an entry in a list")
    if len(rows) > MOST_CHARACTERS:
        raise refuse(top, f"this is over the limit of {MOST_CHARACTERS:,} characters", "use fewer")
    return rows, headings


def saved_tree(text: str, file: str) -> Any:
    """Parse a JSON roster, less any keys that the GM has added beside the characters."""
    tree = parse_json(text, file, put_off=("characters", "log"))
    if isinstance(tree, Fields) and "characters" in tree:
        for key in remove_own_keys(tree, is_key_of(SavedCharacters)):
            warn_of_own_key(key, keys_of(SavedCharacters), locate(key))
    return tree


def listed_rows(tree: Any, problems: Problems) -> list[Row]:
    """A list, a list under `characters`, or one character alone."""
    shared = {}
    if isinstance(tree, Fields):
        top = plain_keys(tree)
        refuse_newer_format(top, SAVED_FORMAT)
        if {"characters", "format"} & set(top):
            tree = Items(validate(SavedCharacters, top).characters)
            shared = {"invent": top["invent"]} if "invent" in top else {}
        else:
            tree = Items([tree] if tree else [])
    rows: list[Row] = []
    for entry in tree if isinstance(tree, Items) else ():
        if isinstance(entry, Scalar):
            rows.append(Fields({"name": entry}, entry.location))
        elif isinstance(entry, Row):
            rows.append(entry)
        else:
            problems.add(locate(entry), "this is not a character", "write it like {name: Ada}")
    return [_with(shared, row) for row in rows] if shared else rows


def _with(shared: dict[str, Any], row: Row) -> Fields:
    own = row.read() if isinstance(row, Unread) else row
    wanting = {key: value for key, value in shared.items() if key not in map(slug, own)}
    return Fields(own | wanting, own.location)
