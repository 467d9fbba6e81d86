"""The record that a build leaves in its output folder.

It says which files Plumton wrote, so that only those are ever replaced or deleted. Which job made
each is kept in the user's own cache, since a folder may have come from someone else.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from unicodedata import normalize

from pydantic import BaseModel, ValidationError

from generator.core.artifacts import Artifact
from generator.core.cache import Cache
from generator.core.files_read import FilesRead, digest_bytes
from generator.core.problems import Problem

MANIFEST = ".plumton-build.json"


@dataclass
class JobResult:
    files: list[Artifact]
    warnings: list[Problem]
    files_read: FilesRead


class _JobRecord(BaseModel):
    files: dict[str, str]  # The digest of each.
    warnings: list[Problem]
    files_read: FilesRead


class _Record(BaseModel):
    files: dict[str, str] = {}  # The digest of each.
    owners: dict[str, str] = {}  # The command that wrote each file, unless that was `build`.
    # What a build was about to write. If it was killed, a file may hold any of these.
    pending: dict[str, list[str]] = {}


class Manifest:
    def __init__(self, folder: Path, owner: str = "") -> None:
        """A command deletes only its own files, so several `owner`s can share a folder."""
        self._owner = owner
        self.folder = folder
        try:
            self._old = _Record.model_validate_json((folder / MANIFEST).read_bytes())
        except (OSError, ValidationError):
            self._old = _Record()
        if "owners" not in self._old.model_fields_set:  # As 1.0.0 wrote it.
            marks = {"index.html": "site", "print-me-first.pdf": "kit"}
            for mark in sorted(marks.keys() & self._old.files.keys()):
                self._old.owners = dict.fromkeys(self._old.files, marks[mark])
        self._paths = {known: path for path, known in self._old.files.items()}
        self._digests: dict[str, set[str]] = {}  # By name, as a disk that ignores case sees it.
        for name, known in self._old.files.items():
            self._digests.setdefault(_fold_case(name), set()).add(known)
        for name, planned in self._old.pending.items():
            self._digests.setdefault(_fold_case(name), set()).update(planned)

    def recall(self, fingerprint: str) -> JobResult | None:
        """Return a job's result, if the folder holds its files as this user's Plumton made them."""
        entry = Cache().get(self._job_key(fingerprint))
        if not entry:
            return None
        record = _JobRecord.model_validate_json(entry[1])
        if any(warning.code == "by-the-clock" for warning in record.warnings):
            return None  # A post may have fallen due.
        files = []
        for name, known in record.files.items():
            data = self._read(self._paths.get(known, ""))
            if data is None or digest_bytes(data) != known:
                return None
            files.append(Artifact(name, data))
        return JobResult(files, record.warnings, record.files_read)

    def remember(self, fingerprint: str, made: JobResult) -> None:
        files = {file.path: digest_bytes(file.data) for file in made.files}
        record = _JobRecord(files=files, warnings=made.warnings, files_read=made.files_read)
        Cache().put(self._job_key(fingerprint), None, record.model_dump_json().encode())

    def _job_key(self, fingerprint: str) -> str:
        """Return a job's key in the cache.

        A warning names its file as from the working folder, so that is part of the key.
        """
        return digest_bytes(repr(("job", fingerprint, Path.cwd(), self.folder.resolve())).encode())

    def lists(self, name: str) -> bool:
        """Test whether a build wrote this file, and it is unchanged since."""
        known = self._digests.get(_fold_case(name))
        data = self._read(name) if known else None
        return bool(known and data is not None and digest_bytes(data) in known)

    def list_names(self, scope: str) -> set[str]:
        """Return the files that this command has written whose paths start with `scope`."""
        return {
            name
            for name in (*self._old.files, *self._old.pending)
            if name.startswith(scope) and self._old.owners.get(name, "") == self._owner
        }

    def dump_before_writing(self, digests: Mapping[str, str]) -> bytes | None:
        """Return the record with these files as pending, or None if it knows them all."""
        record = self._old.model_copy(deep=True)
        for name, new in digests.items():
            if new != record.files.get(name) and new not in record.pending.get(name, ()):
                record.pending.setdefault(name, []).append(new)
                record.owners.setdefault(name, self._owner)
        return None if record.pending == self._old.pending else record.model_dump_json().encode()

    def dump_after_writing(self, digests: Mapping[str, str], forgotten: set[str]) -> bytes:
        gone = forgotten | digests.keys()
        files = {name: each for name, each in self._old.files.items() if name not in gone}
        pending = {name: each for name, each in self._old.pending.items() if name not in gone}
        owners = {name: self._old.owners.get(name, "") for name in (*files, *pending)}
        owners |= dict.fromkeys(digests, self._owner)
        record = _Record(
            files=dict(sorted((files | dict(digests)).items())),
            owners={name: owner for name, owner in sorted(owners.items()) if owner},
            pending=pending,
        )
        return record.model_dump_json().encode()

    def _read(self, name: str) -> bytes | None:
        path = self.folder / name
        if not (path.is_file() and path.resolve().is_relative_to(self.folder.resolve())):
            return None
        return path.read_bytes()


def _fold_case(name: str) -> str:
    return normalize("NFC", name).casefold()
