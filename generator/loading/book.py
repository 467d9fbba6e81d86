"""content/book/: chapters in the order of their file names, sidebars, and the cover."""

import re
from collections.abc import Collection
from pathlib import Path

from generator.loading.front_matter import read_front_matter
from generator.loading.links import broken_links
from generator.loading.project import Project
from generator.loading.text import shown
from generator.loading.validation import validate
from generator.model.book import ChapterFacts, CoverFacts, Facts, Manuscript, SidebarFacts, Writing
from generator.model.notation import slug
from generator.model.prose import split_prose
from generator.model.source import Fields
from generator.problems import Location, Problems


def load_manuscript(project: Project, entries: Collection[str]) -> Manuscript:
    """`entries` are those of the gazetteer, to which a chapter may link."""
    folder = project.content / "book"
    paths = sorted(project.files("book", ".md"), key=_numbers_in_order)
    known = {*entries, *(slug(path.stem) for path in paths)}
    problems = Problems()
    cover, chapters, sidebars = CoverFacts(), [], []
    with problems.gathering():
        cover = validate(CoverFacts, project.yaml("book/cover.yaml") or Fields())
    for path in paths:
        with problems.gathering():
            if path.parent == folder / "sidebars":
                sidebars.append(_read(path, SidebarFacts))
                problems.extend(broken_links(sidebars[-1].body, known))
            else:
                chapters.append(_read(path, ChapterFacts))
                problems.extend(broken_links(chapters[-1].body, known))
    if not chapters and not problems:
        hint = "write one as a .md file there, or copy them from a folder made by plumton init"
        problems.add(Location(shown(folder)), "the book has no chapters", hint)
    problems.raise_if_any()
    return Manuscript(cover, tuple(chapters), {sidebar.id: sidebar for sidebar in sidebars})


def _read(path: Path, kind: type[Facts]) -> Writing[Facts]:
    fields, body, start = read_front_matter(path)
    return Writing(slug(path.stem), validate(kind, fields), split_prose(body, start))


def _numbers_in_order(path: Path) -> str:
    """So that chapter 9 comes before chapter 10."""
    return re.sub("[0-9]+", lambda digits: digits[0].zfill(12), path.as_posix().casefold())
