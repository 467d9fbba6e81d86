"""Markdown as the game's content uses it: with tables, and with no HTML."""

from functools import cache

from markdown_it import MarkdownIt


@cache
def plain_markdown() -> MarkdownIt:
    return MarkdownIt("commonmark", {"html": False}).enable("table")
