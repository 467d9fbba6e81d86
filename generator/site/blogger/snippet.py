"""Make a post or a block into HTML to paste into Blogger.

Its editor may drop a stylesheet and turn newlines into breaks, and it has none of our files.
"""

import posixpath
import re
from collections import defaultdict
from collections.abc import Callable
from functools import cache
from os.path import normpath
from pathlib import Path
from urllib.parse import quote

from bs4 import BeautifulSoup
from bs4.element import Comment, NavigableString

from generator.core.notation import slug
from generator.core.problems import Location, Problem, Problems, refuse, warn
from generator.core.project import Project
from generator.game.loading import load_game
from generator.game.options import RulesOptions
from generator.markdown.files import ATTACHMENTS
from generator.markdown.passages import Passage, select_passages
from generator.markdown.web import JUMP_ANCHOR
from generator.products.blocks import make_blocks
from generator.render.blocks import Block, refuse_another_game
from generator.render.renderer import Renderer
from generator.site.addresses import is_external, resolve_address, split_link
from generator.site.blog.articles import make_document
from generator.site.blog.posts import JUMP_BREAK, Post, load_posts
from generator.site.blogger.snippet_subject import HERE, find_subject
from generator.site.prose.html import render_passages
from generator.site.prose.vault import Vault, collect_notes

_FOOTNOTE = re.compile(r"fn(ref)?\d")
_RULE = re.compile(r"([^{}]+)\{([^{}]*)\}")
_BLOCK_TAG = r"</?(?:p|div|br|hr|h\d|[uod]l|li|d[dt]|table|t[dhr]|thead|tbody|blockquote|fig\w+)\b"
_NEEDLESS_NEWLINE = re.compile(rf"({_BLOCK_TAG}[^<>]*>)\n+|\n+(?={_BLOCK_TAG})")


class SnippetOptions(RulesOptions):
    pass


class Snippet:
    """`base_url` is where the project's own site is published, if it is."""

    def __init__(self, project: Project, words: str, options: SnippetOptions, base_url: str):
        self._renderer = Renderer(project)
        game = load_game(project)
        ruleset = game.ruleset(options.rules, options.at("rules"))
        self._blocks = make_blocks(self._renderer, game, ruleset)
        self._posts: Callable[[], list[Post]] = cache(lambda: load_posts(project))
        self._base_url = base_url
        self.subject = find_subject(words, self._blocks, self._posts)
        is_typed = options.at("rules") == Location("--rules")
        if is_typed and isinstance(self.subject, Block):
            refuse_another_game(self.subject, ruleset, options.at("rules"))

    def html(self) -> str:
        if isinstance(self.subject, Post):
            page = self._render_post(self.subject)
        elif self.subject.gm:
            message = f"“{self.subject.title}” is for the GM alone"
            raise refuse(
                HERE, message, "to publish it, take “gm” out of its file, or out of these words"
            )
        else:
            page = BeautifulSoup(self._render_block(self.subject), "html.parser")
        for table in page.select("table"):  # A wide one must not push the blog's sidebar aside.
            table.wrap(page.new_tag("div", attrs={"class": "scrolls"}))
        inline_styles(page, self._renderer.render("snippet/styles.css.j2"))
        html = write_on_one_line(page).replace(JUMP_ANCHOR, JUMP_BREAK)
        return html.encode("ascii", "xmlcharrefreplace").decode()  # PowerShell garbles the rest.

    def _render_block(self, block: Block) -> str:
        ruleset = self._blocks.game.rulesets[block.rules]
        is_usual = ruleset is self._blocks.ruleset and not self._renderer.project.trial
        return self._renderer.render(
            "snippet/block.html.j2",
            block=block,
            other_ruleset="" if is_usual else ruleset.name,
        )

    def _render_post(self, post: Post) -> BeautifulSoup:
        problems = Problems()

        def embed(passage: Passage) -> str:
            with problems.gathering():
                block = self._blocks.get(passage.text, passage.location)
                if not block.gm:
                    return self._render_block(block)
                warn(Problem(passage.location, "this is for the GM alone, so it is left out"))
            return ""

        vault = Vault(
            self._renderer.project,
            lambda: collect_notes(self._posts(), self._blocks.lore.values()),
            for_gm=False,
        )
        wiki = None
        if not post.facts.imported:
            wiki = vault.make_wiki(post.source.absolute(), post.body)
        html = render_passages(select_passages(post.body, for_gm=False), embed, wiki=wiki)
        problems.raise_if_any()
        # The post's own parts stand side by side, so that the jump break cuts through none.
        page = BeautifulSoup(html or "<p></p>", "html.parser")
        point_links(page, post, self._posts(), self._base_url)
        prefix_footnote_ids(page, post)
        return page


