"""A post's HTML as a browser would understand it, and what its tags and styles mean."""

import re
from functools import cache

import nh3
from bs4 import BeautifulSoup, Tag

from generator.loading.blogger.addresses import SCHEMES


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

# Left open or closed as <tag/>, these would swallow the rest of the post.
_FRAME = re.compile(r"<iframe\b", re.IGNORECASE)
_FALLBACK = re.compile(r"</iframe\s*>|</?(?:noscript|noembed|noframes)\b[^<>]*>", re.IGNORECASE)
_SELF_CLOSED = re.compile(
    r"<(script|style|textarea|title|select|template|xmp|svg|object|video|audio)\b([^<>]*)/>", re.I
)
_EXAMPLE = re.compile(r"<(/?)xmp\b", re.IGNORECASE)


def parse_html(html: str) -> BeautifulSoup:
    """nh3 mends the markup by the browsers' rules, which Python's own parser does not know."""
    html = _SELF_CLOSED.sub(r"<\1\2></\1>", _FALLBACK.sub("", _FRAME.sub("<embed", html)))
    mended = _cleaner().clean(_EXAMPLE.sub(r"<\1textarea", html))
    # The wrapper stops a post that is only an address from being taken for one to fetch, and
    # keeps the spaces that stand between tags.
    return BeautifulSoup(f"<body>{mended}</body>", "html.parser", preserve_whitespace_tags={"body"})


def attribute(tag: Tag, name: str) -> str:
    value = tag.get(name) or ""
    return value if isinstance(value, str) else " ".join(value)


def style(tag: Tag, name: str) -> str:
    """The last value of a property, or of its longer forms, such as `white-space-collapse`."""
    if "style" not in tag.attrs:
        return ""
    pattern = rf"(?:^|;)\s*{name}(?:-line|-collapse)?\s*:\s*([^;]*)"
    return "".join(re.findall(pattern, attribute(tag, "style").lower())[-1:])


def marks_switched(tag: Tag) -> dict[str, bool]:
    """The marks that a tag turns on or off. Google Docs wraps a paste in a `b` that is not bold."""
    switched = {_MARKS[tag.name]: True} if tag.name in _MARKS else {}
    for name, mark, on, off in _STYLED_MARKS:
        if value := style(tag, name):
            if re.search(on, value):
                switched[mark] = True
            elif off and re.search(off, value):
                switched[mark] = False
    return switched


@cache
def _cleaner() -> nh3.Cleaner:
    plain = _names("a abbr br font hr img p span tbody tfoot thead")
    return nh3.Cleaner(
        tags={*plain, *HEADINGS, *PREFORMATTED, *EMBEDS, *LINES, *BOXES, *_MARKS},
        clean_content_tags={"style", "title"},
        attributes={"*": set(_ATTRIBUTES)},
        url_schemes={*SCHEMES, "file", "data"},
        strip_comments=False,
        link_rel=None,
    )
