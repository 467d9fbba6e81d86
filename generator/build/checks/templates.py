"""Check the syntax of a project's templates, and the blocks that its content asks for."""

import contextlib
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import jinja2
from jinja2 import nodes

from generator.core.notation import slug
from generator.core.problems import Location, Problem, ProblemError, Problems, suggest, warn
from generator.core.project import BUNDLED, Project, list_files_below
from generator.core.text import format_path, read_text
from generator.game.game import Game
from generator.game.loading import ReadableGame
from generator.game.rules.ruleset import Ruleset
from generator.markdown.passages import MARKDOWN_SUFFIXES, list_directives, read_directives
from generator.products import all_products
from generator.products.blocks import make_blocks
from generator.products.product import BlockRequest
from generator.render.renderer import Renderer, describe_template_error
from generator.site.blog.posts import list_post_files, read_post

_CALLS = (nodes.Extends, nodes.Include, nodes.Import, nodes.FromImport)


def check_templates(renderer: Renderer) -> Problems:
    own, bundled = _list_templates(renderer.project.root), _list_templates(BUNDLED)
    known = {*own, *bundled, *(f"bundled/{name}" for name in bundled)}
    problems = Problems()
    called = set()
    for name, path in own.items():
        with problems.gathering():
            for other, location in _find_calls(renderer, name, path):
                called.add(other)
                if other == name:
                    hint = f"write “bundled/{name}” for the one that it replaces"
                    problems.add(location, "this template calls itself", hint)
                elif other not in known:
                    message = f"there is no template called “{other}”"
                    problems.add(location, message, suggest(other, sorted(known)))
    for name in own.keys() - bundled.keys() - called:
        if not name.startswith("blocks/") and not problems:
            message = "this template replaces none, and none calls it"
            warn(Problem(Location(format_path(own[name]), 1, 1), message, suggest(name, bundled)))
    return problems


def _list_templates(root: Path) -> dict[str, Path]:
    folder = root / "templates"
    return {path.relative_to(folder).as_posix(): path for path in list_files_below(folder, ".j2")}


def _find_calls(renderer: Renderer, name: str, path: Path) -> list[tuple[str, Location]]:
    environment = renderer.environment(name)
    try:
        tree = environment.parse(read_text(renderer.project.inside(path)), name, str(path))
        environment.compile(tree, name, str(path), raw=True)  # This finds unknown filters.
    except jinja2.TemplateSyntaxError as error:
        raise describe_template_error(error, name) from None
    calls: list[Any] = list(tree.find_all(_CALLS))
    return [
        (call.template.value, Location(format_path(path), call.lineno, 1))
        for call in calls
        if isinstance(call.template, nodes.Const) and not getattr(call, "ignore_missing", False)
    ]


def check_blocks(renderer: Renderer, sound: ReadableGame) -> Iterator[Problem]:
    project = renderer.project
    if not (ruleset := sound.game.rulesets.get(slug(project.settings.rules))):
        return
    blocks = make_blocks(renderer, sound.game, ruleset)
    for words, location in _list_requested_blocks(project, sound.game, ruleset):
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


def _list_requested_blocks(
    project: Project, game: Game, ruleset: Ruleset
) -> Iterator[BlockRequest]:
    for product in all_products():
        with contextlib.suppress(ProblemError):
            yield from product.list_blocks(project, game, ruleset)
    for path, is_page in list_post_files(project):
        with contextlib.suppress(ProblemError):
            yield from list_directives(read_post(path, is_page).body)
    yield from read_directives(project.files("setting", *MARKDOWN_SUFFIXES))