def point_links(page: BeautifulSoup, post: Post, posts: list[Post], base_url: str) -> None:
    """Point links and pictures at the web, and mark those that are not there."""
    for tag in page.select("a[href], img[src]"):
        name = "href" if tag.name == "a" else "src"
        written = str(tag[name])
        if is_external(written) or written.startswith("#"):
            continue
        if link := _find_published_address(written, post, posts, base_url):
            tag[name] = link
            continue
        where = make_document(post).where_written(written)
        message = f"“{written}” is not on Blogger, so"
        if tag.name == "a":
            warn(Problem(where, f"{message} its words are not linked", "give a full address"))
            tag.unwrap()
        else:
            warn(Problem(where, f"{message} its place is marked", "add the picture in the editor"))
            tag.replace_with(f"[Picture: {tag.get('alt') or written}]")


def _find_published_address(written: str, post: Post, posts: list[Post], base_url: str) -> str:
    """Return where a link leads on the web, if anywhere.

    Other posts are taken to be on Blogger too. The rest can only be on the published site.
    """
    path, anchor = split_link(written)
    file = Path(normpath(post.source.absolute().parent / path))
    address = resolve_address(path, posixpath.dirname(post.address))
    ending = f"#{quote(anchor)}" if anchor else ""
    is_exact = any(other.source == file for other in posts)
    named = "" if is_exact else file.name  # As Jekyll, Hugo and Obsidian name a post.
    for other in posts:
        if other.source == file or other.address == address or other.source.name == named:
            return "" if other.facts.draft else f"/{quote(other.address)}{ending}"
    if path.startswith("/") and post.facts.imported:
        return written  # It was written on Blogger.
    is_source = not path.startswith("/") and file.suffix.lower() in (*ATTACHMENTS, ".md")
    if is_source or not base_url:
        return ""
    return f"{base_url}{quote(address)}{ending}"


def prefix_footnote_ids(page: BeautifulSoup, post: Post) -> None:
    """Name footnotes after their post.

    A blog's home page shows several posts, and each may have a first footnote.
    """
    prefix = slug(Path(post.address).stem)
    for tag in page.select("[id]"):
        name = str(tag["id"])
        if _FOOTNOTE.match(name):
            tag["id"] = f"{prefix}-{name}"
            for link in page.find_all("a", href=f"#{name}"):
                link["href"] = f"#{prefix}-{name}"


def inline_styles(page: BeautifulSoup, stylesheet: str) -> None:
    """Copy a stylesheet's rules into the elements.

    Later rules win, whatever their selectors, and an element's own style wins over all.
    """
    styles: dict[int, list[str]] = defaultdict(list)
    for selector, declarations in _RULE.findall(stylesheet):
        for tag in page.select(selector.strip()):
            styles[id(tag)] += declarations.split(";")
    for tag in page.find_all(True):
        written = [*styles[id(tag)], *str(tag.attrs.pop("style", "")).split(";")]
        pairs = (declaration.partition(":") for declaration in written)
        values = {name.strip(): " ".join(value.split()) for name, _, value in pairs if value}
        tag.attrs.pop("class", None)
        if values:
            tag["style"] = ";".join(f"{name}:{value}" for name, value in values.items())


def write_on_one_line(page: BeautifulSoup) -> str:
    for text in page.find_all(string=True):
        if "\n" in text and text.find_parent("pre") and not isinstance(text, Comment):
            lines = (text if text.next_sibling else text.removesuffix("\n")).split("\n")
            parts = [part for line in lines for part in (page.new_tag("br"), NavigableString(line))]
            text.replace_with(*parts[1:])
    return re.sub(r"[\r\n]+", " ", _NEEDLESS_NEWLINE.sub(r"\1", str(page))).strip()
