"""The blocks that decks, the screen and Markdown ask for, even while other files are broken."""

import contextlib
from collections.abc import Iterator

from generator.core.notation import slug
from generator.core.problems import Problem, ProblemError
from generator.core.project import Project
from generator.game.game import Game
from generator.game.loading import ReadableGame
from generator.game.rules.ruleset import Ruleset
from generator.markdown.passages import MARKDOWN_SUFFIXES, directives, directives_in
from generator.products import all_products
from generator.products.blocks import make_blocks
from generator.products.product import BlockRequest
from generator.render.renderer import Renderer
from generator.site.blog.posts import list_post_files, read_post


def block_problems(renderer: Renderer, sound: ReadableGame) -> Iterator[Problem]:
    project = renderer.project
    if not (ruleset := sound.game.rulesets.get(slug(project.settings.rules))):
        return
    blocks = make_blocks(renderer, sound.game, ruleset)
    for words, location in _asked(project, sound.game, ruleset):
        if sound.lacks_something_in(words):
            continue
        try:
            blocks.get(words, location)
        except ProblemError as error:
            # In an unsound game, a block may trip over what is reported elsewhere.
            yield from (p for p in error.problems if p.location == location or not sound.problems)
        except (LookupError, ValueError, ArithmeticError):
            if not sound.problems:
                raise


def _asked(project: Project, game: Game, ruleset: Ruleset) -> Iterator[BlockRequest]:
    for product in all_products():
        with contextlib.suppress(ProblemError):
            yield from product.list_blocks(project, game, ruleset)
    for path, is_page in list_post_files(project):
        with contextlib.suppress(ProblemError):
            yield from directives(read_post(path, is_page).body)
    yield from directives_in(project.files("setting", *MARKDOWN_SUFFIXES))
