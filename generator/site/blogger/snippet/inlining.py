"""HTML made fit for Blogger's editor, which may drop a stylesheet and turn newlines into breaks."""

import re
from collections import defaultdict

from bs4 import BeautifulSoup
from bs4.element import Comment, NavigableString

_RULE = re.compile(r"([^{}]+)\{([^{}]*)\}")
_BLOCK_TAG = r"</?(?:p|div|br|hr|h\d|[uod]l|li|d[dt]|table|t[dhr]|thead|tbody|blockquote|fig\w+)\b"
_NEEDLESS_NEWLINE = re.compile(rf"({_BLOCK_TAG}[^<>]*>)\n+|\n+(?={_BLOCK_TAG})")


def inline_styles(page: BeautifulSoup, stylesheet: str) -> None:
    """Later rules win, whatever their selectors, and an element's own style wins over all."""
    styles: dict[int, list[str]] = defaultdict(list)
    for selector, declarations in _RULE.findall(stylesheet):
        for tag in page.select(selector.strip()):
            styles[id(tag)] += declarations.split(";")
    for tag in page.find_all(True):
        written = [*styles[id(tag)], *str(tag.attrs.pop("style", "")).split(";")]
        pairs = (declaration.partition(":") for declaration in written)
        values = {name.strip(): " ".join(value.split()) for name, _, value in pairs if value}
        tag.attrs.pop("class", None)
        if values:
            tag["style"] = ";".join(f"{name}:{value}" for name, value in values.items())


def on_one_line(page: BeautifulSoup) -> str:
    for text in page.find_all(string=True):
        if "\n" in text and text.find_parent("pre") and not isinstance(text, Comment):
            lines = (text if text.next_sibling else text.removesuffix("\n")).split("\n")
            parts = [part for line in lines for part in (page.new_tag("br"), NavigableString(line))]
            text.replace_with(*parts[1:])
    return re.sub(r"[\r\n]+", " ", _NEEDLESS_NEWLINE.sub(r"\1", str(page))).strip()
