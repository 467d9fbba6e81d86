"""The parties' files that a project's posts, screen and settings can name."""

import re
from collections.abc import Iterable
from pathlib import Path

from generator.core.notation import listed, slug
from generator.core.problems import Location, refuse, suggest
from generator.core.project import BUNDLED, Project
from generator.core.sync_copies import is_sync_copy
from generator.core.text import shown

# What follows “party ”, “chronicle ” or “from=” in the words of a block.
_ASKED = re.compile(r"\b(?:party[ \t]|chronicle[ \t]|from=)(?=(.{1,100}))", re.I)


def files_beside_content(project: Project) -> list[Path]:
    """Where `party new` leaves them. With no project, that is the folder in use."""
    home = (Path.cwd() if project.root == BUNDLED else project.root).resolve()
    files = (path for path in home.glob("[!.]*.[jJ][sS][oO][nN]") if path.is_file())
    inside = (path for path in files if path.resolve().is_relative_to(home))
    return sorted(path for path in inside if not is_sync_copy(path))


def files_asked_for(files: Iterable[Path], text: str) -> list[Path]:
    """Those that a block somewhere in the text may show."""
    asked = [f"-{slug(words)}-" for words in _ASKED.findall(text)]
    return [path for path in files if any(f"-{slug(path.stem)}-" in words for words in asked)]


def party_file(name: str, project: Project, location: Location) -> Path:
    """`friday` is friday.json, in the content folder or beside it."""
    files = [*files_beside_content(project), *project.files("", ".json")]
    wanted = slug(re.sub(r"\.json$", "", name, flags=re.I))
    whole = [path for path in files if _from_the_top(path, project) == wanted]
    found = whole or [path for path in files if slug(path.stem) == wanted]
    if len(found) > 1:
        choice = listed(map(shown, found), "or")
        raise refuse(location, f"“{name}” could be {choice}", "rename one of them")
    if not found:
        nearest = suggest(name, (path.stem for path in files))
        usual = "keep its .json file in content/, or beside that folder"
        hint = nearest if nearest.endswith("?") else usual
        raise refuse(location, f"there is no party called “{name}”", hint)
    return found[0]


def _from_the_top(path: Path, project: Project) -> str:
    """Such as `content-parties-friday`. Empty for a file beside the content."""
    is_content = path.is_relative_to(project.content)
    return slug(str(path.relative_to(project.root).with_suffix(""))) if is_content else ""
