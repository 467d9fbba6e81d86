"""The rules, classes, peoples, gear, spells and tables, checked against each other."""

from collections.abc import Callable, Collection
from typing import Any

from generator.loading.partial import Dangling, PartlyLoadedError
from generator.loading.project import Project
from generator.loading.references import ITEM, check_terms, reference_problems
from generator.loading.rulesets import load_rulesets
from generator.loading.tables import load_tables
from generator.loading.text import shown
from generator.loading.validation import repeated_names, validate, validate_named
from generator.model.base import Named
from generator.model.callings import CharacterClass, People, Trade
from generator.model.game import Game
from generator.model.gear import Equipment
from generator.model.monsters import Monster
from generator.model.spells import Spell
from generator.problems import Location, Problem, ProblemError, Problems


def load_game(project: Project) -> Game:
    game, problems = load_what_is_sound(project)
    problems.raise_if_any()
    return game


def load_what_is_sound(project: Project) -> tuple[Game, Problems]:
    """The game less whatever could not be read, and every problem in it."""
    problems = Problems()
    unread: dict[str, Collection[str]] = {}  # By kind. An empty id stands for any.

    def load(kind: str, loader: Callable[[], Any], nothing: Any) -> Any:
        try:
            return loader()
        except ProblemError as error:
            problems.extend(error.problems)
            unread[kind] = getattr(error, "unread", {""})
            return getattr(error, "loaded", nothing)

    def named(kind: str, model: type[Named], file: str) -> Any:
        return load(kind, lambda: validate_named(model, project.yaml(file)), {})

    game = Game(
        rulesets=load("ruleset", lambda: load_rulesets(project), {}),
        classes=named("class", CharacterClass, "classes.yaml"),
        peoples=named("people", People, "peoples.yaml"),
        trades=named("trade", Trade, "trades.yaml"),
        equipment=load(ITEM, lambda: _load_equipment(project), Equipment()),
        spells=named("spell", Spell, "spells.yaml"),
        tables=load("table", lambda: load_tables(project), {}),
    )
    for kind, name in (("class", "classes"), ("people", "peoples")):
        if not getattr(game, name) and kind not in unread:
            location = Location(shown(project.content / f"{name}.yaml"), 1, 1)
            problems.add(location, f"there are no {name}", "add at least one")
            unread[kind] = {""}
    problems.extend(each for each in reference_problems(game) if not _is_explained(each, unread))
    return game, problems


def _is_explained(problem: Problem, unread: dict[str, Collection[str]]) -> bool:
    if not isinstance(problem, Dangling) or not (ids := unread.get(problem.kind)):
        return False
    return not problem.key or problem.key in ids or "" in ids


def _load_equipment(project: Project) -> Equipment:
    equipment = validate(Equipment, project.yaml("gear.yaml") or {})
    Problems(
        repeated_names([*equipment.weapons, *equipment.armour, *equipment.gear])
    ).raise_if_any()
    return equipment


def load_monsters(project: Project, game: Game) -> dict[str, Monster]:
    problems = Problems()
    try:
        monsters = validate_named(Monster, project.yaml("monsters.yaml"))
    except PartlyLoadedError as error:
        monsters = dict(error.loaded)
        problems.extend(error.problems)
    for monster in monsters.values():
        for ruleset in game.rulesets.values():
            problems.extend(check_terms(monster, ruleset, "special", "lives_special", "tactic"))
    problems.raise_if_any()
    return monsters
