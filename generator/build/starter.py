"""A project of one's own: the bundled content, ready to be edited."""

from pathlib import Path

from generator.artifacts import Artifact
from generator.build.output import write_all
from generator.loading.project import BUNDLED, Project, files_below
from generator.loading.text import read_bytes, shown
from generator.problems import Location, refuse


def start_project(folder: Path) -> tuple[list[Path], list[Path]]:
    """The files written, and those that were there already and are left alone."""
    if blocking := [p for p in (folder, *folder.parents) if p.exists() and not p.is_dir()]:
        raise refuse(Location(shown(blocking[0])), "this is a file", "name a folder, old or new")
    new, kept = [], []
    for file in _files():
        path = folder / file.path
        if path.exists() or path.is_symlink():
            kept.append(path)
        else:
            new.append(file)
    return write_all(folder, new, Project(BUNDLED)), kept


def _files() -> list[Artifact]:
    return [
        Artifact(path.relative_to(BUNDLED).as_posix(), read_bytes(path))
        for path in files_below(BUNDLED / "content")
    ]
