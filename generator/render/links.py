"""Links from a Markdown file to its pictures, and to the others of one build."""

import posixpath
from collections.abc import Sequence
from pathlib import PurePosixPath
from string import capwords
from urllib.parse import quote

from markupsafe import Markup

from generator.markdown.escaping import escape_markdown_value


def name_companion_file(main: str, ending: str) -> tuple[str, Markup]:
    """Return the path of a file named after the main one, and the address that links to it."""
    path = PurePosixPath(main)
    path = path.with_name(f"{path.stem}-{ending}")
    return str(path), Markup(quote(path.name))


def list_neighbours(path: str, paths: Sequence[str]) -> tuple[str, ...]:
    """List the way from one file to each of the others."""
    folder = posixpath.dirname(f"/{path}")
    return tuple(posixpath.relpath(f"/{other}", folder) for other in paths if other != path)


def add_neighbour_links(markdown: bytes, neighbours: Sequence[str]) -> bytes:
    if not neighbours:
        return markdown
    links = (f"[{escape_markdown_value(_make_label(path))}]({quote(path)})" for path in neighbours)
    return markdown.rstrip() + f"\n\n---\n\nSee also: {' · '.join(links)}\n".encode()


def _make_label(path: str) -> str:
    return capwords(PurePosixPath(path).stem.replace("-", " "))
