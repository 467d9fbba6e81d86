"""A post's HTML as a browser would understand it, and what its tags and styles mean."""

import re
from functools import cache, lru_cache

import nh3
from bs4 import BeautifulSoup, Tag

from generator.markdown.sanitiser import LINK_SCHEMES


def _names(text: str) -> frozenset[str]:
    return frozenset(text.split())


HEADINGS = _names("h1 h2 h3 h4 h5 h6")
PREFORMATTED = _names("pre textarea")
EMBEDS = _names("embed object param video audio source script")
LINES = _names(
    "div center address article aside footer header main nav section form fieldset legend option"
)
# Each kind of box, with those that it must stand directly inside.
BOXES = {
    **dict.fromkeys(_names("blockquote ul ol dl table figure details"), _names("")),
    "li": _names("ul ol"),
    "dt": _names("dl"),
    "dd": _names("dl"),
    "caption": _names("table"),
    "tr": _names("table"),
    "td": _names("tr"),
    "th": _names("tr"),
    "figcaption": _names("figure"),
    "summary": _names("details"),
}
_MARKS = {
    **{tag: tag for tag in _names("strong em s u code sub sup kbd mark small ins q")},
    **dict.fromkeys(_names("i cite var dfn"), "em"),
    **dict.fromkeys(_names("del strike"), "s"),
    **dict.fromkeys(_names("tt samp"), "code"),
    "b": "strong",
}
# A property, the mark that it gives, the values that turn it on, and those that turn it off.
_STYLED_MARKS = (
    ("font-weight", "strong", "bold|[6-9]00", "normal|[1-5]00"),
    ("font-style", "em", "italic|oblique", "normal"),
    ("text-decoration", "s", "line-through", None),
    ("text-decoration", "u", "underline", None),
    ("vertical-align", "sup", "super", None),
    ("vertical-align", "sub", "sub", None),
)
_ATTRIBUTES = _names(
    "id name class style title href src data value alt width height align"
    " colspan rowspan start type"
)

_KEPT = {
    *_names("a abbr br font hr img p span tbody tfoot thead"),
    *(HEADINGS | PREFORMATTED | EMBEDS | LINES),
    *BOXES,
    *_MARKS,
}
_UNSEEN = {"style", "title"}

_TAG_NAME = re.compile(r"(</?)([a-zA-Z][^\s/<>]*)")
_DISGUISE = "plumton-unknown-"
# An `embed` has no end tag, so it cannot swallow the rest of the post as an open frame would.
_FRAME = f"embed {_DISGUISE}iframe"
_SELF_CLOSED = re.compile(
    r"<(script|style|textarea|title|object|video|audio)\b([^<>]*)/>", re.IGNORECASE
)


def parse_html(html: str) -> BeautifulSoup:
    """Parse a post's HTML.

    nh3 mends the markup by the browsers' rules, which Python's own parser does not know.
    """
    html = _SELF_CLOSED.sub(r"<\1\2></\1>", _TAG_NAME.sub(_disguise_tag, html))
    # A disguise that is left was no tag, but text in an attribute or a `textarea`.
    mended = _make_cleaner().clean(html).replace(_FRAME, "iframe").replace(_DISGUISE, "")
    # The wrapper stops a post that is only an address from being taken for one to fetch, and
    # keeps the spaces that stand between tags.
    return BeautifulSoup(f"<body>{mended}</body>", "html.parser", preserve_whitespace_tags={"body"})


def _disguise_tag(tag: re.Match[str]) -> str:
    """Rename a tag that is not kept.

    nh3 drops the words inside some tags that it knows, such as those of SVG and MathML.
    """
    bracket, name = tag[1], tag[2].lower()
    if name in _KEPT or name in _UNSEEN:
        return tag[0]
    if name == "iframe" and bracket == "<":
        return f"<{_FRAME}"
    if name == "xmp":
        return f"{bracket}textarea"
    return f"{bracket}{_DISGUISE}{tag[2]}"


def attribute(tag: Tag, name: str) -> str:
    value = tag.get(name) or ""
    return value if isinstance(value, str) else " ".join(value)


def style(tag: Tag, name: str) -> str:
    """Return a property's last value. Longer forms count, such as `white-space-collapse`."""
    return _parse_style(attribute(tag, "style")).get(name, "")


@lru_cache(maxsize=256)  # A paste repeats one long style on every phrase.
def _parse_style(css: str) -> dict[str, str]:
    pairs = (declaration.partition(":") for declaration in css.lower().split(";"))
    return {
        re.sub("-line$|-collapse$", "", name.strip()): value.strip() for name, _, value in pairs
    }


def find_switched_marks(tag: Tag) -> dict[str, bool]:
    """Return the marks that a tag turns on or off.

    Google Docs wraps a paste in a `b` that is not bold.
    """
    switched = {_MARKS[tag.name]: True} if tag.name in _MARKS else {}
    for name, mark, on, off in _STYLED_MARKS:
        if value := style(tag, name):
            if re.search(on, value):
                switched[mark] = True
            elif off and re.search(off, value):
                switched[mark] = False
    return switched


@cache
def _make_cleaner() -> nh3.Cleaner:
    return nh3.Cleaner(
        tags=_KEPT,
        clean_content_tags=_UNSEEN,
        attributes={"*": set(_ATTRIBUTES)},
        url_schemes={*LINK_SCHEMES, "file", "data"},
        strip_comments=False,
        link_rel=None,
    )
