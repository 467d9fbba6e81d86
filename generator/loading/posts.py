"""content/posts/, content/pages/ and content/comments/."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from pathlib import Path

from generator.loading.front_matter import read_front_matter
from generator.loading.project import BUNDLED, Project
from generator.loading.text import shown
from generator.loading.validation import validate
from generator.loading.yaml_tree import YAML_SUFFIXES, read_yaml
from generator.model.posts import Comment, Post, PostFacts
from generator.model.prose import Passage, split_prose
from generator.model.source import Items, locate
from generator.problems import Location, Problem, Problems, refuse

MARKDOWN_SUFFIXES = (".md", ".markdown")
_GM_PASSAGE = re.compile(r"^[ \t>]*:{3,} *gm\s*$", re.IGNORECASE | re.MULTILINE)


def post_files(project: Project) -> list[tuple[Path, bool]]:
    """Each file, and whether it is a page."""
    return [
        (path, folder == "pages")
        for folder in ("posts", "pages")
        for path in project.files(folder, *MARKDOWN_SUFFIXES)
    ]


def load_posts(project: Project) -> list[Post]:
    """Posts and then pages, drafts among them, in the order of their files' names."""
    comments = {path.stem: path for path in project.files("comments", *YAML_SUFFIXES)}
    problems = Problems()
    posts = []
    for path, is_page in post_files(project):
        with problems.gathering():
            post = read_post(path, is_page)
            if path.stem in comments:
                post = replace(post, comments=read_comments(comments[path.stem]))
            posts.append(post)
    problems.raise_if_any()
    return posts


def excusing_samples(problems: Iterable[Problem], project: Project) -> Iterator[Problem]:
    """The sample posts name parts of the game that their new owner is free to delete."""
    bundled = (BUNDLED / "content" / "posts").glob("*.md")
    samples = {shown(project.content / "posts" / path.name) for path in bundled}
    for problem in problems:
        if problem.location.file in samples:
            advice = f"{problem.hint} (this is one of the sample posts, which you may delete)"
            yield replace(problem, hint=advice.lstrip())
        else:
            yield problem


def read_post(path: Path, is_page: bool = False) -> Post:
    """Without its comments."""
    fields, text, start = read_front_matter(path)
    facts = validate(PostFacts, fields)
    if not (facts.date or facts.draft or is_page):
        raise refuse(facts.at(), "this post has no date", "add a line like “date: 2022-04-03”")
    body = _imported_body(text, start) if facts.imported else split_prose(text, start)
    return Post(path, facts, body, is_page=is_page)


def _imported_body(text: str, start: Location) -> tuple[Passage, ...]:
    """Colons are only text here, but a secret that was added later is still kept."""
    if not _GM_PASSAGE.search(text):
        return (Passage(text, start),)
    return tuple(
        replace(passage, text=f":: {passage.text}", is_directive=False)
        if passage.is_directive
        else passage
        for passage in split_prose(text, start)
    )


def read_comments(path: Path) -> tuple[Comment, ...]:
    tree = read_yaml(path) or Items()
    if not isinstance(tree, Items):
        raise refuse(locate(tree), "this file should be a list", "start each comment with “- ”")
    problems = Problems()
    comments = []
    for entry in tree:
        with problems.gathering():
            comments.append(validate(Comment, entry))
    problems.raise_if_any()
    return tuple(comments)
