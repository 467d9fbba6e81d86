"""Reduce a post's HTML to its structure: boxes, such as lists and tables, and paragraphs."""

import re
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import partial

from bs4.element import Comment, NavigableString, PageElement, Tag

from generator.site.blogger import soup
from generator.site.blogger.addresses import (
    Addresses,
    clean_address,
    decode_inline_picture,
    make_embed_link,
)
from generator.site.blogger.pieces import (
    BREAK,
    EDGE,
    Mark,
    Piece,
    collapse_whitespace,
    join_preformatted,
    split_paragraphs,
)
from generator.site.blogger.soup import BOXES, attribute, style

# Markdown parsers drop what is nested much deeper, so deeper boxes give up their text instead.
_MOST_DEPTH = 12
_KEPT_ATTRIBUTES = {
    "ol": {"start": "[0-9]{1,8}", "type": "[aAiI]"},
    "td": {"colspan": "[2-9]|[1-9][0-9]", "rowspan": "[2-9]|[1-9][0-9]{1,2}"},
}
_KEPT_ATTRIBUTES["th"] = _KEPT_ATTRIBUTES["td"]


@dataclass
class Node:
    """A box has children, a paragraph has pieces, and a rule or a jump break has neither."""

    tag: str
    attributes: dict[str, str] = field(default_factory=dict)
    children: list["Node"] = field(default_factory=list)
    pieces: list[Piece] = field(default_factory=list)
    depth: int = 0

    @property
    def is_empty(self) -> bool:
        return not self.pieces and all(child.is_empty for child in self.children)


def open_box(tag: Tag, parent: Node) -> Node | None:
    """Return the box that a tag opens, if it opens one here."""
    name, classes = tag.name, attribute(tag, "class").split()
    if name == "hr":
        return Node(name)
    if name == "table" and "tr-caption-container" in classes:
        name = "figure"
    elif name == "td" and parent.tag == "figure" and "tr-caption" in classes:
        name = "figcaption"
    elif name == "td" and tag.parent and tag.parent.parent and tag.parent.parent.name == "thead":
        name = "th"
    if name not in BOXES:
        return None
    fits = parent.tag in BOXES[name] if BOXES[name] else parent.depth < _MOST_DEPTH
    if not fits:
        return None
    return Node(name, _keep_attributes(tag), depth=parent.depth + 1)


def _keep_attributes(tag: Tag) -> dict[str, str]:
    kept = {}
    for name, pattern in _KEPT_ATTRIBUTES.get(tag.name, {}).items():
        value = attribute(tag, name).strip()
        if re.fullmatch(pattern, value):
            kept[name] = value
    side = style(tag, "text-align") or attribute(tag, "align").lower()
    if tag.name in ("td", "th") and side in ("center", "right"):
        kept["style"] = f"text-align:{side}"
    return kept


def tidy_nodes(nodes: list[Node]) -> list[Node]:
    """Drop empty boxes and tables that only frame something, and make lists whole."""
    kept = []
    for node in nodes:
        node.children = tidy_nodes(node.children)
        if node.tag in ("ul", "ol"):
            node.children = _gather_items(node)
        rows = node.children
        if node.tag == "table" and [(row.tag, len(row.children)) for row in rows] == [("tr", 1)]:
            kept += rows[0].children[0].children
        elif node.tag in ("hr", "more", "li", "tr", "td", "th") or not node.is_empty:
            kept.append(node)
    return kept


def _gather_items(box: Node) -> list[Node]:
    """Return a list's items.

    The editor puts an inner list after its item, not in it. A numbered item may be empty.
    """
    items: list[Node] = []
    for child in box.children:
        if child.tag == "li":
            items.append(child)
        elif items:
            items[-1].children.append(child)
        else:
            items.append(Node("li", children=[child]))
    return [item for item in items if box.tag == "ol" or not item.is_empty]


@dataclass
class Outline:
    nodes: list[Node] = field(default_factory=list)
    pictures: dict[str, bytes] = field(default_factory=dict)  # Files to go beside the post.
    remote_pictures: int = 0
    skipped: Counter[tuple[str, str]] = field(default_factory=Counter)  # By what, and why.


@dataclass(frozen=True)
class _Context:
    """What text inherits from the tags round it."""

    box: Node
    paragraph: str = "p"
    marks: frozenset[Mark] = frozenset()
    keeps_lines: bool = False


def make_outline(html: str, addresses: Addresses) -> Outline:
    return _Walker(addresses).walk(soup.parse_html(html))


