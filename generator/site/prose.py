"""A person's Markdown as HTML that is safe to publish. It is never run as a template."""

import re
from collections.abc import Callable, Iterable
from html import unescape
from itertools import groupby

from generator.markdown.obsidian import Target, Wiki
from generator.markdown.parser import Syntax, parse
from generator.markdown.passages import Passage
from generator.markdown.web import JUMP_ANCHOR, render_web

# Files lose this invisible character as they are read, so no author's text looks like a slot.
_SLOT = re.compile("(?:<p>)?\u2060([0-9]+)\u2060(?:</p>)?")
_EMPTY_PARAGRAPH = re.compile(r"<p>\s*</p>")
_TAG = re.compile(r"<(/?)(\w+)[^>]*>")
_VOID_TAGS = ("br", "col", "hr", "img")
_BLOCK_EDGE = re.compile(
    r"</?(?:p|div|li|t[dhr]|h\d|br|d[dt]|figcaption|caption|pre|summary)\b[^>]*>"
)


def markdown_html(text: str, wiki: Wiki | None = None) -> str:
    """Obsidian's syntax is plain text unless there is a `wiki`."""
    syntax = Syntax.DOCUMENT if wiki else Syntax.IMPORTED
    return render_web(parse(text, syntax, wiki))


def prose_html(
    passages: Iterable[Passage],
    embed: Callable[[Passage], str],
    finish: Callable[[str], str] = str,
    wiki: Wiki | None = None,
) -> str:
    """One document, so that footnotes reach across directives.

    `embed` gives a directive's HTML, and `finish` may rework the HTML of all the rest.
    Every passage given is shown: for the players, leave out the GM's first.
    """
    embedded: dict[str, str] = {}

    def slot_for(html: str) -> str:
        embedded[number := str(len(embedded))] = html
        return f"\u2060{number}\u2060"

    def markdown(passage: Passage) -> str:
        return slot_for(embed(passage)) if passage.is_directive else passage.text

    def slotted(name: str, is_embedded: bool) -> Target:
        target = wiki(name, is_embedded) if wiki else Target("words")
        if target.kind == "html" and target.value:
            return Target("html", f"</p><p>{slot_for(target.value)}</p><p>")
        return target

    parts = []
    for is_secret, run in groupby(passages, lambda passage: passage.gm):
        texts = list(map(markdown, run))
        parts += ['<div class="gm-only">', *texts, "</div>"] if is_secret else texts
    html = markdown_html("\n\n".join(parts), wiki and slotted)
    html = finish(_EMPTY_PARAGRAPH.sub("", html) if embedded else html)
    return _SLOT.sub(lambda slot: embedded.get(slot[1], ""), html) if embedded else html


def before_jump_break(html: str) -> str:
    """All of it if there is no break. Elements that the break falls inside are closed."""
    start, found, _ = html.partition(JUMP_ANCHOR)
    unclosed: list[str] = []
    for closes, name in _TAG.findall(start) if found else ():
        if closes:
            del unclosed[-1:]
        elif name not in _VOID_TAGS:
            unclosed.append(name)
    return start + "".join(f"</{name}>" for name in reversed(unclosed))


def plain_text(html: str) -> str:
    return " ".join(unescape(re.sub("<[^>]*>", "", _BLOCK_EDGE.sub(" ", html))).split())
