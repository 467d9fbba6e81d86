"""Writing files so that a failure leaves what was there before."""

import contextlib
import os
import shutil
from collections.abc import Collection, Iterable, Mapping
from functools import cache
from pathlib import Path

from generator.build.record import Manifest
from generator.build.sparing import Placing, holds, is_noted, note_as_written, place
from generator.core.artifacts import Artifact
from generator.core.problems import Location, refuse, warn
from generator.core.project import Project, source_folder
from generator.core.text import shown


def refuse_sources(target: Path, project: Project) -> None:
    if folder := source_folder(target, project):
        message = f"this is inside {folder.name}/, which Plumton reads"
        raise refuse(Location(shown(target)), message, "write somewhere else, such as output/")


def _refuse_links(target: Path, folder: Path, project: Project) -> None:
    """A link that came with the project, or lies in the output, could send files anywhere."""
    for above in (target, *target.parents):
        is_theirs = project.root in above.absolute().parents or folder in above.parents
        if is_theirs and above.is_symlink():
            message = "this is a link, and nothing is written through one"
            raise refuse(Location(shown(above)), message, "give the real folder with --out")


def write_all(
    folder: Path, artifacts: Iterable[Artifact], project: Project, reading: Collection[Path] = ()
) -> list[Path]:
    """`reading` are the user's files that the command took its characters or words from."""
    placing = _placed(folder, artifacts, project, reading)
    written = write_files(placing.files, placing.kept)
    note_as_written(placing.files)
    for note in placing.notes:
        warn(note)
    return written


def write_build(
    artifacts: Iterable[Artifact],
    manifest: Manifest,
    scope: str,
    project: Project,
    reading: Collection[Path],
) -> None:
    """With its record, and less what the record says that the last such build left."""
    folder = manifest.folder
    placing = _placed(folder, artifacts, project, reading, manifest)
    depth = len(folder.parts)
    files = [Artifact("/".join(path.parts[depth:]), data) for path, data in placing.files.items()]
    record = manifest.updated(files, scope)
    write_files(placing.files | {folder / record.path: record.data}, placing.kept)
    for note in placing.notes:
        warn(note)
    manifest.prune(files, scope, project, reading)


def _placed(
    folder: Path,
    artifacts: Iterable[Artifact],
    project: Project,
    reading: Collection[Path],
    manifest: Manifest | None = None,
) -> Placing:
    files = {folder / artifact.path: artifact.data for artifact in artifacts}
    for parent in dict.fromkeys(target.parent for target in files):
        refuse_sources(parent, project)
        _refuse_links(parent, folder, project)
    record_in = cache(lambda above: manifest if manifest and above == folder else Manifest(above))

    def is_ours(path: Path) -> bool:
        records = ((above, record_in(above)) for above in path.parents)
        return any(
            each.lists(path.relative_to(above).as_posix()) for above, each in records
        ) or is_noted(path)

    return place(files, is_ours, reading)


def write_files(files: dict[Path, bytes], kept: Mapping[Path, Path] | None = None) -> list[Path]:
    """All of them, or none. `kept` gives the names under which some of the old ones stay.

    Every file is written in full under a passing name before any takes its place. If one then
    cannot, as when a PDF reader has it open, those that already have are put back.
    """
    staged: dict[Path, Path] = {}
    old: dict[Path, Path] = {}
    placed: list[Path] = []
    folders: set[Path] = set()
    try:
        for target, data in files.items():
            is_there = os.path.lexists(target)
            if is_there and target.is_dir():
                raise refuse(Location(shown(target)), "this is a folder", "give a file’s name")
            if not (is_there and holds(target, data)):
                if (parent := target.parent) not in folders:
                    parent.mkdir(parents=True, exist_ok=True)
                    folders.add(parent)
                staged[target] = target.with_name(f".plumton-{os.getpid()}-{len(staged)}.tmp")
                staged[target].unlink(missing_ok=True)  # It might be a link.
                staged[target].write_bytes(data)
        for target, passing in staged.items():
            if os.path.lexists(target):
                old[target] = (kept or {}).get(target, passing.with_suffix(".old"))
                _duplicate(target, old[target])
            placed.append(target)
            passing.replace(target)
    except BaseException as error:
        for each in placed:
            with contextlib.suppress(OSError):
                _put_back(each, old, staged[each])
        if not isinstance(error, OSError):
            raise
        hint = "close it if it is open, and check that the folder can be written to and has room"
        raise refuse(
            Location(shown(target)[-200:]), f"cannot be written ({error.strerror})", hint
        ) from None
    else:
        staged = {each: path for each, path in old.items() if each not in (kept or {})}
    finally:
        for passing in staged.values():
            with contextlib.suppress(OSError):
                passing.unlink(missing_ok=True)
    return list(files)


def _duplicate(path: Path, name: Path) -> None:
    """The file never leaves its place, so a reader always finds one there."""
    try:
        os.link(path, name, follow_symlinks=False)
    except (OSError, NotImplementedError):  # Such as on a memory stick.
        shutil.copy2(path, name, follow_symlinks=False)


def _put_back(target: Path, old: dict[Path, Path], passing: Path) -> None:
    if passing.exists():  # It never took its place.
        if target in old:
            old[target].unlink()
    elif target in old:
        old[target].replace(target)
    else:
        target.unlink()
