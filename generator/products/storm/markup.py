"""The Markdown in one paragraph of a storm: emphasis, line breaks, pictures and footnotes."""

import re

from markupsafe import Markup

from generator.markdown.paper import render_text
from generator.markdown.parser import Syntax, parse, walk_inline
from generator.render.own_text import Pictures, escape_own_markdown

_SIGNS = re.compile(r"[*_`\[<~]")
_FOOTNOTES = re.compile(r"^ {0,3}\[\^[^\]\s]+\]:.*", re.MULTILINE)


def has_markup(text: str) -> bool:
    if not _SIGNS.search(text):
        return False
    tokens = (token for _, token in walk_inline(parse(text, Syntax.PARAGRAPH)))
    return any(token.type not in ("text", "softbreak") for token in tokens)


def render_text_and_notes(text: str, pictures: Pictures) -> tuple[Markup, Markup]:
    """Render what runs on in the paragraph, and the footnotes that go under it."""
    html = render_text(parse(text, Syntax.PARAGRAPH), dict(pictures))
    words, start, notes = html.partition('<ol class="notes-below">')
    words = words.strip().removeprefix("<p>").removesuffix("</p>").replace("</p>\n<p>", "<br>")
    return Markup(words), Markup(start + re.sub("</?p>", " ", notes))


def flatten_markdown(text: str, title: str) -> tuple[Markup, Markup]:
    """Return Markdown that may stand in a list or a table, and its footnotes."""
    text = str(escape_own_markdown(text, title))
    paragraphs = re.split(r"\n\s*\n|\\\n|  \n", _FOOTNOTES.sub("", text).strip())
    words = "<br>".join(" ".join(each.split()) for each in paragraphs).replace("|", "\\|")
    return Markup(words), Markup("\n".join(_FOOTNOTES.findall(text)))
