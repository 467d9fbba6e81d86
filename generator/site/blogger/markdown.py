"""Write a post's outline as Markdown, or as HTML where Markdown has no way to say it."""

import re
from collections.abc import Iterator
from dataclasses import replace
from html import escape

from generator.markdown.parser import Syntax, parse, render
from generator.site.blog.posts import JUMP_BREAK
from generator.site.blogger.outline import Node
from generator.site.blogger.pieces import Mark, Piece
from generator.site.blogger.soup import HEADINGS

_STRONG = Mark("strong")
_COLUMNS = {"text-align:center": ":-:", "text-align:right": "--:"}
_DELIMITERS = {"strong": "**", "em": "*", "s": "~~"}
# Only what could be read as markup, so that the file stays pleasant to edit. The next piece
# is not known here, so the end of the text counts as the worst that could follow.
_SPECIAL = re.compile(
    r"[\\`*\[\]]|<(?!\s)|&(?=#?\w+;)|(?<![^\W_])_|_(?![^\W_])|~(?=~|$)|(?<![^~])~"
)
_LINE_START = re.compile(r"^(?:(\d+)(?=[.)](?:\s|\\?$))|(?=[#>=|:]|[-+](?!\w)))", re.MULTILINE)


def write_markdown(nodes: list[Node], in_item: bool = False) -> str:
    written = ""
    alternate = False
    for before, node in zip([None, *nodes], nodes, strict=False):
        # Two lists in a row would run together unless their markers differ.
        alternate = bool(before and before.tag == node.tag and not alternate)
        if before:
            written += "\n" if in_item and _may_follow_closely(before, node) else "\n\n"
        written += _write_block(node, alternate)
    return written


def _may_follow_closely(before: Node, node: Node) -> bool:
    is_list = node.tag in ("ul", "ol") and not node.attributes
    return before.tag == "p" and is_list and not node.children[0].is_empty


def _write_block(node: Node, alternate: bool) -> str:
    if node.tag == "p":
        return inline_markdown(node.pieces)
    if node.tag in HEADINGS:
        words = re.sub("#$", r"\\#", _write_cell(_remove_bold(node)))
        return f"{'#' * int(node.tag[1])} {words}"
    if node.tag in ("hr", "more"):
        return "***" if node.tag == "hr" else JUMP_BREAK
    if node.tag == "blockquote":
        return _prefix_lines(write_markdown(node.children), "> ", "> ")
    if node.tag in ("ul", "ol") and "type" not in node.attributes:
        return _write_list(node, alternate)
    if node.tag == "pre" and _is_plain_code(node):
        text = "".join(piece.text for piece in node.pieces)
        return f"{make_code_fence(text, 3)}\n{text}\n{make_code_fence(text, 3)}"
    return _write_table(node) if _is_plain_table(node) else _write_html(node)


def _is_plain_code(node: Node) -> bool:
    """Test that code has no link or picture to lose, and nothing like the mark of a secret."""
    return ":::" not in "".join(piece.text for piece in node.pieces) and all(
        piece.kind == "text" and all(mark.tag != "a" for mark in piece.marks)
        for piece in node.pieces
    )


def _prefix_lines(text: str, first: str, rest: str) -> str:
    prefixes = (rest if number else first for number in range(text.count("\n") + 1))
    return "\n".join(
        prefix + line if line else prefix.rstrip()
        for prefix, line in zip(prefixes, text.split("\n"), strict=True)
    )


def _write_list(node: Node, alternate: bool) -> str:
    items = []
    for number, item in enumerate(node.children, int(node.attributes.get("start", 1))):
        if node.tag == "ol":
            marker = f"{number}) " if alternate else f"{number}. "
        else:
            marker = "+ " if alternate else "- "
        items.append(
            _prefix_lines(write_markdown(item.children, in_item=True), marker, " " * len(marker))
        )
    return "\n".join(items)


def _is_plain_table(node: Node) -> bool:
    """Test that a table has a header row, no merged cells, and only text in its cells."""
    rows = node.children
    if node.tag != "table" or any(row.tag != "tr" for row in rows):
        return False
    header = rows[0].children
    body = [cell for row in rows[1:] for cell in row.children]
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


def _remove_bold(node: Node) -> Node:
    """Take the bold off a heading, which is bold already."""
    if not _is_bold(Node("td", children=[node, *node.children])):
        return node
    pieces = [replace(piece, marks=piece.marks - {_STRONG}) for piece in node.pieces]
    return replace(node, pieces=pieces, children=list(map(_remove_bold, node.children)))


def _write_table(node: Node) -> str:
    header, *body = (row.children for row in node.children)
    sides = [cell.attributes.get("style", "") for cell in (body[0] if body else [])]
    sides += [""] * (len(header) - len(sides))
    rows = [
        [_write_cell(cell).replace("|", "\\|") for cell in row] + [""] * (len(header) - len(row))
        for row in (list(map(_remove_bold, header)), *body)
    ]
    rows.insert(1, [_COLUMNS.get(side, "---") for side in sides])
    return "\n".join(f"| {' | '.join(row)} |" for row in rows)


def _write_cell(node: Node) -> str:
    """Write a cell or a heading, on one line."""
    return "<br>".join(inline_markdown(part.pieces, "<br>") for part in node.children or [node])


