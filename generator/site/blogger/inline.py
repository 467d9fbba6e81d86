"""A paragraph's pieces, written as Markdown or as HTML."""

import re
from collections.abc import Iterator
from dataclasses import replace
from html import escape

from generator.markdown.parser import Syntax, parse, render
from generator.site.blogger.pieces import Mark, Piece

_DELIMITERS = {"strong": "**", "em": "*", "s": "~~"}
# Only what could be read as markup, so that the file stays pleasant to edit. The next piece
# is not known here, so the end of the text counts as the worst that could follow.
_SPECIAL = re.compile(
    r"[\\`*\[\]]|<(?!\s)|&(?=#?\w+;)|(?<![^\W_])_|_(?![^\W_])|~(?=~|$)|(?<![^~])~"
)
_LINE_START = re.compile(r"^(?:(\d+)(?=[.)](?:\s|\\?$))|(?=[#>=|:]|[-+](?!\w)))", re.MULTILINE)


def opening_tag(tag: str, attributes: dict[str, str]) -> str:
    written = (
        f' {name}="{escape(value)}"' for name, value in attributes.items() if value or name == "alt"
    )
    return f"<{tag}{''.join(written)}>"


def inline_html(pieces: list[Piece]) -> str:
    parts = []
    for mark, group in _groups(pieces):
        if mark:
            parts.append(_tagged(mark, inline_html(group)))
        elif (piece := group[0]).kind == "picture":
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
    """Stars do not work everywhere, as in `**Note:**this`. There, tags are written instead."""
    starred, tagged = (_markdown(pieces, line_end, stars) for stars in (_DELIMITERS, {}))
    if starred != tagged and _render_for_comparison(starred) != _render_for_comparison(tagged):
        starred = tagged
    return _LINE_START.sub(r"\1\\", starred) if "\n" in line_end else starred


def _markdown(pieces: list[Piece], line_end: str, delimiters: dict[str, str]) -> str:
    written = ""
    for mark, group in _groups(pieces):
        if not mark:
            written += line_end if group[0].kind == "break" else _unmarked(group[0])
        elif mark.tag == "code" and _is_plain(group) and not written.endswith("`"):
            written += _code(group[0].text)
        elif mark.tag == "a":
            if written.endswith(("!", "^")):  # These would make it a picture or a footnote.
                written = f"{written[:-1]}\\{written[-1]}"
            words = re.sub(r"^\^", r"\\^", _markdown(group, line_end, delimiters))
            written += f"[{words}]{_target(mark.address, mark.title)}"
        else:
            inner, stars = _markdown(group, line_end, delimiters), delimiters.get(mark.tag)
            written += f"{stars}{inner}{stars}" if stars else _tagged(mark, inner)
    return written


def _unmarked(piece: Piece) -> str:
    text = _SPECIAL.sub(r"\\\g<0>", piece.text)
    if piece.kind == "text":
        return text
    if piece.kind == "picture" and text == piece.text and not text.startswith("^"):
        return f"![{text}]{_target(piece.address, piece.title)}"
    return inline_html([piece])  # Escapes are lost from a Markdown picture's description.


def _is_plain(pieces: list[Piece]) -> bool:
    return len(pieces) == 1 and pieces[0].kind == "text" and not pieces[0].marks


def _code(text: str) -> str:
    fence = backticks_for(text, 1)
    return f"{fence} {text} {fence}" if "`" in text else f"{fence}{text}{fence}"


def backticks_for(text: str, least: int) -> str:
    return "`" * max([least, *(len(run) + 1 for run in re.findall("`+", text))])


def _target(address: str, title: str) -> str:
    def escaped(text: str) -> str:
        return re.sub(r'[\\()"`]|&(?=#?\w+;)', r"\\\g<0>", text)

    return f'({escaped(address)} "{escaped(title)}")' if title else f"({escaped(address)})"


def _tagged(mark: Mark, inner: str) -> str:
    opening = opening_tag(mark.tag, {"href": mark.address, "title": mark.title})
    return f"{opening}{inner}</{mark.tag}>"


def _groups(pieces: list[Piece]) -> Iterator[tuple[Mark | None, list[Piece]]]:
    """Runs of pieces, each under the mark that reaches furthest, which is taken off them."""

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
