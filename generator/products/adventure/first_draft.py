"""A short adventure to start from."""

import json
import os
from pathlib import Path

from generator.core.notation import make_portable, slug
from generator.core.problems import Location, refuse
from generator.core.project import BUNDLED, Project
from generator.core.safe_write import write_files
from generator.core.text import format_path
from generator.game.loading import load_game, load_monsters
from generator.render.renderer import Renderer


def write_first_draft(project: Project, title: str) -> str:
    monsters = sorted(load_monsters(project, load_game(project)).values(), key=lambda m: m.level)
    return Renderer(project).render(
        "adventure/new.txt.j2",
        title=json.dumps(title, ensure_ascii=False),
        foe=monsters[0] if monsters else None,
    )


def start_adventure(project: Project, title: str, out: str | None) -> Path:
    """Write a first draft in content/adventures/ or, with no project, in this folder."""
    title = " ".join(title.split())
    name = slug(title)[:80]
    if not name or not title.isprintable():
        raise refuse(
            Location("--new"), "this is no title", 'write it like --new "The Drowned Mill"'
        )
    folder = Path() if project.root == BUNDLED else project.content / "adventures"
    path = Path(out) if out else folder / make_portable(f"{name}.md")
    if path.suffix.lower() != ".md":
        raise refuse(Location("--out"), "an adventure is a Markdown file", "end it in .md")
    if os.path.lexists(path):
        raise refuse(Location(format_path(path)), "this is there already", "use another title")
    write_files({path: write_first_draft(project, title).encode()})
    return path
