"""The mark: a file in the project that says what the game was when it was last printed."""

import json
from pathlib import Path

from pydantic import BaseModel, ValidationError

from generator.core.problems import Location, refuse
from generator.core.project import MARK_FILE, Project
from generator.core.text import format_path, read_text
from generator.game.changes.facts import Sections, collect_ruleset_facts, collect_shared_facts
from generator.game.game import Game

MARK_FORMAT = 1
_MOST_BYTES = 50_000_000
_AGAIN = "run “plumton changes --mark” to start afresh"


class Printed(BaseModel):
    """One file's cards, pages or sheets."""

    sources: str  # A digest of the content that it was made from.
    pieces: list[tuple[str, str]]  # Each one's name, and a digest of its words.


class Mark(BaseModel):
    format: int
    plumton: str  # The release that made it.
    rules: str  # The ruleset in use.
    rulesets: dict[str, Sections]
    shared: Sections
    rosters: list[str] = []  # From the project's folder.
    printed: dict[str, Printed] = {}

    def facts(self, rules: str) -> Sections:
        return self.rulesets.get(rules, self.rulesets[self.rules]) | self.shared


def mark_path(project: Project) -> Path:
    return project.root / MARK_FILE


def make_mark(project: Project, game: Game, release: str) -> Mark:
    return Mark(
        format=MARK_FORMAT,
        plumton=release,
        rules=game.ruleset(project.settings.rules, project.settings.at("rules")).id,
        rulesets={
            key: collect_ruleset_facts(project, game, each) for key, each in game.rulesets.items()
        },
        shared=collect_shared_facts(project, game),
    )


def read_mark(project: Project, asked_at: Location) -> Mark:
    path = mark_path(project)
    top = Location(format_path(path), 1, 1)
    if path.is_symlink():
        raise refuse(top, "this is a link, and not a mark", _AGAIN)
    if not path.is_file():
        hint = "when the game is as it is on paper, run “plumton changes --mark”"
        raise refuse(asked_at, "there is no mark to compare with", hint)
    try:
        tree = json.loads(read_text(path, _MOST_BYTES))
        if tree["format"] > MARK_FORMAT:
            message = f"this is format {tree['format']}, and this Plumton reads up to {MARK_FORMAT}"
            raise refuse(top, message, "install a newer Plumton")
        mark = Mark.model_validate(tree)
        mark.facts(mark.rules)
    except json.JSONDecodeError as error:
        at = Location(top.file, error.lineno, error.colno)
        raise refuse(at, "this mark is damaged", _AGAIN) from None
    except (ValidationError, LookupError, TypeError, RecursionError):
        raise refuse(top, "this is not a mark that Plumton made", _AGAIN) from None
    return mark
