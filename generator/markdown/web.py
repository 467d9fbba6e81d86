"""Render Markdown's tokens as HTML that is safe to publish."""

import re
from collections.abc import Sequence

from markdown_it.token import Token

from generator.markdown.parser import Rules, render
from generator.markdown.sanitiser import sanitise

JUMP_ANCHOR = '<span id="more"></span>'

_JUMP_BREAK = re.compile(r"<!--\s*more\s*-->|<a name=.more.>\s*</a>", re.IGNORECASE)
_FOLDS = {"": "", "+": "<details open>", "-": "<details>"}


def render_web(tokens: Sequence[Token]) -> str:
    _mark_jump_break(tokens)
    return sanitise(render(tokens, _RULES))


def _mark_jump_break(tokens: Sequence[Token]) -> None:
    """Turn the first jump break into an anchor. One that is shown as code does not count."""
    for block in tokens:
        if "more" not in block.content.lower():
            continue
        for token in block.children or [block]:
            if token.type.startswith("html_") and _JUMP_BREAK.search(token.content):
                token.content = _JUMP_BREAK.sub(JUMP_ANCHOR, token.content, count=1)
                return


def _open_callout(token: Token) -> str:
    classes = "callout caution" if token.meta["is_caution"] else "callout"
    return f'<aside class="{classes}">{_FOLDS[token.meta["fold"]]}'


def _open_title(token: Token) -> str:
    tag = "summary" if token.meta["fold"] else "p"
    return f'<{tag} class="callout-title">'


_RULES: Rules = {
    "callout_open": _open_callout,
    "callout_title_open": _open_title,
    "callout_title_close": lambda token: "</summary>" if token.meta["fold"] else "</p>\n",
    "callout_close": lambda token: "</details></aside>\n" if token.meta["fold"] else "</aside>\n",
    "tick_box": lambda token: "☑ " if token.meta["is_ticked"] else "☐ ",
}
