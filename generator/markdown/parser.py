"""The Markdown of the game's content, and its links from one file to another."""

import re
from collections.abc import Collection, Iterable, Iterator
from dataclasses import replace
from functools import cache
from pathlib import PurePosixPath
from urllib.parse import unquote

from markdown_it import MarkdownIt

from generator.core.notation import slug
from generator.core.problems import Problem, suggest_or_remove
from generator.markdown.paper_markup import paper_plugin
from generator.markdown.passages import Passage


@cache
def plain_markdown() -> MarkdownIt:
    return (
        MarkdownIt("commonmark", {"html": False})
        .enable(["table", "strikethrough"])
        .use(paper_plugin)
    )


def broken_links(passages: Iterable[Passage], known: Collection[str]) -> Iterator[Problem]:
    for passage in passages:
        if "](" not in passage.text and "]:" not in passage.text:
            continue
        for line, address in _links(passage.text):
            if (name := linked_id(address)) is not None and name not in known:
                at = replace(passage.location, line=passage.location.line + line)
                files = [f"{each}.md" for each in known]
                yield Problem(
                    at,
                    f"this links to “{name}.md”, and there is no such file",
                    suggest_or_remove(f"{name}.md", files, at, "take out the link"),
                )


def _links(text: str) -> Iterator[tuple[int, str]]:
    """Each address, after how many lines."""
    line = 0
    for block in plain_markdown().parse(text):
        line = block.map[0] if block.map else line
        for token in block.children or ():
            line += token.type in ("softbreak", "hardbreak")
            if token.type == "link_open":
                yield line, str(token.attrs["href"])


def linked_id(address: str) -> str | None:
    """`elves` for a link to `elves.md`. None for a link that is not to a neighbouring file."""
    if re.match(r"[A-Za-z][\w+.-]*:|[/#]|$", address):
        return None
    return slug(PurePosixPath(unquote(address.partition("#")[0])).stem)
