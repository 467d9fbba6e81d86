"""The one rule for a file that is in the way: nothing that could not be made again is lost."""

import json
import os
import re
import shutil
import stat
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import date
from itertools import count
from pathlib import Path

import platformdirs

from generator.core.cache import digest
from generator.core.problems import Location, Problem, ProblemError, warn
from generator.core.project import BUNDLED, Project
from generator.core.safe_write import file_holds, write_files
from generator.core.text import format_path

_BACKUP_NAME = re.compile(r"(.+)-before-\d{4}-\d\d-\d\d(?:-\d+)?(\.\w+|)")


@dataclass
class WritePlan:
    files: dict[Path, bytes] = field(default_factory=dict)  # To write.
    kept: dict[Path, Path] = field(default_factory=dict)  # Old files, and their new names.
    notes: list[Problem] = field(default_factory=list)


@dataclass(frozen=True)
class Backups:
    """Where an old file is kept: beside the new one or, if that is published, out of the site."""

    sites: Collection[Path] = ()
    output: Path = Path()

    def choose_name(self, path: Path, taken: Collection[Path] = ()) -> Path:
        words = f"before-{date.today()}"
        names = _list_backup_names(path, words)
        site = self._find_site(path)
        if site and not is_users_own_page(path, site):
            is_published = self.output.resolve().is_relative_to(site.resolve())
            home = site.resolve().parent if is_published else self.output
            names = (
                each / path.relative_to(site) for each in _list_backup_names(home / "site", words)
            )
        return next(name for name in names if not os.path.lexists(name) and name not in taken)

    def move_out(self, path: Path) -> None:
        """Move a file out of a site. One that is anywhere else stays."""
        site = self._find_site(path)
        if site and not is_users_own_page(path, site):
            kept = self.choose_name(path)
            kept.parent.mkdir(parents=True, exist_ok=True)
            shutil.move(path, kept)
            message = f"this is no part of the site now, so it is moved to {format_path(kept)}"
            warn(Problem(Location(format_path(path)), message))

    def _find_site(self, path: Path) -> Path | None:
        return next((site for site in self.sites if site in path.parents), None)


def is_users_own_page(path: Path, site: Path) -> bool:
    """Test for a web page that Plumton did not make for this site."""
    if path.suffix != ".html" or not path.is_file():
        return False
    top = "../" * len(path.relative_to(site).parent.parts)
    return f'<script src="{top}assets/site.js">'.encode() not in path.read_bytes()


def is_backup_of_one_of(path: Path, originals: Collection[Path]) -> bool:
    backup = _BACKUP_NAME.fullmatch(path.name)
    return bool(backup and path.with_name(backup[1] + backup[2]) in originals)


def plan_writes(
    files: Mapping[Path, bytes],
    is_ours: Callable[[Path], bool],
    reading: Collection[Path],
    backups: Backups,
) -> WritePlan:
    """Decide where each file is written, and which old files are kept under new names.

    `is_ours` says whether Plumton wrote a file that is unchanged since.
    """
    plan = WritePlan()
    read = {path.resolve() for path in reading}

    def keep(target: Path, why: str) -> None:
        plan.kept[target] = kept = backups.choose_name(target, files)
        name = kept.name if kept.parent == target.parent else format_path(kept)
        message = f"the file that was here was {why}, so it is kept as {name}"
        plan.notes.append(Problem(Location(format_path(target)), message))

    for target, data in files.items():
        if not os.path.lexists(target):
            plan.files[target] = data
            continue
        is_link = target.is_symlink()
        if not (is_link or target.is_file()) or (not is_link and file_holds(target, data)):
            plan.files[target] = data
        elif read and target.resolve() in read and target.suffix.lower() == ".json":
            continue  # A roster is not saved over itself.
        elif is_link:
            plan.files[target] = data
            if not target.is_file():
                keep(target, "a link that leads nowhere")
        elif is_read_only(target) or (read and target.resolve() in read):
            why = "read-only" if is_read_only(target) else "being read"
            spare = (path for path in _list_backup_names(target, "new") if path not in files)
            other = next(
                p
                for p in spare
                if not p.exists() or file_holds(p, data) or _may_overwrite(p, data, is_ours)
            )
            plan.files[other] = data
            message = f"this is {why}, so it is left alone, and the new one is {other.name}"
            plan.notes.append(Problem(Location(format_path(target)), message))
        else:
            plan.files[target] = data
            if not is_ours(target):
                keep(target, "not as Plumton wrote it")
            elif has_own_characters(target, [data]):
                keep(target, "the only record of its characters")
    return plan


def _may_overwrite(path: Path, data: bytes, is_ours: Callable[[Path], bool]) -> bool:
    return is_ours(path) and not is_read_only(path) and not has_own_characters(path, [data])


def _list_backup_names(path: Path, words: str) -> Iterator[Path]:
    stem = path.stem.encode()[:180].decode(errors="ignore")
    yield path.with_name(f"{stem}-{words}{path.suffix}")
    for number in count(2):
        yield path.with_name(f"{stem}-{words}-{number}{path.suffix}")


def is_read_only(path: Path) -> bool:
    return not path.stat().st_mode & stat.S_IWUSR


def has_own_characters(path: Path, successors: Iterable[bytes]) -> bool:
    """Whether it holds saved characters, or anything about them, that none of these files does."""
    if path.suffix.lower() != ".json":
        return False
    facts = _read_saved_facts(path.read_bytes())
    return bool(facts) and bool(facts.difference(*map(_read_saved_facts, successors)))


def _read_saved_facts(data: bytes) -> set[str]:
    """Return what a file of saved characters holds, less their codes.

    A character's code changes with any edit to the content, and the character does not.
    """
    with suppress(ValueError, LookupError, TypeError, AttributeError):
        saved = json.loads(data)
        facts = [character | {"code": ""} for character in saved.pop("characters")]
        facts += [{key: value} for key, value in saved.items() if value and key != "format"]
        return {json.dumps(each, sort_keys=True) for each in facts}
    return set()


def record_written_files(files: Mapping[Path, bytes], project: Project) -> None:
    """Note files that no build's record lists. Losing a note loses no file."""
    notes = {_find_note(path, project): digest(data).encode() for path, data in files.items()}
    with suppress(ProblemError):
        if not any(parent.is_symlink() for note in notes for parent in note.parents[:2]):
            write_files(notes)


def is_recorded_as_written(path: Path, project: Project) -> bool:
    return file_holds(_find_note(path, project), digest(path.read_bytes()).encode())


def _find_note(path: Path, project: Project) -> Path:
    """Return the path of the note that records a file's digest.

    Notes are kept in the project, and move with it. With no project, they are the user's.
    """
    folder, name = project.root / ".plumton", path.resolve()
    if project.root == BUNDLED:
        folder = platformdirs.user_state_path("plumton", False)
    elif name.is_relative_to(project.root):
        name = name.relative_to(project.root)
    return folder / "written" / digest(name.as_posix())[:32]
