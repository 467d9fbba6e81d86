"""Posts and pages, rendered once for every place that shows them."""

import re
from dataclasses import dataclass, replace
from datetime import datetime
from functools import cached_property
from urllib.parse import unquote

from markupsafe import Markup

from generator.core.problems import Location
from generator.core.text import shown
from generator.core.visibility import for_templates
from generator.markdown.passages import Passage
from generator.markdown.web import JUMP_ANCHOR
from generator.site.addresses import ROOT, url
from generator.site.embeds import Embeds
from generator.site.excerpts import borrowed, without_anchors
from generator.site.links import Document, Links
from generator.site.posts import Comment, Post
from generator.site.prose import before_jump_break, markdown_html, plain_text

_SUMMARY = 180  # Letters, at most.
_PICTURE = re.compile(rf'<img[^>]* src="{ROOT}(files/[^"]*\.(?:png|jpe?g|gif|webp))"', re.I)
_ROLLS = re.compile(r'(?<=<table) data-roll="[^"]*"')  # A feed reader runs no scripts.
_NOT_PROSE = re.compile(r"<(aside|details|figure|table|sup|h\d)\b.*?</\1>", re.DOTALL)


def document_of(post: Post) -> Document:
    top = Location(shown(post.source), 1, 1)
    return Document(post.source, post.address, post.body, top, lenient=bool(post.facts.imported))


def shortened(text: str, most: int) -> str:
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
        return self.post.facts.title or shortened(self.summary, 50) or "Untitled"

    @cached_property
    def summary(self) -> str:
        opening = _NOT_PROSE.sub("", self.html.partition(Markup(JUMP_ANCHOR))[0])
        first = plain_text(opening.partition("</p>")[0])  # Usually long enough.
        return shortened(first if len(first) > _SUMMARY else plain_text(opening), _SUMMARY)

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
        return Markup(borrowed(before_jump_break(str(self.html)), self.link))

    @property
    def for_feed(self) -> str:
        return _ROLLS.sub("", borrowed(str(self.html), self.link))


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
        html = without_anchors(links.resolved(markdown_html(comment.text), words))
        comments.append((comment, Markup(html.replace("<a ", '<a rel="nofollow ugc" '))))
    return Article(post, document.address, embeds.prose(document), comments)
