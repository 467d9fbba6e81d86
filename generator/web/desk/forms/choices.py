"""What a project has that a field may name."""

from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from typing import Any

from generator.core.notation import slug
from generator.core.problems import ProblemError
from generator.core.project import Project
from generator.core.yaml_tree import YAML_SUFFIXES
from generator.game.game import Game
from generator.game.loading import load_atlas, load_what_is_readable
from generator.markdown.front_matter import read_front_matter
from generator.markdown.passages import MARKDOWN_SUFFIXES
from generator.products.cards.content import load_decks
from generator.web.desk.forms import wording
from generator.web.desk.forms.field import Field
from generator.web.desk.forms.shapes import Shape
from generator.web.desk.rosters import roster_files

Labels = Mapping[str, str]

_ATTRIBUTES = ("dodge_with", "initiative_with", "wake_with", "casts_with", "attack_with")
_SUGGESTED = {
    "emblem": "drawings",
    "logo": "drawings",
    "picture": "drawings",
    "portrait": "pictures",
    "block": "blocks",
}
_FOLDERS_OF_FILES = {"adventure": "adventures", "handout": "handouts"}


def readable_game(project: Project) -> Game:
    return project.once("game", lambda: load_what_is_readable(project)).game


class Choices:
    def __init__(self, project: Project, own: Mapping[str, Labels] | None = None) -> None:
        """`own` has the choices, by key, that only one form has."""
        self._project = project
        self._own = own or {}

    @cached_property
    def _game(self) -> Game:
        return readable_game(self._project)

    def offer(self, field: Field, model: str, key: str, shape: Shape) -> None:
        flag = shape.flag
        if field.choices or shape.types == (bool,):
            return
        if key in self._own:
            field.choices = self._own[key]
        elif (folder := _folder_for(model, key)) or (flag and flag.metavar == "FILE"):
            field.is_file = True
            field.choices = {"": wording.blank(model, key, field.is_required)} | self._paths(
                key, folder
            )
            field.upload = "roster" * (key == "roster")
        elif key in _SUGGESTED:
            field.suggests = _SUGGESTED[key]
            field.upload = "picture" * (key in ("logo", "picture", "portrait"))
        else:
            with suppress(ProblemError):  # It is typed instead, and the mistake is told elsewhere.
                field.choices = self._named(model, key)
        if flag and not field.choices and "|" in flag.metavar:  # Capitals stand for any value.
            field.suggests = key
            field.suggested = dict.fromkeys(filter(str.islower, flag.metavar.split("|")), "")

    def _paths(self, key: str, folder: str) -> dict[str, str]:
        root = self._project.root
        if key == "roster":
            return {path.relative_to(root).as_posix(): name for path, name in roster_files(root)}
        paths = self._project.files(folder, *MARKDOWN_SUFFIXES) if folder else ()
        return {path.relative_to(root).as_posix(): title_of(path) for path in paths}

    def _named(self, model: str, key: str) -> Labels:
        game, project = self._game, self._project
        rulesets = game.rulesets.values()
        if key in _ATTRIBUTES or (model, key) == ("Health", "attribute"):
            return {each.id: each.name for rules in rulesets for each in rules.attributes}
        lists: dict[str, Callable[[], Labels]] = {
            "rules": lambda: _names(rulesets),
            "rulesets": lambda: _names(rulesets),
            "method": lambda: {k: m.title for r in rulesets for k, m in r.methods.items()},
            "class": lambda: _names(game.classes.values()),
            "classes": lambda: _names(game.classes.values()),
            "people": lambda: _names(game.peoples.values()),
            "peoples": lambda: _names(game.peoples.values()),
            "decks": lambda: _names(load_decks(project).values()),
            "near": lambda: _names(p for p in load_atlas(project).places if p.zone == "fringe"),
            "written": lambda: {
                slug(path.stem): path.stem.replace("-", " ").title()
                for path in project.files("storms/written", *YAML_SUFFIXES)
            },
        }
        return lists[key]() if key in lists else {}


def _folder_for(model: str, key: str) -> str:
    return _FOLDERS_OF_FILES.get(
        model.removesuffix("Options").lower() if key == "file" else key, ""
    )


def _names(things: Iterable[Any]) -> Labels:
    return {thing.id: thing.name for thing in things}


def title_of(path: Path) -> str:
    with suppress(ProblemError):
        if title := read_front_matter(path, optional=True)[0].get("title"):
            return str(title)
    return wording.word(path.stem)
