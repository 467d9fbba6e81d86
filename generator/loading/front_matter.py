"""Markdown files that begin with YAML between two lines of dashes."""

import re
from pathlib import Path

from generator.loading.text import read_text, shown
from generator.loading.yaml_tree import parse_yaml
from generator.model.source import Fields
from generator.problems import Location, refuse

_FRONT_MATTER = re.compile(r"(\s*---[ \t]*\n)(.*?)^(?:---|\.\.\.)[ \t]*$\n?", re.S | re.M)


def read_front_matter(path: Path) -> tuple[Fields, str, Location]:
    """The front matter, the text below it, and where that text starts."""
    text, file = read_text(path), shown(path)
    top = Location(file, 1, 1)
    match = _FRONT_MATTER.match(text)
    fields = match and (parse_yaml(match[2], file, match[1].count("\n") + 1) or Fields((), top))
    if not match or not isinstance(fields, Fields):
        raise refuse(top, "this has no front matter", "start with “---”, “title: …” and “---”")
    return fields, text[match.end() :], Location(file, match[0].count("\n") + 1, 1)
