"""A post's boxes and paragraphs as Markdown, or as HTML where Markdown has no way to say it."""

import re
from dataclasses import replace

from generator.site.blogger.inline import backticks_for, inline_html, inline_markdown, opening_tag
from generator.site.blogger.nodes import Node
from generator.site.blogger.pieces import Mark
from generator.site.blogger.soup import HEADINGS
from generator.site.posts import JUMP_BREAK

_STRONG = Mark("strong")
_COLUMNS = {"text-align:center": ":-:", "text-align:right": "--:"}


def markdown_of(nodes: list[Node], in_item: bool = False) -> str:
    written = ""
    alternate = False
    for before, node in zip([None, *nodes], nodes, strict=False):
        # Two lists in a row would run together unless their markers differ.
        alternate = bool(before and before.tag == node.tag and not alternate)
        if before:
            written += "\n" if in_item and _may_follow_closely(before, node) else "\n\n"
        written += _block(node, alternate)
    return written


def _may_follow_closely(before: Node, node: Node) -> bool:
    is_list = node.tag in ("ul", "ol") and not node.attributes
    return before.tag == "p" and is_list and not node.children[0].is_empty


def _block(node: Node, alternate: bool) -> str:
    if node.tag == "p":
        return inline_markdown(node.pieces)
    if node.tag in HEADINGS:
        words = re.sub("#$", r"\\#", _cell(_without_bold(node)))
        return f"{'#' * int(node.tag[1])} {words}"
    if node.tag in ("hr", "more"):
        return "***" if node.tag == "hr" else JUMP_BREAK
    if node.tag == "blockquote":
        return _prefixed(markdown_of(node.children), "> ", "> ")
    if node.tag in ("ul", "ol") and "type" not in node.attributes:
        return _list(node, alternate)
    if node.tag == "pre" and _is_plain_code(node):
        text = "".join(piece.text for piece in node.pieces)
        return f"{backticks_for(text, 3)}\n{text}\n{backticks_for(text, 3)}"
    return _table(node) if _is_plain_table(node) else _html(node)


def _is_plain_code(node: Node) -> bool:
    """With no link or picture to lose, and nothing like the mark of a GM's passage."""
    return ":::" not in "".join(piece.text for piece in node.pieces) and all(
        piece.kind == "text" and all(mark.tag != "a" for mark in piece.marks)
        for piece in node.pieces
    )


def _prefixed(text: str, first: str, rest: str) -> str:
    prefixes = (rest if number else first for number in range(text.count("\n") + 1))
    return "\n".join(
        prefix + line if line else prefix.rstrip()
        for prefix, line in zip(prefixes, text.split("\n"), strict=True)
    )


def _list(node: Node, alternate: bool) -> str:
    items = []
    for number, item in enumerate(node.children, int(node.attributes.get("start", 1))):
        marker = f"{number}{'.)'[alternate]} " if node.tag == "ol" else f"{'-+'[alternate]} "
        items.append(_prefixed(markdown_of(item.children, in_item=True), marker, " " * len(marker)))
    return "\n".join(items)


def _is_plain_table(node: Node) -> bool:
    """It has a header row, no merged cells, and nothing but text in its cells."""
    rows = node.children
    if node.tag != "table" or any(row.tag != "tr" for row in rows):
        return False
    header, body = rows[0].children, [cell for row in rows[1:] for cell in row.children]
    return (
        not rows[0].is_empty
        and all(cell.tag == "th" or _is_bold(cell) for cell in header)
        and all(cell.tag == "td" for cell in body)
        and all(len(row.children) <= len(header) for row in rows)
        and all(
            cell.attributes.keys() <= {"style"} and all(part.tag == "p" for part in cell.children)
            for cell in header + body
        )
    )


def _is_bold(cell: Node) -> bool:
    pieces = (piece for part in cell.children for piece in part.pieces)
    return all(_STRONG in piece.marks for piece in pieces if piece.kind in ("text", "picture"))


def _without_bold(node: Node) -> Node:
    """Headings are bold already."""
    if not _is_bold(Node("td", children=[node, *node.children])):
        return node
    pieces = [replace(piece, marks=piece.marks - {_STRONG}) for piece in node.pieces]
    return replace(node, pieces=pieces, children=list(map(_without_bold, node.children)))


def _table(node: Node) -> str:
    header, *body = (row.children for row in node.children)
    sides = [cell.attributes.get("style", "") for cell in (body[0] if body else [])]
    sides += [""] * (len(header) - len(sides))
    rows = [
        [_cell(cell).replace("|", "\\|") for cell in row] + [""] * (len(header) - len(row))
        for row in (list(map(_without_bold, header)), *body)
    ]
    rows.insert(1, [_COLUMNS.get(side, "---") for side in sides])
    return "\n".join(f"| {' | '.join(row)} |" for row in rows)


def _cell(node: Node) -> str:
    """A cell or a heading, on one line."""
    return "<br>".join(inline_markdown(part.pieces, "<br>") for part in node.children or [node])


def _html(node: Node) -> str:
    if node.tag == "hr":
        return "<hr>"
    if node.pieces:
        inner = inline_html(node.pieces)
    elif [child.tag for child in node.children] == ["p"]:
        inner = inline_html(node.children[0].pieces)
    else:
        gap = "" if node.tag in ("tr", "td", "th") else "\n"
        parts = (
            inline_html(child.pieces) if _is_figures_picture(child, node) else _html(child)
            for child in node.children
        )
        inner = gap + "".join(part + gap for part in parts)
    return f"{opening_tag(node.tag, node.attributes)}{inner}</{node.tag}>"


def _is_figures_picture(child: Node, parent: Node) -> bool:
    is_paragraph = parent.tag == "figure" and child.tag == "p"
    return is_paragraph and all(piece.kind == "picture" for piece in child.pieces)
