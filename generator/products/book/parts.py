"""The book as a tree of parts, with its index and its references to pages."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from markupsafe import Markup

from generator.core.notation import slug
from generator.core.visibility import for_templates
from generator.game.places import Atlas
from generator.game.rules.ruleset import Ruleset
from generator.products.book.content import CoverFacts
from generator.products.book.text import Text
from generator.render.blocks import Block
from generator.render.called_tables import link_calls

# Blocks so short that the title starts the paragraph, instead of standing over it.
_RUN_IN = ("rule", "secret", "use")


@for_templates
@dataclass(eq=False)
class Part:
    """Its kind is chapter, heading, text, block, entry, sidebar, secrets, map or pictures."""

    kind: str
    title: str = ""
    level: int = 0  # Of its heading. A chapter's is 1.
    house: bool = False
    gm: bool = False
    emblem: str = ""
    id: str = ""  # What a link calls it.
    label: str = ""  # A chapter's number, or an appendix's letter.
    summary: str = ""
    text: Text | None = None
    block: Block | None = None
    parts: list["Part"] = field(default_factory=list)
    terms: Sequence[tuple[str, str]] = ()  # For the index: a name, and what sort of thing it is.
    picture: str = ""  # For the room at a chapter's end.
    pictures: Sequence[Markup] = ()  # To stand in a row.

    @property
    def runs_in(self) -> bool:
        return self.block is not None and self.block.kind in _RUN_IN

    def walk(self) -> Iterator["Part"]:
        yield self
        for part in self.parts:
            yield from part.walk()


@for_templates
@dataclass(frozen=True)
class Term:
    name: str
    sort: str  # Shown only where two terms have one name.
    part: Part


@for_templates
@dataclass(frozen=True)
class Book:
    title: str
    cover: CoverFacts
    ruleset: Ruleset
    players: bool
    atlas: Atlas
    chapters: list[Part]

    @property
    def parts(self) -> list[Part]:
        return [part for chapter in self.chapters for part in chapter.walk()]

    @property
    def contents(self) -> list[tuple[Part, list[Part]]]:
        """Each chapter, with its sections."""
        return [
            (chapter, [part for part in chapter.parts if part.level == 2 and not part.runs_in])
            for chapter in self.chapters
        ]

    @property
    def index(self) -> dict[str, list[Term]]:
        """By first letter. Each term leads to the first place where it is explained."""
        found: dict[str, dict[str, Term]] = {}
        for part in self.parts:
            for name, sort in part.terms:
                name = _move_article(name)
                found.setdefault(slug(name), {}).setdefault(sort, Term(name, sort, part))
        letters: dict[str, list[Term]] = {}
        for key, namesakes in sorted(found.items()):
            for sort, term in sorted(namesakes.items()):
                letter = key[0].upper() if key[:1].isalpha() else "0–9"
                shown = Term(term.name, sort if len(namesakes) > 1 else "", term.part)
                letters.setdefault(letter, []).append(shown)
        return letters


def _move_article(name: str) -> str:
    """Move “The” to the end, since “The flotilla” is looked for under F."""
    if name.startswith("The "):
        name = f"{name[4:]}, the"
    return name[:1].upper() + name[1:]


def drop_empty_headings(parts: Sequence[Part]) -> list[Part]:
    """Return the parts, less headings with nothing under them."""
    kept: list[Part] = []
    for part in reversed(parts):
        following = kept[-1] if kept else None
        is_bare = not following or 0 < following.level <= part.level
        if part.kind != "heading" or not is_bare:
            kept.append(part)
    return kept[::-1]


@for_templates
@dataclass(frozen=True)
class References:
    """Each leaves a box of a set width, and its number is stamped there once it is known."""

    tables: Mapping[str, str]  # The anchor of each table that is in the book, by its id.
    digits: int = 2

    @classmethod
    def among(cls, anchors: Mapping[Part, str]) -> "References":
        return cls(
            {
                part.block.subject.id: anchor
                for part, anchor in reversed(list(anchors.items()))
                if part.block and part.block.kind == "table"
            }
        )

    def __call__(self, html: Markup) -> Markup:
        def link(name: str) -> str:
            return f"#{self.tables[name]}" if name in self.tables else ""

        return Markup(link_calls(html, link, self._make_page_reference))

    def _make_page_reference(self, address: str) -> str:
        box = f'data-slot="folio" data-target="{address}" style="width: {self.digits}ch"'
        return f',&nbsp;p.&nbsp;<span class="folio" {box}></span>'
