"""The record that a build leaves in its output folder.

It says which files Plumton wrote, so that only those are ever deleted, and which job made each,
so that an unchanged job's files are taken from the folder instead of being made again.
"""

import contextlib
from collections.abc import Collection
from dataclasses import dataclass, field
from pathlib import Path

from pydantic import BaseModel, ValidationError

from generator.build.fingerprints import Reading, digest
from generator.build.sparing import has_own_characters, is_read_only
from generator.core.artifacts import Artifact
from generator.core.problems import Location, Problem, warn
from generator.core.project import Project, source_folder
from generator.core.text import shown

MANIFEST = ".plumton-build.json"


@dataclass(frozen=True)
class JobResult:
    files: list[Artifact]
    warnings: list[Problem]
    paths_read: frozenset[str] | None = None  # None if they are not known.
    reading: Reading = field(default_factory=Reading)


class _JobRecord(BaseModel):
    files: dict[str, str]  # The digest of each.
    warnings: list[Problem]
    reading: Reading = Reading()


class _Record(BaseModel):
    files: dict[str, str] = {}
    jobs: dict[str, _JobRecord] = {}
    owners: dict[str, str] = {}  # The command that wrote each file, unless that was `build`.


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
        self._jobs: dict[str, _JobRecord] = {}

    def recall(self, fingerprint: str) -> JobResult | None:
        """A job's result, if the folder still holds it as it was written."""
        if not (record := self._old.jobs.get(fingerprint)):
            return None
        if any(warning.code == "by-the-clock" for warning in record.warnings):
            return None  # A post may have fallen due.
        files = []
        for name, known in record.files.items():
            data = self._intact(self._paths.get(known, ""))
            if data is None or Path(name).is_absolute() or ".." in Path(name).parts:
                return None
            files.append(Artifact(name, data))
        return JobResult(files, record.warnings, reading=record.reading)

    def lists(self, name: str) -> bool:
        """Whether a build wrote this file, and it is unchanged since."""
        return name in self._old.files and self._intact(name) is not None

    def _is_within(self, name: str, scope: str) -> bool:
        return name.startswith(scope) and self._old.owners.get(name, "") == self._owner

    def remember(self, fingerprint: str, made: JobResult) -> None:
        files = {file.path: digest(file.data) for file in made.files}
        self._jobs[fingerprint] = _JobRecord(
            files=files, warnings=made.warnings, reading=made.reading
        )

    def updated(self, files: list[Artifact], scope: str) -> Artifact:
        """The new manifest. It keeps what the old one says of files outside `scope`."""
        kept = {
            path: known
            for path, known in self._old.files.items()
            if not self._is_within(path, scope)
        }
        digests = set(kept.values())
        jobs = {
            key: job
            for key, job in self._old.jobs.items()
            if digests.issuperset(job.files.values())
        }
        written = kept | {file.path: digest(file.data) for file in files}
        owners = {path: self._old.owners.get(path, "") for path in kept}
        owners |= {file.path: self._owner for file in files}
        record = _Record(
            owners={path: owner for path, owner in sorted(owners.items()) if owner},
            files=dict(sorted(written.items())),
            jobs=dict(sorted((jobs | self._jobs).items())),
        )
        return Artifact(MANIFEST, record.model_dump_json().encode())

    def prune(
        self, files: list[Artifact], scope: str, project: Project, reading: Collection[Path] = ()
    ) -> None:
        """Delete what the last build wrote and this one did not, if nothing is lost by it."""
        saved = [file.data for file in files if file.path.endswith(".json")]
        read = {path.resolve() for path in reading}
        for name in sorted(self._old.files.keys() - {file.path for file in files}):
            path = self.folder / name
            if not self._is_within(name, scope) or not self.lists(name):
                continue
            # The record may not be ours.
            if source_folder(path, project) or is_read_only(path) or path.resolve() in read:
                continue
            if has_own_characters(path, saved):
                message = (
                    "this is no longer made, but is kept, since its characters are nowhere else"
                )
                warn(Problem(Location(shown(path)), message))
                continue
            with contextlib.suppress(OSError):  # A folder that still holds something stays.
                path.unlink()
                for parent in Path(name).parents[:-1]:
                    (self.folder / parent).rmdir()

    def _intact(self, name: str) -> bytes | None:
        path = self.folder / name
        if not (path.is_file() and path.resolve().is_relative_to(self.folder.resolve())):
            return None
        data = path.read_bytes()
        return data if digest(data) == self._old.files.get(name) else None
