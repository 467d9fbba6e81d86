"""Put what has been made into the output folder."""

import os
from collections.abc import Collection, Iterable
from contextlib import suppress
from functools import cache
from pathlib import Path

from generator.build.backups import (
    Backups,
    WritePlan,
    has_own_characters,
    is_backup_of_one_of,
    is_read_only,
    is_recorded_as_written,
    plan_writes,
    record_written_files,
)
from generator.build.manifest import MANIFEST, Manifest
from generator.core.artifacts import Artifact
from generator.core.files_read import digest_bytes
from generator.core.problems import Location, Problem, refuse, warn
from generator.core.project import BUNDLED, Project, find_source_folder
from generator.core.safe_write import delete_leftovers, write_files
from generator.core.text import format_path


def output_folder(project: Project) -> Path:
    """Return a project's own output/, from wherever in it the command is run; else ./output."""
    return (Path() if project.root == BUNDLED else project.root) / "output"


def refuse_sources(target: Path, project: Project) -> None:
    if folder := find_source_folder(target, project):
        message = f"this is inside {folder.name}/, which Plumton reads"
        raise refuse(
            Location(format_path(target)), message, "write somewhere else, such as output/"
        )


def _refuse_links(target: Path, folder: Path, project: Project) -> None:
    """Refuse a target that is reached through a symbolic link.

    A link that came with the project, or lies in the output, could send files anywhere.
    """
    for above in (target, *target.parents):
        is_theirs = project.root in above.absolute().parents or folder in above.parents
        if is_theirs and above.is_symlink():
            message = "this is a link, and nothing is written through one"
            raise refuse(Location(format_path(above)), message, "give the real folder with --out")


def write_all(
    folder: Path, artifacts: Iterable[Artifact], project: Project, reading: Collection[Path] = ()
) -> list[Path]:
    """Write artifacts into a folder.

    `reading` are the user's files that the command took its characters or words from.
    """
    placing = _plan_writes(folder, artifacts, project, reading)
    delete_leftovers([project.content, output_folder(project)])
    written = write_files(placing.files, placing.kept)
    record_written_files(placing.files, project)
    for note in placing.notes:
        warn(note)
    return written


def write_new_files(folder: Path, artifacts: Iterable[Artifact], project: Project) -> list[Path]:
    """Write files that are his from now on, and that the caller knows are not there yet."""
    return write_files(_plan_writes(folder, artifacts, project, ()).files)


def write_build(
    artifacts: Iterable[Artifact],
    manifest: Manifest,
    scope: str,
    project: Project,
    reading: Collection[Path],
    sites: Collection[Path],
) -> None:
    """Write a build's files and its record, and remove what it made before and no longer does.

    `sites` are the folders among them that he publishes. Nothing that is set aside stays in one.
    """
    folder, record = manifest.folder, manifest.folder / MANIFEST
    backups = Backups(sites, output_folder(project))
    placing = _plan_writes(folder, artifacts, project, reading, manifest, backups)
    leftovers = delete_leftovers([project.content, output_folder(project), *sites])
    depth = len(folder.parts)
    digests = {
        "/".join(path.parts[depth:]): digest_bytes(data) for path, data in placing.files.items()
    }
    # The record goes first, so that the next run knows these files even if this one is killed.
    pending = manifest.dump_before_writing(digests)
    write_files(({record: pending} if pending else {}) | placing.files, placing.kept)
    for note in placing.notes:
        warn(note)
    stale = manifest.list_names(scope) - digests.keys()
    saved = [data for path, data in placing.files.items() if path.suffix == ".json"]
    removed = {
        name
        for name in sorted(stale)
        if _remove_stale_file(name, manifest, project, reading, saved, backups)
    }
    for site in sites:
        is_record_lost = not manifest.list_names("")
        was_killed = any(site.resolve() in path.resolve().parents for path in leftovers)
        for path in _find_strays(site, placing.files, has_orphans=is_record_lost or was_killed):
            backups.move_out(path)
    # On a disk that ignores case, deleting Map.png has deleted map.png.
    missing = {path: data for path, data in placing.files.items() if removed and not path.exists()}
    write_files(missing | {record: manifest.dump_after_writing(digests, removed)})


def _remove_stale_file(
    name: str,
    manifest: Manifest,
    project: Project,
    reading: Collection[Path],
    saved: Collection[bytes],
    backups: Backups,
) -> bool:
    """Delete a file that is no longer made, if nothing is lost. False if it must be retried."""
    path = manifest.folder / name
    # The record may not be ours.
    is_inside = path.resolve().is_relative_to(manifest.folder.resolve())
    if not (is_inside and path.is_file()) or find_source_folder(path, project):
        return True
    if path.resolve() in {each.resolve() for each in reading}:
        return True
    try:
        if not manifest.lists(name) or is_read_only(path):
            backups.move_out(path)
        elif has_own_characters(path, saved):
            message = "this is no longer made, but is kept, since its characters are nowhere else"
            warn(Problem(Location(format_path(path)), message))
        else:
            path.unlink()
    except OSError as error:
        message = f"this is no longer made, and cannot be deleted ({error.strerror})"
        warn(Problem(Location(format_path(path)), message, "close it, and build again"))
        return False
    with suppress(OSError):  # A folder that still holds something stays.
        for parent in Path(name).parents[:-1]:
            (manifest.folder / parent).rmdir()
    return True


def _find_strays(site: Path, current: Collection[Path], *, has_orphans: bool) -> list[Path]:
    """Return the files in a site's folder that may be ours, though no record lists them."""
    strays = []
    for parent, folders, names in os.walk(site):
        folders[:] = [name for name in folders if not name.startswith(".")]
        for path in map(Path(parent).joinpath, names):
            if path in current or path.is_symlink():
                continue
            if is_backup_of_one_of(path, current) or (has_orphans and path.suffix == ".html"):
                strays.append(path)
    return strays


def _plan_writes(
    folder: Path,
    artifacts: Iterable[Artifact],
    project: Project,
    reading: Collection[Path],
    manifest: Manifest | None = None,
    backups: Backups | None = None,
) -> WritePlan:
    files = {folder / artifact.path: artifact.data for artifact in artifacts}
    for parent in dict.fromkeys(target.parent for target in files):
        refuse_sources(parent, project)
        _refuse_links(parent, folder, project)
    record_in = cache(lambda above: manifest if manifest and above == folder else Manifest(above))

    def is_ours(path: Path) -> bool:
        records = ((above, record_in(above)) for above in path.parents)
        return any(
            each.lists(path.relative_to(above).as_posix()) for above, each in records
        ) or is_recorded_as_written(path, project)

    return plan_writes(files, is_ours, reading, backups or Backups())
