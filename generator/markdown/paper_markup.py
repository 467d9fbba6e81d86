"""Line breaks, footnotes and pictures, for Markdown that allows no HTML."""

import re
from collections.abc import Sequence
from typing import Any

from markdown_it import MarkdownIt
from markdown_it.common.utils import escapeHtml
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token
from mdit_py_plugins.footnote import footnote_plugin

_BREAK = re.compile(r"<br ?/?>\n?", re.IGNORECASE)


def line_break_plugin(parser: MarkdownIt) -> None:
    """`<br>` is the only way to break a line in a table's cell."""
    parser.inline.ruler.before("html_inline", "line_break", _line_break)


def paper_plugin(parser: MarkdownIt) -> None:
    """Footnotes follow their text, with no links. `pictures` in the env gives data URLs."""
    parser.use(line_break_plugin).use(footnote_plugin)
    parser.add_render_rule("image", _picture)
    parser.add_render_rule("footnote_ref", _footnote_mark)
    for name, html in {
        "footnote_block_open": '<ol class="notes-below">',
        "footnote_block_close": "</ol>\n",
        "footnote_open": "<li>",
        "footnote_close": "</li>",
        "footnote_anchor": "",
    }.items():
        parser.add_render_rule(name, lambda *_, html=html: html)


def _line_break(state: StateInline, silent: bool) -> bool:
    if not (found := _BREAK.match(state.src, state.pos, state.posMax)):
        return False
    if not silent:
        state.push("hardbreak", "br", 0)
    state.pos = found.end()
    return True


def _picture(_: Any, tokens: Sequence[Token], index: int, options: Any, env: Any) -> str:
    address = str(tokens[index].attrs["src"])
    source = env.get("pictures", {}).get(address, address)
    alt = escapeHtml(tokens[index].content)
    return f'<img class="in-text" src="{escapeHtml(source)}" alt="{alt}">'


def _footnote_mark(_: Any, tokens: Sequence[Token], index: int, options: Any, env: Any) -> str:
    return f'<sup class="note-mark">{tokens[index].meta["id"] + 1}</sup>'
