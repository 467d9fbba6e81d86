"""One page's HTML, or a part of it, shown on another page."""

import re
from itertools import takewhile

_ANCHOR = re.compile(r'(<\w+(?: [\w-]+="[^"]*")*?)(?: (?:id|name)="[^"]*")+')
_OWN_PAGE = re.compile(r'(<a(?: [\w-]+="[^"]*")*? href=")#')
_HEADINGS = ("h2", "h3", "h4", "h5", "h6")


def without_anchors(html: str) -> str:
    return _ANCHOR.sub(r"\1", html)


def borrowed(html: str, link: str) -> str:
    """Anchors would clash there, so links to them lead to `link`, its own page."""
    return _OWN_PAGE.sub(lambda tag: f"{tag[1]}{link}#", without_anchors(html))


def part_at(html: str, anchor: str) -> str:
    """A heading with all that is under it, or the block that holds the anchor."""
    from lxml import html as trees

    if (mark := trees.fragment_fromstring(html, "div").get_element_by_id(anchor, None)) is None:
        return ""
    if mark.tag in _HEADINGS:
        ends = _HEADINGS[: _HEADINGS.index(mark.tag) + 1]
        parts = [mark, *takewhile(lambda each: each.tag not in ends, mark.itersiblings())]
    else:
        block = mark.getparent()  # A list's or a table's id stands alone, below it.
        is_alone = not block.text_content().strip() and len(block) == 1
        parts = [block.getprevious() if is_alone and block.getprevious() is not None else block]
    part = "".join(trees.tostring(each, encoding="unicode") for each in parts)
    part = part.replace("%E2%81%A0", "\u2060")  # lxml escapes the mark for the top of the site.
    return f"<ul>{part}</ul>" if parts[0].tag == "li" else part
