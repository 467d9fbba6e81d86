"""The rules, classes, peoples, gear, spells and tables, checked against each other."""

from collections.abc import Callable
from typing import Any

from generator.loading.project import Project
from generator.loading.references import check_references, check_terms
from generator.loading.rulesets import load_rulesets
from generator.loading.tables import load_tables
from generator.loading.text import shown
from generator.loading.validation import repeated_names, validate, validate_named
from generator.model.callings import CharacterClass, People, Trade
from generator.model.game import Game
from generator.model.gear import Equipment
from generator.model.monsters import Monster
from generator.model.spells import Spell
from generator.problems import Location, Problems


def load_game(project: Project) -> Game:
    loaders: dict[str, Callable[[], Any]] = {
        "rulesets": lambda: load_rulesets(project),
        "classes": lambda: validate_named(CharacterClass, project.yaml("classes.yaml")),
        "peoples": lambda: validate_named(People, project.yaml("peoples.yaml")),
        "trades": lambda: validate_named(Trade, project.yaml("trades.yaml")),
        "equipment": lambda: _load_equipment(project),
        "spells": lambda: validate_named(Spell, project.yaml("spells.yaml")),
        "tables": lambda: load_tables(project),
    }
    problems = Problems()
    parts = {}
    for name, load in loaders.items():
        with problems.gathering():
            parts[name] = load()
    for name in ("classes", "peoples"):
        if parts.get(name) == {}:
            location = Location(shown(project.content / f"{name}.yaml"), 1, 1)
            problems.add(location, f"there are no {name}", "add at least one")
    problems.raise_if_any()
    game = Game(**parts)
    check_references(game)
    return game


def _load_equipment(project: Project) -> Equipment:
    equipment = validate(Equipment, project.yaml("gear.yaml") or {})
    Problems(
        repeated_names([*equipment.weapons, *equipment.armour, *equipment.gear])
    ).raise_if_any()
    return equipment


def load_monsters(project: Project, game: Game) -> dict[str, Monster]:
    monsters = validate_named(Monster, project.yaml("monsters.yaml"))
    problems = Problems()
    for monster in monsters.values():
        for ruleset in game.rulesets.values():
            problems.extend(check_terms(monster, ruleset, "special", "lives_special", "tactic"))
    problems.raise_if_any()
    return monsters
