"""Writing files so that a failure leaves what was there before."""

import contextlib
import os
from collections.abc import Iterable
from pathlib import Path

from generator.artifacts import Artifact
from generator.loading.project import Project
from generator.loading.text import shown
from generator.problems import Location, refuse


def refuse_sources(target: Path, project: Project) -> None:
    for folder in (project.content, *project.template_folders):
        if target.resolve().is_relative_to(folder.resolve()):
            message = f"this is inside {folder.name}/, which Plumton reads"
            raise refuse(Location(shown(target)), message, "write somewhere else, such as output/")


def write_all(folder: Path, artifacts: Iterable[Artifact], project: Project) -> list[Path]:
    files = {folder / artifact.path: artifact.data for artifact in artifacts}
    for target in files:
        refuse_sources(target, project)
    return write_files(files)


def write_files(files: dict[Path, bytes]) -> list[Path]:
    """Every file is written in full under a passing name before any takes its place."""
    staged: dict[Path, Path] = {}
    try:
        for target, data in files.items():
            if target.is_dir():
                raise refuse(Location(shown(target)), "this is a folder", "give a file’s name")
            if not (target.is_file() and target.read_bytes() == data):
                target.parent.mkdir(parents=True, exist_ok=True)
                staged[target] = target.with_name(f".plumton-{os.getpid()}-{len(staged)}.tmp")
                staged[target].write_bytes(data)
        for target, passing in staged.items():
            passing.replace(target)
    except OSError as error:
        hint = "close it if it is open, and check that the folder can be written to and has room"
        raise refuse(
            Location(shown(target)), f"cannot be written ({error.strerror})", hint
        ) from None
    finally:
        for passing in staged.values():
            with contextlib.suppress(OSError):
                passing.unlink(missing_ok=True)
    return list(files)
