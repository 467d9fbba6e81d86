"""The rules, classes, peoples, gear, spells and tables, checked against each other."""

from collections.abc import Callable, Collection, Iterable, Iterator
from dataclasses import dataclass
from typing import Any

from generator.loading.partial import Dangling, PartlyLoadedError
from generator.loading.project import Project
from generator.loading.references import ITEM, check_terms, reference_problems
from generator.loading.rulesets import load_rulesets
from generator.loading.tables.files import load_tables
from generator.loading.text import shown
from generator.loading.validation import repeated_names, validate, validate_named
from generator.model.base import Named
from generator.model.callings import CharacterClass, People, Trade
from generator.model.game import Game
from generator.model.gear import Equipment
from generator.model.monsters import Monster
from generator.model.notation import slug
from generator.model.spells import Spell
from generator.problems import Location, Problem, ProblemError, Problems


@dataclass(frozen=True)
class SoundPart:
    """The game less whatever could not be read."""

    game: Game
    problems: Problems
    unread: dict[str, Collection[str]]  # Ids, by kind. An empty id stands for any.

    def unexplained(self, problems: Iterable[Problem]) -> Iterator[Problem]:
        """Leaves out names that dangle only because what they name could not be read."""
        for problem in problems:
            if not (isinstance(problem, Dangling) and self._lacks(problem.kind, problem.key)):
                yield problem

    def lacks_something_in(self, words: str) -> bool:
        """Whether a block such as `table weather` may name something that could not be read."""
        first, _, rest = slug(words).partition("-")
        return any(
            any(f"-{key}-" in f"-{rest}-" for key in keys if key)
            or (kind.startswith(first) and "" in keys)
            for kind, keys in self.unread.items()
        )

    def _lacks(self, kind: str, key: str) -> bool:
        keys = self.unread.get(kind.removesuffix(" or feature"), ())
        return bool(keys) and (not key or key in keys or "" in keys)


def load_game(project: Project) -> Game:
    sound = load_what_is_sound(project)
    sound.problems.raise_if_any()
    return sound.game


def load_what_is_sound(project: Project) -> SoundPart:
    problems = Problems()
    unread: dict[str, Collection[str]] = {}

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
    sound = SoundPart(game, problems, unread)
    problems.extend(sound.unexplained(reference_problems(game)))
    return sound


def _load_equipment(project: Project) -> Equipment:
    equipment = validate(Equipment, project.yaml("gear.yaml") or {})
    Problems(
        repeated_names([*equipment.weapons, *equipment.armour, *equipment.gear])
    ).raise_if_any()
    return equipment


def load_monsters(project: Project, game: Game) -> dict[str, Monster]:
    problems = Problems()
    unread: Collection[str] = ()
    try:
        monsters = validate_named(Monster, project.yaml("monsters.yaml"))
    except PartlyLoadedError as error:
        monsters, unread = dict(error.loaded), error.unread
        problems.extend(error.problems)
    for monster in monsters.values():
        for ruleset in game.rulesets.values():
            problems.extend(check_terms(monster, ruleset, "special", "lives_special", "tactic"))
    if problems:
        raise PartlyLoadedError(problems, monsters, unread)
    return monsters
