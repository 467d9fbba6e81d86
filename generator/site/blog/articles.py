"""Posts and pages, rendered once for every place that shows them."""

import re
from dataclasses import dataclass, replace
from datetime import datetime
from functools import cached_property
from urllib.parse import unquote

from markupsafe import Markup

from generator.core.problems import Location
from generator.core.text import format_path
from generator.core.visibility import for_templates
from generator.markdown.passages import Passage
from generator.markdown.web import JUMP_ANCHOR
from generator.site.addresses import ROOT, url
from generator.site.blog.posts import Comment, Post
from generator.site.prose.embeds import Embeds
from generator.site.prose.html import (
    cut_at_jump_break,
    prepare_for_embedding,
    remove_anchors,
    render_markdown_text,
    strip_tags,
)
from generator.site.prose.links import Document, Links

_SUMMARY = 180  # Letters, at most.
_PICTURE = re.compile(rf'<img[^>]* src="{ROOT}(files/[^"]*\.(?:png|jpe?g|gif|webp))"', re.I)
_ROLLS = re.compile(r'(?<=<table) data-roll="[^"]*"')  # A feed reader runs no scripts.
_NOT_PROSE = re.compile(r"<(aside|details|figure|table|sup|h\d)\b.*?</\1>", re.DOTALL)


def make_document(post: Post) -> Document:
    top = Location(format_path(post.source), 1, 1)
    return Document(post.source, post.address, post.body, top, lenient=bool(post.facts.imported))


def shorten_text(text: str, most: int) -> str:
    if len(text) <= most:
        return text
    return f"{(text[:most].rpartition(' ')[0] or text[:most]).rstrip(',;:.')}…"


@for_templates
@dataclass(frozen=True, eq=False)
class Article:
    post: Post
    address: str
    html: Markup
    comments: list[tuple[Comment, Markup]]

    @cached_property
    def link(self) -> str:
        return url(self.address)

    @cached_property
    def title(self) -> str:
        return self.post.facts.title or shorten_text(self.summary, 50) or "Untitled"

    @cached_property
    def summary(self) -> str:
        opening = _NOT_PROSE.sub("", self.html.partition(Markup(JUMP_ANCHOR))[0])
        first = strip_tags(opening.partition("</p>")[0])  # Usually long enough.
        return shorten_text(first if len(first) > _SUMMARY else strip_tags(opening), _SUMMARY)

    @property
    def updated(self) -> datetime | None:
        return self.post.facts.updated or self.post.facts.date

    @property
    def picture(self) -> str:
        found = _PICTURE.search(self.html)
        return unquote(found[1]) if found else ""

    @property
    def has_more(self) -> bool:
        return JUMP_ANCHOR in self.html

    @property
    def excerpt(self) -> Markup:
        return Markup(prepare_for_embedding(cut_at_jump_break(str(self.html)), self.link))

    @property
    def for_feed(self) -> str:
        return _ROLLS.sub("", prepare_for_embedding(str(self.html), self.link))


def make_article(post: Post, document: Document, embeds: Embeds, links: Links) -> Article:
    comments = []
    for comment in post.comments:
        # A reader's words: they name no files of ours, and a broken link is not the author's fault.
        words = replace(
            document,
            source=None,
            body=(Passage(comment.text, comment.at("text")),),
            top=comment.at(),
            lenient=True,
        )
        html = remove_anchors(links.resolve_all(render_markdown_text(comment.text), words))
        comments.append((comment, Markup(html.replace("<a ", '<a rel="nofollow ugc" '))))
    return Article(post, document.address, embeds.prose(document), comments)
