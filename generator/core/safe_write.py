"""Write files so that a failure, or being killed, leaves each one whole."""

import os
import re
import secrets
import shutil
from collections.abc import Iterable, Mapping
from contextlib import AbstractContextManager, suppress
from pathlib import Path

from generator.core.cache import Cache
from generator.core.problems import Location, refuse
from generator.core.text import format_path

WRITING_HINT = "close it if it is open, and check that the folder can be written to and has room"
_TEMPORARY = re.compile(r"\.plumton-[0-9a-f]+-[0-9]+\.(tmp|old)")


def file_holds(path: Path, data: bytes) -> bool:
    return path.is_file() and path.stat().st_size == len(data) and path.read_bytes() == data


def write_files(
    files: Mapping[Path, bytes],
    backups: Mapping[Path, Path] | None = None,
    *,
    is_users_own: bool = False,
) -> list[Path]:
    """Write all of the files, or none. `backups` names a place to keep some of the old ones.

    Every file is written in full under a temporary name before any takes its place. If one then
    cannot, as when a PDF reader has it open, those that already have are put back.

    A file that `is_users_own` cannot be made again, so it is flushed to disk and keeps its mode.
    """
    transaction = _Transaction(backups or {}, is_users_own)
    with _lock_writing():
        for folder in {target.parent for target in files}:
            with suppress(OSError):
                _delete_temporary(folder, os.listdir(folder))  # noqa: PTH208
        try:
            for target, data in files.items():
                transaction.stage(target, data)
            transaction.commit()
        except BaseException as error:
            transaction.roll_back()
            if not isinstance(error, OSError):
                raise
            at = Location(format_path(transaction.current)[-200:])
            raise refuse(at, f"cannot be written ({error.strerror})", WRITING_HINT) from None
        finally:
            transaction.clean_up()
    return list(files)


def delete_leftovers(folders: Iterable[Path]) -> list[Path]:
    """Delete the temporary files that killed runs left in and below the folders. Returns them."""
    leftovers = []
    with _lock_writing():
        for folder in folders:
            for parent, _, names in os.walk(folder):
                leftovers += _delete_temporary(Path(parent), names)
    return leftovers


def _delete_temporary(folder: Path, names: Iterable[str]) -> list[Path]:
    paths = [folder / name for name in filter(_TEMPORARY.fullmatch, names)]
    for path in paths:
        with suppress(OSError):
            path.unlink()
    return paths


def _lock_writing() -> AbstractContextManager[object]:
    """Take the lock that all writers share.

    Writers take turns, so a temporary file that one finds cannot be another's live one.
    """
    return Cache().claiming("writing", wait=True)


class _Transaction:
    def __init__(self, backups: Mapping[Path, Path], is_users_own: bool) -> None:
        self._is_users_own = is_users_own
        self.current = Path()  # The file in hand, for a message.
        self._backups = backups
        # New each time, since a reader that held the last write's old file stops its deletion.
        self._id = secrets.token_hex(6)
        self._staged: dict[Path, Path] = {}
        self._old: dict[Path, Path] = {}
        self._replaced: list[Path] = []

    def stage(self, target: Path, data: bytes) -> None:
        self.current = target
        if target.is_dir():
            raise refuse(Location(format_path(target)), "this is a folder", "give a file’s name")
        if not file_holds(target, data):
            target.parent.mkdir(parents=True, exist_ok=True)
            self._staged[target] = target.with_name(f".plumton-{self._id}-{len(self._staged)}.tmp")
            with self._staged[target].open("xb") as file:
                file.write(data)
                if self._is_users_own:
                    file.flush()
                    os.fsync(file.fileno())
            if self._is_users_own and target.exists():
                shutil.copymode(target, self._staged[target])

    def commit(self) -> None:
        for target, temporary in self._staged.items():
            self.current = target
            if os.path.lexists(target):
                self._old[target] = self._backups.get(target, temporary.with_suffix(".old"))
                _link_or_copy(target, self._old[target])
            self._replaced.append(target)
            temporary.replace(target)

    def roll_back(self) -> None:
        for target in self._replaced:
            with suppress(OSError):
                self._restore(target)

    def _restore(self, target: Path) -> None:
        old = self._old.pop(target, None)
        if self._staged[target].exists():  # It never took its place.
            if old:
                old.unlink()
        elif old:
            old.replace(target)
        else:
            target.unlink()

    def clean_up(self) -> None:
        unwanted = [old for target, old in self._old.items() if target not in self._backups]
        for path in (*self._staged.values(), *unwanted):
            with suppress(OSError):
                path.unlink(missing_ok=True)


def _link_or_copy(path: Path, name: Path) -> None:
    """Link or copy a file to a second name.

    The file never leaves its place, so a reader always finds one there.
    """
    name.parent.mkdir(parents=True, exist_ok=True)
    try:
        os.link(path, name, follow_symlinks=False)
    except (OSError, NotImplementedError):  # Such as on a memory stick.
        shutil.copy2(path, name, follow_symlinks=False)
