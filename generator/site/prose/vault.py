"""Find notes by name, wherever in content/ they are, as Obsidian does for a wiki link."""

import os
import re
from collections import defaultdict
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path, PurePosixPath
from urllib.parse import quote

from generator.core.notation import slug
from generator.core.problems import Location, Problem, warn
from generator.core.project import Project
from generator.game.lore import Lore
from generator.markdown.files import ATTACHMENTS, PICTURES, Attachments, path_ends_with
from generator.markdown.obsidian import Target, Wiki
from generator.markdown.passages import MARKDOWN_SUFFIXES, Passage, select_passages
from generator.site.blog.posts import Post
from generator.site.prose.html import render_markdown_text


@dataclass(frozen=True)
class Note:
    path: Path
    body: tuple[Passage, ...]
    names: tuple[str, ...]  # Its file's first.
    is_secret: bool
    title: str = ""


def collect_notes(posts: Iterable[Post], lore: Iterable[Lore]) -> list[Note]:
    notes = []
    names: tuple[str, ...]
    for post in posts:
        names = (post.name, post.undated_name, post.facts.title, *post.facts.aliases)
        notes.append(Note(post.source, post.body, names, post.facts.draft, names[2] or names[1]))
    for entry in lore:
        path = Path(entry.facts.at().file).absolute()
        title = entry.facts.title
        names = (entry.id, title, *entry.facts.aliases)
        notes.append(Note(path, entry.body, names, entry.facts.gm, title))
    return notes


class Vault:
    """Nothing is read or indexed until a name is looked up."""

    def __init__(self, project: Project, notes: Callable[[], list[Note]], for_gm: bool) -> None:
        self.attachments = Attachments(project)
        self._notes = notes
        self._for_gm = for_gm
        self._anchors: dict[Path, dict[str, str]] = {}

    @cached_property
    def _notes_by_name(self) -> dict[str, list[Note]]:
        found = defaultdict(list)
        for note in self._notes():
            for name in set(map(slug, note.names)) - {""}:
                found[name].append(note)
        return found

    def find_note(self, name: str, near: Path) -> Note | None:
        path = PurePosixPath(name)
        if path.suffix.lower() in MARKDOWN_SUFFIXES:
            path = path.with_suffix("")
        if path.name == "index" and path.parent.name:
            path = path.parent
        named = self._notes_by_name
        return min(
            named.get(slug(path.name)) or named.get(slug(name), []),
            key=lambda note: (
                not path_ends_with(note.path.with_suffix(""), str(path)),
                slug(note.names[0]) != slug(path.name),
                note.path.parent != near.parent,
                note.is_secret,
            ),
            default=None,
        )

    def find_anchor(self, note: Note, heading: str) -> str:
        """Find the anchor of a heading, or a block such as `^b15695`, that readers are shown."""
        if note.path not in self._anchors:
            shown_parts = select_passages(note.body, for_gm=self._for_gm)
            text = "\n\n".join(part.text for part in shown_parts if not part.is_directive)
            html = render_markdown_text(text, lambda name, is_embedded: Target("words"))
            ids = re.findall(r'<(?:h\d|span) id="([^"]*)"', html)
            self._anchors[note.path] = {_simplify_anchor(each): each for each in reversed(ids)}
        return self._anchors[note.path].get(_simplify_anchor(re.sub(r"^\^", "block-", heading)), "")

    def make_wiki(
        self,
        source: Path,
        body: tuple[Passage, ...],
        other_page: Callable[[str], str] = lambda name: "",
        excerpt: Callable[[Note, str], str] = lambda note, anchor: "",
    ) -> Wiki:
        """Make the `Wiki` for one file.

        `other_page` gives the address of what is no note, and `excerpt` a note's HTML from an
        anchor. A link stands in where that is empty. Obsidian's users link to notes that they have
        yet to write, so a dead link only warns.

        Obsidian's users link to notes that they have yet to write, so a dead link only warns.
        """

        def target(written: str, is_embedded: bool) -> Target:
            def where() -> Location:
                opening = "![[" if is_embedded else "[["
                return _locate_link(opening + written, body)

            def complain(message: str, hint: str) -> None:
                warn(Problem(where(), message, hint))

            name, *headings = (part.strip() for part in written.split("#"))
            suffix = PurePosixPath(name).suffix.lower()
            path = self.attachments.find(name, source, where) if suffix in ATTACHMENTS else None
            if path:
                is_shown = is_embedded and suffix in PICTURES
                return Target("picture" if is_shown else "link", _make_relative_link(path, source))
            note = self.find_note(name, source) if name else Note(source, body, (), False)
            if not note:
                if address := other_page(name):
                    return Target("link", address)
                message = f"no post, entry, picture or PDF is called “{name}”, so it is not linked"
                complain(message, "check its name, or take out the brackets")
                return Target("words")
            if note.is_secret and not self._for_gm:
                if is_embedded:
                    complain(f"“{name}” is not published, so it is left out", "take out the embed")
                return Target("html" if is_embedded else "words")
            anchor = self.find_anchor(note, headings[-1]) if headings else ""
            if headings and not anchor:
                complain(f"readers are shown no “{written}”", "check the heading’s name")
            elif is_embedded:
                html = excerpt(note, anchor)
                if html:
                    return Target("html", html)
            link = _make_relative_link(note.path, source)
            return Target("link", f"{link}#{quote(anchor)}" if anchor else link)

        return target


def _simplify_anchor(text: str) -> str:
    return slug(text).replace("-", "")


def _make_relative_link(path: Path, source: Path) -> str:
    return quote(Path(os.path.relpath(path, source.parent)).as_posix())


def _locate_link(written: str, body: tuple[Passage, ...]) -> Location:
    for passage in body:
        if found := re.search(rf"{re.escape(written)} *[\]|\\]", passage.text):
            lines = passage.text.count("\n", 0, found.start())
            return replace(passage.location, line=passage.location.line + lines)
    return body[0].location
