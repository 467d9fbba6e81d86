"""Files that are dropped on a form."""

from collections.abc import Collection
from itertools import count
from pathlib import Path, PureWindowsPath
from tempfile import mkdtemp

from flask import Blueprint, request
from werkzeug.datastructures import FileStorage

from generator.core.notation import join_words, make_portable, slug
from generator.core.pictures import read_picture
from generator.core.pictures.rasters import open_picture
from generator.core.problems import Location, refuse
from generator.core.safe_write import file_holds, write_files
from generator.core.spreadsheets import SPREADSHEET_SUFFIXES
from generator.web.desk.state import Desk, the_desk

ROSTERS = (*SPREADSHEET_SUFFIXES, ".json")
PICTURES = (".png", ".jpg", ".jpeg", ".gif", ".webp", ".svg")

pages = Blueprint("uploads", __name__)


@pages.post("/upload/<any(roster, picture):kind>")
def upload(kind: str) -> dict[str, str]:
    """Gives what a field should now say."""
    desk = the_desk()
    path = set_aside(desk, request.files.get("file"), ROSTERS if kind == "roster" else PICTURES)
    data = path.read_bytes() if kind == "roster" else _picture(path)
    folder = desk.root if kind == "roster" else desk.root / "content" / "art"
    with desk.saving:
        target = free_name(desk, folder / path.name, data)
        write_files({target: data})
    top = desk.root if kind == "roster" else desk.root / "content"
    return {"value": target.relative_to(top).as_posix()}


def _picture(path: Path) -> bytes:
    """Without its metadata, which may say where it was taken."""
    data = read_picture(path)
    if path.suffix != ".svg":
        with open_picture(data, Location("--file")) as picture:
            picture.verify()
    return data


def set_aside(desk: Desk, file: FileStorage | None, suffixes: Collection[str]) -> Path:
    """In the scratch folder, under a name of our own making."""
    if not (file and file.filename):
        raise refuse(Location("--file"), "no file was chosen", "choose one")
    given = PureWindowsPath(file.filename)
    if given.suffix.lower() not in suffixes:
        hint = f"choose one that ends in {join_words(suffixes, 'or')}"
        raise refuse(Location("--file"), f"“{given.name[-60:]}” is not of that kind", hint)
    # A folder each, since two that are sent together may have one name.
    folder = Path(mkdtemp(prefix="dropped-", dir=desk.scratch))
    path = folder / f"{file_stem(given.stem)}{given.suffix.lower()}"
    file.save(path)
    return path


def file_stem(title: str) -> str:
    return make_portable(slug(title)[:60].strip("-") or "untitled")


def free_name(desk: Desk, path: Path, data: bytes | None = None) -> Path:
    """A name that no other file has. One that holds `data` already will do."""
    if not path.parent.resolve().is_relative_to(desk.root):
        raise refuse(Location(path.parent.name), f"“{path.parent.name}” leads outside the project")
    names = (path.with_stem(f"{path.stem}-{n}") if n > 1 else path for n in count(1))
    return next(
        each
        for each in names
        if not each.is_symlink() and (not each.exists() or (data and file_holds(each, data)))
    )
