"""Keep a user's text as text in Markdown."""

import re
from functools import lru_cache

from markupsafe import Markup

_SPECIAL = re.compile(r"[\\`*_\[\]<>|#~&$]|^[-+=](?=[-+=\s]|$)|=(?==)")
_TAG_OR_ESCAPE = re.compile(r"(\\.|<br ?/?>|\]\(<|<https?://[^\s<>]*>)|<(?=[a-z/!?])", re.I)
_LIST_NUMBER = re.compile(r"^(\d+)([.)])(?=\s|$)")


def escape_markdown_value(value: object) -> Markup:
    """Escape a value, on one line so that it may stand in a cell. Markup passes unchanged."""
    return value if isinstance(value, Markup) else _escape(str(value))


@lru_cache(maxsize=8192)
def _escape(words: str) -> Markup:
    text = _SPECIAL.sub(r"\\\g<0>", re.sub(r"\s+", " ", words))
    return Markup(_LIST_NUMBER.sub(r"\1\\\2", text))


def escape_html_tags(markdown: str) -> Markup:
    """Escape each tag but <br> in a user's own Markdown, so that it shows as typed."""
    return Markup(_TAG_OR_ESCAPE.sub(lambda found: found[1] or "\\<", markdown))
