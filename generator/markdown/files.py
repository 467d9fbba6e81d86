"""Finding a Markdown file of the GM's, in the project or not, and the files that it names."""

from pathlib import Path, PurePosixPath

from generator.core.models import find
from generator.core.notation import slug
from generator.core.problems import Location, refuse
from generator.core.project import Project
from generator.markdown.passages import MARKDOWN_SUFFIXES


def is_markdown(name: str) -> bool:
    return name.lower().endswith(MARKDOWN_SUFFIXES)


def file_id(name: str) -> str:
    """The same for `Drowned Mill` and `notes/drowned-mill.md`."""
    path = PurePosixPath(name.replace("\\", "/"))
    return slug(path.stem if is_markdown(name) else path.name)


def named_file(project: Project, kind: str, name: str, location: Location) -> Path:
    """One in content/adventures/, for the kind `adventure`. Only what is typed may be any path."""
    is_typed = not location.line
    if is_typed and Path(name).is_file():
        if not is_markdown(name) and Path(name).suffix.lower() != ".txt":
            raise refuse(location, f"“{name}” is not Markdown", "save it as plain text, named .md")
        return Path(name)
    if is_markdown(name) and not is_typed:
        for folder in (project.content, project.content / f"{kind}s"):
            if (path := project.inside(folder / name, location)).is_file():
                return path
    files = {file_id(path.name): path for path in project.files(f"{kind}s", *MARKDOWN_SUFFIXES)}
    if is_typed and is_markdown(name) and (file_id(name) not in files or Path(name).parent.name):
        raise refuse(location, f"there is no file called “{name}”", "check its name and folder")
    if not files:
        raise refuse(location, f"there is no {kind} called “{name}”", f"put it in content/{kind}s/")
    return find(files, file_id(name), kind, location)


def beside(project: Project, source: Path, name: str, location: Location) -> Path:
    """A file that `source` names: beside it or else in content/. It may be missing."""
    folder = source.absolute().parent
    if folder.resolve().is_relative_to(project.content.resolve()):
        path = project.inside(folder / name, location)
    elif not name.isprintable() or not (folder / name).resolve().is_relative_to(folder.resolve()):
        raise refuse(location, f"“{name}” is outside this file’s folder", "copy it there")
    else:
        path = folder / name
    if not path.is_file() and (shared := project.content / name).is_file():
        return project.inside(shared, location)
    return path
