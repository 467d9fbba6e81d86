"""The blocks that decks, the screen and Markdown ask for, even while other files are broken."""

import contextlib
from collections.abc import Iterable, Iterator

from generator.loading.decks import load_decks
from generator.loading.front_matter import read_front_matter
from generator.loading.game import SoundPart
from generator.loading.posts import MARKDOWN_SUFFIXES, post_files, read_post
from generator.loading.project import Project
from generator.loading.screen import load_screen
from generator.model.notation import slug
from generator.model.prose import Passage, split_prose
from generator.model.ruleset import Ruleset
from generator.problems import Location, Problem, ProblemError
from generator.rendering.blocks import Blocks
from generator.rendering.renderer import Renderer

_NOT_BLOCKS = ("every", "map", "entry", "sidebar")  # The book and the decks read these themselves.

Request = tuple[str, Location]


def block_problems(renderer: Renderer, sound: SoundPart) -> Iterator[Problem]:
    project = renderer.project
    if not (ruleset := sound.game.rulesets.get(slug(project.settings.rules))):
        return
    blocks = Blocks(renderer, sound.game, ruleset)
    for words, location in (*_in_lists(project, sound, ruleset), *_in_markdown(project)):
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


def _is_block(words: str) -> bool:
    return bool(words) and slug(words).partition("-")[0] not in _NOT_BLOCKS


def _in_lists(project: Project, sound: SoundPart, ruleset: Ruleset) -> Iterator[Request]:
    with contextlib.suppress(ProblemError):
        for deck in load_decks(project).values():
            for number, card in enumerate(() if deck.skip_missing else deck.cards):
                for index, words in enumerate(card.blocks):
                    if _is_block(words):
                        yield words, deck.at("cards", number, "blocks", index)
    with contextlib.suppress(ProblemError):
        screen = load_screen(project, sound.game)
        for panel in (*screen.gm, *screen.players):
            for entry in panel.blocks:
                if entry.block and panel.suits(ruleset) and entry.suits(ruleset):
                    yield entry.block, entry.at("block")


def _in_markdown(project: Project) -> Iterator[Request]:
    for path, is_page in post_files(project):
        with contextlib.suppress(ProblemError):
            yield from _directives(read_post(path, is_page).body)
    for folder in ("setting", "book"):
        for path in project.files(folder, *MARKDOWN_SUFFIXES):
            with contextlib.suppress(ProblemError):
                asked = _directives(split_prose(*read_front_matter(path)[1:]))
                yield from (each for each in asked if folder != "book" or _is_block(each[0]))


def _directives(passages: Iterable[Passage]) -> list[Request]:
    return [(passage.text, passage.location) for passage in passages if passage.is_directive]
