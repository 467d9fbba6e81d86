"""Obsidian's additions to Markdown: wiki links, embeds, callouts, highlights and block ids."""

import re
from collections.abc import Callable
from typing import Literal, NamedTuple
from urllib.parse import quote

from markdown_it import MarkdownIt
from markdown_it.rules_core import StateCore
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token

# A text with none of these is spared the rules below.
SIGNS = re.compile(r"\[(?:[\[!]|[ xX]\])|==|\^[\w-]+ *(?:\n|\Z)|\|\d+(?:x\d+)?\]|\{#")

_WIKI_LINK = re.compile(r"(!?)\[\[([^\[\]|\n]+?)(?:\\?\|([^\[\]\n]*))?\]\](?!\(\S*\))")
_SIZE = re.compile(r"(?:(.*)\|)?\s*(\d+)(?:x(\d+))?\s*")
_HIGHLIGHT = re.compile(r"(?<![\w=])==(?=[^\s=])((?:[^`=]|=(?!=)|`[^`]*`)+)(?<=[^\s=])==")
_CALLOUT = re.compile(r"\[!([\w -]+)(?:\|[^\]\n]*)?\](?![(\[])([+-]?)[ \t]*(.*)\n?")
_CAUTIONS = re.compile("warning|caution|attention|danger|error|fail(ure)?|missing|bug")
_BLOCK_ID = re.compile(r"(?:\A|\s)\^(?!\d{1,3}\Z)([A-Za-z0-9-]+)\Z")
_HEADING_ID = re.compile(r"\s*\{#([\w-]+)\}\Z")  # Jekyll's and Hugo's.
_BOXES = {"[ ] ": "☐ ", "[x] ": "☑ ", "[X] ": "☑ "}


class Target(NamedTuple):
    kind: Literal["link", "picture", "html", "words"]
    value: str = ""  # An address, or for “html” what is shown.


Wiki = Callable[[str, bool], Target]  # From the name in the brackets, and whether it is embedded.


def obsidian_plugin(parser: MarkdownIt) -> None:
    """Rendering needs a `Wiki` under “wiki” in its environment."""
    parser.inline.ruler.before("link", "wiki_link", _wiki_link)
    parser.inline.ruler.before("link", "highlight", _highlight)
    parser.core.ruler.after("block", "line_marks", _line_marks)
    parser.core.ruler.after("block", "callouts", _callouts)
    parser.core.ruler.after("inline", "picture_sizes", _picture_sizes)


def printed_obsidian_plugin(parser: MarkdownIt) -> None:
    """For a parser that takes no HTML. A callout is a quotation under a bold title."""
    parser.inline.ruler.before("link", "wiki_link", _wiki_link)
    parser.core.ruler.after("block", "printed_marks", _printed_marks)


def link_to_neighbour(name: str, is_embedded: bool) -> Target:
    """A `Wiki` for the book, which leaves as words any link that it cannot follow."""
    file = name.partition("#")[0].removesuffix(".md")
    if is_embedded and re.search(r"\.\w{3,4}$", file):
        return Target("html")  # The book shows only pictures that are named as in Markdown.
    return Target("link", f"{quote(file)}.md")


def _printed_marks(state: StateCore) -> None:
    for index, token in enumerate(state.tokens):
        if token.type == "inline":
            text = _BLOCK_ID.sub("", token.content)
            if state.tokens[max(0, index - 2)].type == "blockquote_open" and (
                found := _CALLOUT.match(text)
            ):
                title, rest = found[3].strip() or found[1].capitalize(), text[found.end() :]
                text = f"__{title}__" + f"\\\n{rest}" * bool(rest)
            token.content = text


def _wiki_link(state: StateInline, silent: bool) -> bool:
    found = _WIKI_LINK.match(state.src, state.pos, state.posMax)
    if not found or silent or found[2].upper() in state.env.get("references", ()):
        return False
    if state.linkLevel and not found[1]:
        return False
    name, label = found[2].strip(), (found[3] or "").strip()
    target: Target = state.env["wiki"](name, bool(found[1]))
    words = Token("text", "", 0, content=label)
    if target.kind == "picture":
        state.push("image", "img", 0).attrs = {"src": target.value, "alt": ""}
        state.tokens[-1].children = [words]
    elif target.kind == "html":
        state.push("html_inline", "", 0).content = target.value
    else:
        parts = (part for part in name.split("#") if part and not part.startswith("^"))
        if target.kind == "link":
            state.push("link_open", "a", 1).attrs = {"href": target.value}
        state.push("text", "", 0).content = label or " › ".join(parts) or name
        if target.kind == "link":
            state.push("link_close", "a", -1)
    state.pos = found.end()
    return True


def _highlight(state: StateInline, silent: bool) -> bool:
    if silent or not (found := _HIGHLIGHT.match(state.src, state.pos, state.posMax)):
        return False
    limit = state.posMax
    state.push("mark_open", "mark", 1)
    state.pos, state.posMax = found.span(1)
    state.md.inline.tokenize(state)
    state.push("mark_close", "mark", -1)
    state.pos, state.posMax = found.end(), limit
    return True


def _callouts(state: StateCore) -> None:
    tokens: list[Token] = []
    closings: list[Token | None] = []
    for index, token in enumerate(state.tokens):
        if token.type == "blockquote_open":
            first = [*state.tokens[index + 1 : index + 4], token][:3]
            found = first[0].type == "paragraph_open" and _CALLOUT.match(first[1].content)
            closings.append(_html("</details>" * bool(found[2]) + "</aside>\n") if found else None)
            if found:
                first[1].content = first[1].content[found.end() :].strip()
                first[0].hidden = first[2].hidden = not first[1].content
                tokens += _callout_opening(*found.groups())
                continue
        tokens.append((token.type == "blockquote_close" and closings.pop()) or token)
    state.tokens[:] = tokens


def _callout_opening(kind: str, fold: str, title: str) -> list[Token]:
    aside = f'<aside class="callout{" caution" * bool(_CAUTIONS.fullmatch(kind.lower()))}">'
    words = Token("inline", "", 0, content=title.strip() or kind.capitalize(), children=[])
    if fold:
        details = "<details open>" if fold == "+" else "<details>"
        return [
            _html(f'{aside}{details}<summary class="callout-title">'),
            words,
            _html("</summary>"),
        ]
    return [_html(f'{aside}<p class="callout-title">'), words, _html("</p>\n")]


def _html(text: str) -> Token:
    return Token("html_block", "", 0, content=text)


def _line_marks(state: StateCore) -> None:
    for index, token in enumerate(state.tokens):
        if token.type != "inline":
            continue
        opening, text = state.tokens[index - 1], token.content
        if opening.type == "heading_open" and (found := _HEADING_ID.search(text)):
            opening.attrs["id"], text = found[1], text[: found.start()]
        if state.tokens[index - 2].type == "list_item_open" and text[:4] in _BOXES:
            text = _BOXES[text[:4]] + text[4:]
        token.content = _BLOCK_ID.sub(r'<span id="block-\1"></span>', text)


def _picture_sizes(state: StateCore) -> None:
    """`![[map.png|300]]` and `![The map|300x200](map.png)`."""
    for picture in (t for b in state.tokens for t in b.children or () if t.type == "image"):
        words = (picture.children or [picture])[-1]
        found = _SIZE.fullmatch(words.content)
        if found and (found[1] is not None or not picture.content):  # `![1066](a.png)` is no size.
            words.content = found[1] or ""
            picture.attrs |= {"width": found[2]} | ({"height": found[3]} if found[3] else {})
