"""Render Markdown's tokens as GitHub's Markdown, for a file that other programs will show.

It goes by way of the HTML for paper, so that it is sanitised by the same rules.
"""

from collections.abc import Mapping, Sequence
from textwrap import indent
from typing import Any

from bs4 import Tag
from markdown_it.common.normalize_url import normalizeLink
from markdown_it.token import Token
from markdownify import MarkdownConverter

from generator.markdown.escaping import escape_markdown_value
from generator.markdown.paper import render_document


def render_markdown(
    tokens: Sequence[Token],
    name: str,
    pictures: Mapping[str, str],
    anchors: Mapping[str, str] | None = None,
) -> str:
    """Render tokens as Markdown.

    Footnotes are labelled with `name`, since many texts go into one file.
    """
    html = render_document(tokens, pictures, anchors)
    return _Converter(name).convert(html).strip()


class _Converter(MarkdownConverter):
    """markdownify calls `convert_TAG` with each element and the Markdown of what it holds."""

    def __init__(self, name: str) -> None:
        super().__init__(heading_style="ATX", bullets="-")
        self._name = name
        self._usual: Any = super()  # Its stubs leave out these methods.

    def escape(self, text: str, parent_tags: object) -> str:
        return str(escape_markdown_value(text))

    def _keep_tag(self, element: Tag, text: str, parent_tags: set[str]) -> str:
        """Write the HTML for what Markdown has no way to say."""
        return f"<{element.name}>{text}</{element.name}>"

    convert_u = convert_mark = convert_ins = convert_sub = convert_small = _keep_tag

    def convert_sup(self, element: Tag, text: str, parent_tags: set[str]) -> str:
        if _has_class(element, "note-mark"):
            return f"[^{self._name}-{text}]"
        return self._keep_tag(element, text, parent_tags)

    def convert_li(self, element: Tag, text: str, parent_tags: set[str]) -> str:
        if not (element.parent and _has_class(element.parent, "notes-below")):
            return str(self._usual.convert_li(element, text, parent_tags))
        number = len(element.find_previous_siblings("li")) + 1
        return f"[^{self._name}-{number}]: {indent(text, '    ').strip()}\n\n"

    def convert_span(self, element: Tag, text: str, parent_tags: set[str]) -> str:
        if not _has_class(element, "tick-box"):
            return text
        box = "[x]" if _has_class(element, "ticked") else "[ ]"
        return f"{box} {text}"

    def convert_aside(self, element: Tag, text: str, parent_tags: set[str]) -> str:
        return str(self._usual.convert_blockquote(element, text, parent_tags))

    def convert_p(self, element: Tag, text: str, parent_tags: set[str]) -> str:
        if _has_class(element, "callout-title"):
            text = f"**{text.strip()}**"
        return str(self._usual.convert_p(element, text, parent_tags))

    def convert_br(self, element: Tag, text: str, parent_tags: set[str]) -> str:
        if parent_tags & {"td", "th"}:
            return "<br>"
        return str(self._usual.convert_br(element, text, parent_tags))

    def convert_img(self, element: Tag, text: str, parent_tags: set[str]) -> str:
        return f"![{escape_markdown_value(element.get('alt', ''))}]({element['src']})"

    def convert_a(self, element: Tag, text: str, parent_tags: set[str]) -> str:
        """Escape the address, which markdownify would let end the link early."""
        address = normalizeLink(str(element["href"])).replace("(", "%28").replace(")", "%29")
        element["href"] = address
        if element.has_attr("title"):
            element["title"] = str(escape_markdown_value(element["title"]))
        return str(self._usual.convert_a(element, text, parent_tags))

    def convert_pre(self, element: Tag, text: str, parent_tags: set[str]) -> str:
        """Use a fence that nothing in the code can close."""
        fence = "```"
        while fence in text:
            fence += "`"
        code = text.strip("\n")
        return f"\n\n{fence}\n{code}\n{fence}\n\n"


def _has_class(element: Tag, name: str) -> bool:
    return name in element.get_attribute_list("class")