def _write_html(node: Node) -> str:
    if node.tag == "hr":
        return "<hr>"
    if node.pieces:
        inner = inline_html(node.pieces)
    elif [child.tag for child in node.children] == ["p"]:
        inner = inline_html(node.children[0].pieces)
    else:
        gap = "" if node.tag in ("tr", "td", "th") else "\n"
        parts = (
            inline_html(child.pieces) if _is_figures_picture(child, node) else _write_html(child)
            for child in node.children
        )
        inner = gap + "".join(part + gap for part in parts)
    return f"{opening_tag(node.tag, node.attributes)}{inner}</{node.tag}>"


def _is_figures_picture(child: Node, parent: Node) -> bool:
    is_paragraph = parent.tag == "figure" and child.tag == "p"
    return is_paragraph and all(piece.kind == "picture" for piece in child.pieces)


def opening_tag(tag: str, attributes: dict[str, str]) -> str:
    written = (
        f' {name}="{escape(value)}"' for name, value in attributes.items() if value or name == "alt"
    )
    return f"<{tag}{''.join(written)}>"


def inline_html(pieces: list[Piece]) -> str:
    parts = []
    for mark, group in _group_by_mark(pieces):
        piece = group[0]
        if mark:
            parts.append(_wrap_in_tag(mark, inline_html(group)))
        elif piece.kind == "picture":
            facts = {"src": piece.address, "alt": piece.text, "title": piece.title}
            parts.append(opening_tag("img", facts))
        elif piece.kind == "anchor":
            parts.append(opening_tag("a", {"id": piece.text}) + "</a>")
        else:
            # An empty line would end the HTML, and Markdown would take over.
            text = escape(piece.text, quote=False).replace("\n", "&#10;")
            parts.append("<br>" if piece.kind == "break" else text)
    return "".join(parts)


def inline_markdown(pieces: list[Piece], line_end: str = "\\\n") -> str:
    """Write a paragraph's pieces.

    Stars do not work everywhere, as in `**Note:**this`. There, tags are written instead.
    """
    starred, tagged = (_write_pieces(pieces, line_end, stars) for stars in (_DELIMITERS, {}))
    if starred != tagged and _render_for_comparison(starred) != _render_for_comparison(tagged):
        starred = tagged
    return _LINE_START.sub(r"\1\\", starred) if "\n" in line_end else starred


def _write_pieces(pieces: list[Piece], line_end: str, delimiters: dict[str, str]) -> str:
    written = ""
    for mark, group in _group_by_mark(pieces):
        if not mark:
            written += line_end if group[0].kind == "break" else _write_plain_piece(group[0])
        elif mark.tag == "code" and _is_plain(group) and not written.endswith("`"):
            written += _write_code(group[0].text)
        elif mark.tag == "a":
            if written.endswith(("!", "^")):  # These would make it a picture or a footnote.
                written = f"{written[:-1]}\\{written[-1]}"
            words = re.sub(r"^\^", r"\\^", _write_pieces(group, line_end, delimiters))
            written += f"[{words}]{_write_link_target(mark.address, mark.title)}"
        else:
            inner = _write_pieces(group, line_end, delimiters)
            stars = delimiters.get(mark.tag)
            written += f"{stars}{inner}{stars}" if stars else _wrap_in_tag(mark, inner)
    return written


def _write_plain_piece(piece: Piece) -> str:
    text = _SPECIAL.sub(r"\\\g<0>", piece.text)
    if piece.kind == "text":
        return text
    if piece.kind == "picture" and text == piece.text and not text.startswith("^"):
        return f"![{text}]{_write_link_target(piece.address, piece.title)}"
    return inline_html([piece])  # Escapes are lost from a Markdown picture's description.


def _is_plain(pieces: list[Piece]) -> bool:
    return len(pieces) == 1 and pieces[0].kind == "text" and not pieces[0].marks


def _write_code(text: str) -> str:
    fence = make_code_fence(text, 1)
    return f"{fence} {text} {fence}" if "`" in text else f"{fence}{text}{fence}"


def make_code_fence(text: str, least: int) -> str:
    return "`" * max([least, *(len(run) + 1 for run in re.findall("`+", text))])


def _write_link_target(address: str, title: str) -> str:
    def escaped(text: str) -> str:
        return re.sub(r'[\\()"`]|&(?=#?\w+;)', r"\\\g<0>", text)

    if not title:
        return f"({escaped(address)})"
    return f'({escaped(address)} "{escaped(title)}")'


def _wrap_in_tag(mark: Mark, inner: str) -> str:
    opening = opening_tag(mark.tag, {"href": mark.address, "title": mark.title})
    return f"{opening}{inner}</{mark.tag}>"


def _group_by_mark(pieces: list[Piece]) -> Iterator[tuple[Mark | None, list[Piece]]]:
    """Yield runs of pieces, each under the mark that reaches furthest, which is taken off them."""

    def reach(mark: Mark) -> int:
        ends = (n for n in range(start, len(pieces)) if mark not in pieces[n].marks)
        return next(ends, len(pieces))

    start = 0
    while start < len(pieces):
        # Nothing can be marked up inside code, so it goes innermost.
        marks = sorted(pieces[start].marks, key=lambda mark: (mark.tag == "code", mark))
        mark = max(marks, key=reach, default=None)
        end = reach(mark) if mark else start + 1
        yield mark, [replace(piece, marks=piece.marks - {mark}) for piece in pieces[start:end]]
        start = end


def _render_for_comparison(markdown: str) -> str:
    """Render a paragraph. Quotes are left out, since the tags beside them decide how they curl."""
    escaped = _LINE_START.sub(r"\1\\", markdown)
    html = render(parse(escaped, Syntax.IMPORTED), {})
    return re.sub("[“”‘’']|&quot;", "", html)
