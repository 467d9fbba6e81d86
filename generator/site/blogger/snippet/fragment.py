"""A post or a block as the fragment itself."""

from collections.abc import Callable
from functools import cache

from bs4 import BeautifulSoup

from generator.core.problems import Problem, Problems, refuse, warn
from generator.core.project import Project
from generator.game.loading import load_game
from generator.game.options import RulesOptions
from generator.markdown.passages import Passage, select_passages
from generator.markdown.web import JUMP_ANCHOR
from generator.products.blocks import make_blocks
from generator.render.blocks import Block
from generator.render.renderer import Renderer
from generator.site.blogger.snippet.choosing import HERE, choose
from generator.site.blogger.snippet.inlining import inline_styles, on_one_line
from generator.site.blogger.snippet.links import own_footnotes, point_links
from generator.site.posts import JUMP_BREAK, Post, load_posts
from generator.site.prose import prose_html
from generator.site.vault import Vault, notes_of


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
        self.subject = choose(words, self._blocks, self._posts)

    def html(self) -> str:
        if isinstance(self.subject, Post):
            page = self._post(self.subject)
        elif self.subject.gm:
            message = f"“{self.subject.title}” is for the GM alone"
            raise refuse(
                HERE, message, "to publish it, take “gm” out of its file, or out of these words"
            )
        else:
            page = BeautifulSoup(self._block(self.subject), "html.parser")
        for table in page.select("table"):  # A wide one must not push the blog's sidebar aside.
            table.wrap(page.new_tag("div", attrs={"class": "scrolls"}))
        inline_styles(page, self._renderer.render("snippet/styles.css.j2"))
        html = on_one_line(page).replace(JUMP_ANCHOR, JUMP_BREAK)
        return html.encode("ascii", "xmlcharrefreplace").decode()  # PowerShell garbles the rest.

    def _block(self, block: Block) -> str:
        ruleset = self._blocks.game.rulesets[block.rules]
        is_usual = ruleset is self._blocks.ruleset and not self._renderer.project.trial
        return self._renderer.render(
            "snippet/block.html.j2",
            block=block,
            other_ruleset="" if is_usual else ruleset.name,
        )

    def _post(self, post: Post) -> BeautifulSoup:
        problems = Problems()

        def embed(passage: Passage) -> str:
            with problems.gathering():
                if not (block := self._blocks.get(passage.text, passage.location)).gm:
                    return self._block(block)
                warn(Problem(passage.location, "this is for the GM alone, so it is left out"))
            return ""

        vault = Vault(
            self._renderer.project,
            lambda: notes_of(self._posts(), self._blocks.lore.values()),
            for_gm=False,
        )
        wiki = None if post.facts.imported else vault.wiki(post.source.absolute(), post.body)
        html = prose_html(select_passages(post.body, for_gm=False), embed, wiki=wiki)
        problems.raise_if_any()
        # The post's own parts stand side by side, so that the jump break cuts through none.
        page = BeautifulSoup(html or "<p></p>", "html.parser")
        point_links(page, post, self._posts(), self._base_url)
        own_footnotes(page, post)
        return page
