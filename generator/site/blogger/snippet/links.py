"""A post's links, for a page on Blogger, where none of the project's files are."""

import posixpath
import re
from os.path import normpath
from pathlib import Path
from urllib.parse import quote

from bs4 import BeautifulSoup

from generator.core.notation import slug
from generator.core.problems import Problem, warn
from generator.markdown.files import ATTACHMENTS
from generator.site.addresses import address_of, is_elsewhere, split_link
from generator.site.articles import document_of
from generator.site.posts import Post

_FOOTNOTE = re.compile(r"fn(ref)?\d")


def point_links(page: BeautifulSoup, post: Post, posts: list[Post], base_url: str) -> None:
    for tag in page.select("a[href], img[src]"):
        name = "href" if tag.name == "a" else "src"
        written = str(tag[name])
        if is_elsewhere(written) or written.startswith("#"):
            continue
        if link := _published(written, post, posts, base_url):
            tag[name] = link
            continue
        where = document_of(post).where_written(written)
        message = f"“{written}” is not on Blogger, so"
        if tag.name == "a":
            warn(Problem(where, f"{message} its words are not linked", "give a full address"))
            tag.unwrap()
        else:
            warn(Problem(where, f"{message} its place is marked", "add the picture in the editor"))
            tag.replace_with(f"[Picture: {tag.get('alt') or written}]")


def _published(written: str, post: Post, posts: list[Post], base_url: str) -> str:
    """Other posts are taken to be on Blogger too. The rest can only be on the published site."""
    path, anchor = split_link(written)
    file = Path(normpath(post.source.absolute().parent / path))
    address = address_of(path, posixpath.dirname(post.address))
    ending = f"#{quote(anchor)}" if anchor else ""
    named = (
        "" if any(other.source == file for other in posts) else file.name
    )  # As Jekyll, Hugo and Obsidian name a post.
    for other in posts:
        if other.source == file or other.address == address or other.source.name == named:
            return "" if other.facts.draft else f"/{quote(other.address)}{ending}"
    if path.startswith("/") and post.facts.imported:
        return written  # It was written on Blogger.
    is_source = not path.startswith("/") and file.suffix.lower() in (*ATTACHMENTS, ".md")
    return f"{base_url}{quote(address)}{ending}" if base_url and not is_source else ""


def own_footnotes(page: BeautifulSoup, post: Post) -> None:
    """A blog's home page shows several posts, and each may have a first footnote."""
    prefix = slug(Path(post.address).stem)
    for tag in page.select("[id]"):
        if _FOOTNOTE.match(name := str(tag["id"])):
            tag["id"] = f"{prefix}-{name}"
            for link in page.find_all("a", href=f"#{name}"):
                link["href"] = f"#{prefix}-{name}"
