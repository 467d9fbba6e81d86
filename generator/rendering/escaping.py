"""Keeps a user's text as text in Markdown."""

import re

from markupsafe import Markup

_SPECIAL = re.compile(r"[\\`*_\[\]<>|#~&$]|^[-+=](?=[-+=\s]|$)")
_LIST_NUMBER = re.compile(r"^(\d+)([.)])(?=\s|$)")


def markdown_text(value: object) -> Markup:
    """On one line, so that it may stand in a table cell or a heading. Markup passes unchanged."""
    if isinstance(value, Markup):
        return value
    text = _SPECIAL.sub(r"\\\g<0>", re.sub(r"\s+", " ", str(value)))
    return Markup(_LIST_NUMBER.sub(r"\1\\\2", text))
