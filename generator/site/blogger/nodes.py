"""The boxes and paragraphs of a post."""

import re
from dataclasses import dataclass, field

from bs4 import Tag

from generator.site.blogger.pieces import Piece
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


def box_for(tag: Tag, parent: Node) -> Node | None:
    """The box that a tag opens, if it opens one here."""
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
    return Node(name, _attributes(tag), depth=parent.depth + 1) if fits else None


def _attributes(tag: Tag) -> dict[str, str]:
    kept = {
        name: value
        for name, pattern in _KEPT_ATTRIBUTES.get(tag.name, {}).items()
        if re.fullmatch(pattern, value := attribute(tag, name).strip())
    }
    side = style(tag, "text-align") or attribute(tag, "align").lower()
    if tag.name in ("td", "th") and side in ("center", "right"):
        kept["style"] = f"text-align:{side}"
    return kept


def settled(nodes: list[Node]) -> list[Node]:
    """Without empty boxes and tables that only frame something, and with lists made whole."""
    kept = []
    for node in nodes:
        node.children = settled(node.children)
        if node.tag in ("ul", "ol"):
            node.children = _items(node)
        rows = node.children
        if node.tag == "table" and [(row.tag, len(row.children)) for row in rows] == [("tr", 1)]:
            kept += rows[0].children[0].children
        elif node.tag in ("hr", "more", "li", "tr", "td", "th") or not node.is_empty:
            kept.append(node)
    return kept


def _items(box: Node) -> list[Node]:
    """The editor puts an inner list after its item, not in it. A numbered item may be empty."""
    items: list[Node] = []
    for child in box.children:
        if child.tag == "li":
            items.append(child)
        elif items:
            items[-1].children.append(child)
        else:
            items.append(Node("li", children=[child]))
    return [item for item in items if box.tag == "ol" or not item.is_empty]
