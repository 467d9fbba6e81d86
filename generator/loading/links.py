"""Whether each link from one Markdown file to another leads somewhere."""

from collections.abc import Collection, Iterable, Iterator
from dataclasses import replace

from generator.loading.plain_markdown import plain_markdown
from generator.model.lore import linked_id
from generator.model.prose import Passage
from generator.problems import Problem, suggest_or_remove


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
