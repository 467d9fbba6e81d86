"""A person's Markdown as HTML that is safe to publish. It is never run as a template."""

import re
from collections.abc import Callable, Iterable
from functools import cache
from html import unescape
from itertools import groupby

import nh3
from markdown_it import MarkdownIt
from markdown_it.rules_core import StateCore
from mdit_py_plugins.anchors import anchors_plugin
from mdit_py_plugins.footnote import footnote_plugin

from generator.markdown.obsidian import SIGNS, Target, Wiki, obsidian_plugin
from generator.markdown.passages import Passage
from generator.site.posts import LINK_SCHEMES

TAGS = frozenset(
    re.findall(
        r"\w+",
        """a abbr aside b blockquote br caption cite code col colgroup dd del details div dl dt em
        figcaption figure h2 h3 h4 h5 h6 hr i img ins kbd li mark ol p pre q s section small span
        strike strong sub summary sup table tbody td tfoot th thead tr u ul""",
    )
)
ATTRIBUTES = {
    "*": {"id", "title", "lang"},
    "a": {"href", "name"},
    "details": {"open"},
    "img": {"src", "alt", "width", "height"},
    "ol": {"start", "type"},
    "td": {"colspan", "rowspan", "style"},
    "th": {"colspan", "rowspan", "style", "scope"},
}
JUMP_ANCHOR = '<span id="more"></span>'

_JUMP_BREAK = re.compile(r"<!--\s*more\s*-->|<a name=.more.>\s*</a>", re.IGNORECASE)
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
    parser = _markdown(bool(wiki and SIGNS.search(text)))
    return sanitised(parser.render(text, {"wiki": wiki}))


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


def sanitised(html: str) -> str:
    """Also closes whatever was left open."""
    return _cleaner().clean(re.sub(r"<(/?)h1\b", r"<\1h2", html, flags=re.IGNORECASE))


def plain_text(html: str) -> str:
    return " ".join(unescape(re.sub("<[^>]*>", "", _BLOCK_EDGE.sub(" ", html))).split())


@cache
def _cleaner() -> nh3.Cleaner:
    return nh3.Cleaner(
        tags=set(TAGS),
        attributes=ATTRIBUTES,
        allowed_classes={
            "section": {"footnotes"},
            "a": {"footnote-backref"},
            "div": {"gm-only"},
            "aside": {"callout", "caution"},
            "p": {"callout-title"},
            "summary": {"callout-title"},
        },
        filter_style_properties={"text-align"},
        url_schemes=set(LINK_SCHEMES),
        link_rel=None,
    )


@cache
def _markdown(as_obsidian: bool) -> MarkdownIt:
    parser = MarkdownIt("commonmark", {"typographer": True})
    parser.enable(["table", "strikethrough", "smartquotes"])
    parser.use(footnote_plugin).use(anchors_plugin, max_level=6)
    parser.core.ruler.after("inline", "jump_break", _mark_jump_break)
    return parser.use(obsidian_plugin) if as_obsidian else parser


def _mark_jump_break(state: StateCore) -> None:
    """Only the first counts, and one that is shown as code does not."""
    for block in state.tokens:
        if "more" in block.content.lower():
            for token in block.children or [block]:
                if token.type.startswith("html_") and _JUMP_BREAK.search(token.content):
                    token.content = _JUMP_BREAK.sub(JUMP_ANCHOR, token.content, count=1)
                    return
