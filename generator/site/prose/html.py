"""Render a person's Markdown as HTML that is safe to publish, and take excerpts of it.

The text is never run as a template.
"""

import re
from collections.abc import Callable, Iterable
from html import unescape
from itertools import groupby, takewhile

import lxml.html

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
_ANCHOR = re.compile(r'(<\w+(?: [\w-]+="[^"]*")*?)(?: (?:id|name)="[^"]*")+')
_OWN_PAGE = re.compile(r'(<a(?: [\w-]+="[^"]*")*? href=")#')
_HEADINGS = ("h2", "h3", "h4", "h5", "h6")


def render_markdown_text(text: str, wiki: Wiki | None = None) -> str:
    """Render a text. Obsidian's syntax is plain text unless there is a `wiki`."""
    syntax = Syntax.DOCUMENT if wiki else Syntax.IMPORTED
    return render_web(parse(text, syntax, wiki))


def render_passages(
    passages: Iterable[Passage],
    embed: Callable[[Passage], str],
    finish: Callable[[str], str] = str,
    wiki: Wiki | None = None,
) -> str:
    """Render passages as one document, so that footnotes reach across directives.

    `embed` gives a directive's HTML, and `finish` may rework the HTML of all the rest.
    Every passage given is shown: for the players, leave out the GM's first.
    """
    embedded: dict[str, str] = {}

    def slot_for(html: str) -> str:
        number = str(len(embedded))
        embedded[number] = html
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
    html = render_markdown_text("\n\n".join(parts), wiki and slotted)
    if not embedded:
        return finish(html)
    html = finish(_EMPTY_PARAGRAPH.sub("", html))
    return _SLOT.sub(lambda slot: embedded.get(slot[1], ""), html)


def cut_at_jump_break(html: str) -> str:
    """Return what is above the break, if there is one, closing the elements that are open."""
    start, found, _ = html.partition(JUMP_ANCHOR)
    unclosed: list[str] = []
    for closes, name in _TAG.findall(start) if found else ():
        if closes:
            del unclosed[-1:]
        elif name not in _VOID_TAGS:
            unclosed.append(name)
    return start + "".join(f"</{name}>" for name in reversed(unclosed))


def strip_tags(html: str) -> str:
    return " ".join(unescape(re.sub("<[^>]*>", "", _BLOCK_EDGE.sub(" ", html))).split())


def remove_anchors(html: str) -> str:
    return _ANCHOR.sub(r"\1", html)


def prepare_for_embedding(html: str, link: str) -> str:
    """Make HTML fit for another page.

    Anchors would clash there, so links to them lead to `link`, its own page.
    """
    return _OWN_PAGE.sub(lambda tag: f"{tag[1]}{link}#", remove_anchors(html))


def extract_section(html: str, anchor: str) -> str:
    """Return a heading with all that is under it, or the block that holds the anchor."""

    mark = lxml.html.fragment_fromstring(html, "div").get_element_by_id(anchor, None)
    if mark is None:
        return ""
    if mark.tag in _HEADINGS:
        ends = _HEADINGS[: _HEADINGS.index(mark.tag) + 1]
        parts = [mark, *takewhile(lambda each: each.tag not in ends, mark.itersiblings())]
    else:
        block = mark.getparent()  # A list's or a table's id stands alone, below it.
        is_alone = not block.text_content().strip() and len(block) == 1
        if is_alone and block.getprevious() is not None:
            block = block.getprevious()
        parts = [block]
    part = "".join(lxml.html.tostring(each, encoding="unicode") for each in parts)
    part = part.replace("%E2%81%A0", "\u2060")  # lxml escapes the mark for the top of the site.
    return f"<ul>{part}</ul>" if parts[0].tag == "li" else part
