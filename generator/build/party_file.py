"""Changing a party's file: one change at a time, and whole or not at all."""

import os
import shutil
import stat
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from filelock import FileLock, Timeout

from generator.core.problems import Location, ProblemError, holding_warnings, refuse
from generator.core.project import Project
from generator.core.text import shown
from generator.game.game import Game
from generator.game.party.files import check_party_suffix, dump_party, parse_party, read_party
from generator.game.party.party import Party
from generator.game.rosters.files import MOST_SAVED_BYTES

_PATIENCE = 120  # Seconds.


def start_party(path: Path, party: Party, game: Game, project: Project) -> None:
    check_party_suffix(path)
    with _writing(path):
        path.parent.mkdir(parents=True, exist_ok=True)
        with _lock(path):
            if os.path.lexists(path):
                message = "this file exists, and a new party is never written over one"
                raise refuse(Location(shown(path)), message, "choose another name")
            _save(path, party, game, project)


def change_party(
    path: Path, change: Callable[[Party], Party], game: Game, project: Project
) -> tuple[Party, Party]:
    """The party before and after. No other command can come between the reading and the writing."""
    with _writing(path):
        if path.suffix.lower() != ".json" or not path.is_file():
            read_party(path, game, project)  # Says what is wrong, and leaves no lock behind.
        with _lock(path):
            before = read_party(path, game, project)
            if (after := change(before)) is not before:
                if not (path.stat().st_mode & stat.S_IWUSR and os.access(path, os.W_OK)):
                    hint = "make it writable, or work on a copy"
                    raise refuse(Location(shown(path)), "this file is read-only", hint)
                _save(path, after, game, project)
    return before, after


def _lock(path: Path) -> FileLock:
    real = path.resolve()
    return FileLock(real.with_name(f".{real.name}.lock"), timeout=_PATIENCE)


@contextmanager
def _writing(path: Path) -> Iterator[None]:
    try:
        yield
    except Timeout:
        message = "another command is still changing this party"
        raise refuse(Location(shown(path)), message, "let it finish, and try again") from None
    except OSError as error:
        hint = "close it if it is open, and check that the folder can be written to and has room"
        raise refuse(Location(shown(path)), f"cannot be written ({error.strerror})", hint) from None


def _save(path: Path, party: Party, game: Game, project: Project) -> None:
    text = dump_party(party, game)
    _refuse_what_would_not_open(text, path, game, project)
    real = path.resolve()
    passing = real.with_name(f".{real.name}.tmp")
    try:
        passing.unlink(missing_ok=True)
        with passing.open("xb") as file:
            file.write(text.encode())
            file.flush()
            os.fsync(file.fileno())
        if real.exists():
            shutil.copymode(real, passing)
        passing.replace(real)
    finally:
        with suppress(OSError):
            passing.unlink(missing_ok=True)


def _refuse_what_would_not_open(text: str, path: Path, game: Game, project: Project) -> None:
    location = Location(shown(path))
    if len(text.encode()) > MOST_SAVED_BYTES:
        message = f"this would pass the limit of {MOST_SAVED_BYTES // 1_000_000} MB"
        raise refuse(location, message, "carry on in a new file, with “party new --roster”")
    try:
        with holding_warnings():
            parse_party(text, path, game, project)
    except ProblemError as error:
        (first, *_) = error.problems
        raise refuse(location, f"nothing is changed, since {first.message}", first.hint) from None