class _Walker:
    def __init__(self, addresses: Addresses) -> None:
        self._addresses = addresses
        self._outline = Outline()
        self._root = Node("body")
        self._pieces: list[Piece] = []
        self._anchors: list[Piece] = []  # They wait for something to stand before.
        self._named: set[str] = set()
        self._embedded: set[str] = set()
        self._has_jump_break = False
        # Old posts leave thousands of tags open, which is too deep for recursion.
        self._steps: list[Callable[[], None]] = []

    def walk(self, body: Tag) -> Outline:
        top = _Context(self._root)
        self._visit(body, top)
        while self._steps:
            self._steps.pop()()
        self._pieces += self._anchors
        self._end_paragraph(top)
        self._outline.nodes = tidy_nodes(self._root.children)
        return self._outline

    def _visit(self, element: PageElement, place: _Context) -> None:
        if isinstance(element, Tag):
            self._visit_tag(element, place)
        elif isinstance(element, Comment):
            if element.strip().lower() == "more":
                self._add_jump_break(place)
        elif isinstance(element, NavigableString):
            for number, line in enumerate(element.split("\n") if place.keeps_lines else [element]):
                if number:
                    self._pieces.append(BREAK)
                self._add(Piece("text", str(line), place.marks))

    def _visit_tag(self, tag: Tag, outer: _Context) -> None:
        self._add_anchor(tag, outer)
        place = self._apply_styles(tag, outer)
        if tag.name == "br":
            self._pieces.append(BREAK)
        elif tag.name == "img":
            self._add_picture(tag, place)
        elif tag.name in soup.EMBEDS:
            self._add_embed(tag, place)
        elif tag.name in soup.LINES:
            self._pieces.append(EDGE)
            self._steps.append(lambda: self._pieces.append(EDGE))
        elif tag.name in {"p", "hr", *soup.HEADINGS, *soup.PREFORMATTED, *soup.BOXES}:
            self._end_paragraph(outer)
            if box := open_box(tag, outer.box):
                outer.box.children.append(box)
                place = replace(place, box=box, paragraph="p")
            elif tag.name in soup.PREFORMATTED:
                place = replace(place, paragraph="pre", keeps_lines=True)
            elif tag.name in soup.HEADINGS:
                place = replace(place, paragraph=max(tag.name, "h2"))  # The title is the h1.
            self._steps.append(partial(self._end_paragraph, place))
        if tag.name != "script":
            self._steps += (partial(self._visit, child, place) for child in tag.contents[::-1])

    def _apply_styles(self, tag: Tag, place: _Context) -> _Context:
        marks = {mark.tag: mark for mark in place.marks}
        for name, is_on in soup.find_switched_marks(tag).items():
            marks.pop(name, None)
            if is_on:
                marks[name] = Mark(name)
        title = collapse_whitespace(attribute(tag, "title"))
        address = self._addresses.link(attribute(tag, "href")) if tag.name == "a" else ""
        if address:
            marks["a"] = Mark("a", address, title)
        if tag.name == "abbr" and title:
            marks["abbr"] = Mark("abbr", title=title)
        if "a" in marks:
            marks.pop("u", None)
        keeps_lines = place.keeps_lines or style(tag, "white-space").startswith("pre")
        return _Context(place.box, place.paragraph, frozenset(marks.values()), keeps_lines)

    def _add(self, piece: Piece) -> None:
        if self._anchors and not piece.is_blank:
            self._pieces += self._anchors
            self._anchors = []
        self._pieces.append(piece)

    def _end_paragraph(self, place: _Context) -> None:
        if place.paragraph == "pre":
            paragraphs = [join_preformatted(self._pieces)]
        else:
            paragraphs = list(split_paragraphs(self._pieces))
        for pieces in filter(None, paragraphs):
            place.box.children.append(Node(place.paragraph, pieces=pieces))
        self._pieces = []

    def _add_jump_break(self, place: _Context) -> None:
        """Add the first jump break. One inside a list or a table comes after it."""
        if not self._has_jump_break:
            if place.box is self._root:
                self._end_paragraph(place)
            self._root.children.append(Node("more"))
        self._has_jump_break = True

    def _add_anchor(self, tag: Tag, place: _Context) -> None:
        for name in (
            collapse_whitespace(attribute(tag, "name")),
            collapse_whitespace(attribute(tag, "id")),
        ):
            if tag.name == "a" and name == "more":
                self._add_jump_break(place)
            elif name and name not in self._named:
                is_bookmark = tag.name == "a" and not re.match("_|OLE_|BLOGGER_", name)
                if is_bookmark or name in self._addresses.linked_anchors:
                    self._named.add(name)
                    self._anchors.append(Piece("anchor", name))

    def _add_picture(self, tag: Tag, place: _Context) -> None:
        source = attribute(tag, "src")
        description = collapse_whitespace(attribute(tag, "alt"))
        if attribute(tag, "width") == attribute(tag, "height") == "1":
            self._outline.skipped["tracking picture", "invisible"] += 1
            return
        if pasted := decode_inline_picture(source):
            address, self._outline.pictures[pasted[0]] = pasted
        elif address := clean_address(source):
            self._outline.remote_pictures += 1
        else:
            self._outline.skipped["picture", "no address on the web"] += 1
            self._add(Piece("text", description and f" {description} ", place.marks))
            return
        link = frozenset(mark for mark in place.marks if mark.tag == "a")
        self._add(
            Piece(
                "picture", description, link, address, collapse_whitespace(attribute(tag, "title"))
            )
        )

    def _add_embed(self, tag: Tag, place: _Context) -> None:
        source = attribute(tag, "src") or attribute(tag, "data")
        if tag.name == "param" and attribute(tag, "name").lower() in ("movie", "src"):
            source = attribute(tag, "value")
        words, address = make_embed_link(source)
        if tag.name == "script" and "//gist.github.com/" not in address:
            self._outline.skipped["script", "posts run none"] += 1
        elif address and address not in self._embedded:
            self._embedded.add(address)  # An `object` names it in up to three places.
            link = frozenset({Mark("a", address)})
            self._pieces.append(EDGE)
            self._add(Piece("text", collapse_whitespace(attribute(tag, "title")) or words, link))
            self._pieces.append(EDGE)
        elif not address and tag.name != "param" and not tag.find(list(soup.EMBEDS)):
            self._outline.skipped["embed", "no address in the export"] += 1
