"""A game's numbers and words, with what each change would do."""

from copy import deepcopy
from functools import partial
from typing import Any

from flask import Blueprint, abort, redirect, request
from flask.typing import ResponseReturnValue

from generator.core.notation import slug
from generator.core.options import options_from_flags
from generator.core.problems import Problem, ProblemError
from generator.core.project import Project
from generator.core.yaml_tree import YAML_SUFFIXES
from generator.game.comparing.charts import (
    Chart,
    casting_charts,
    check_charts,
    score_charts,
    weapon_charts,
)
from generator.game.comparing.fights import (
    MIXED,
    FightComparison,
    Side,
    choose_foes,
    compare_fights,
    find_typical_monster,
)
from generator.game.comparing.options import CompareOptions
from generator.game.comparing.text_diff import find_changed_rules
from generator.game.loading import load_game, load_monsters
from generator.game.rules.loading import LABELS, read_ruleset_tree
from generator.game.rules.ruleset import Ruleset
from generator.web.desk.editing import Editor
from generator.web.desk.files.history import Edits
from generator.web.desk.files.overriding import overridden
from generator.web.desk.files.saved_text import text_of
from generator.web.desk.files.yaml_edit import block
from generator.web.desk.files.yaml_values import KeyPath, path_at, plain
from generator.web.desk.forms.building import FormBuilder, Posted
from generator.web.desk.forms.choices import Choices, readable_game
from generator.web.desk.forms.field import Field
from generator.web.desk.places.entries import LookEditor
from generator.web.desk.replies import Reply, View, view
from generator.web.desk.state import Desk, Task, the_desk
from generator.web.desk.uploads import file_stem

_ORDER = "check fighting rules health magic scores methods attributes level_costs default_method"
_OPEN = ("check", "fighting")
_RUNS = 300
_MEASURES = {"win": "Heroes win", "anyone_down": "Anyone down", "health_lost": "Health lost"}

pages = Blueprint("rules", __name__, url_prefix="/rules")


@pages.get("/")
def usual() -> ResponseReturnValue:
    desk = the_desk()
    names = (slug(desk.settings.rules), *_files(desk))
    return redirect(f"/rules/{next((name for name in names if name in _files(desk)), '-')}")


@pages.route("/<name>", methods=["GET", "POST"])
def ruleset(name: str) -> ResponseReturnValue:
    return RulesEditor(the_desk(), name).answer()


def _files(desk: Desk) -> dict[str, str]:
    paths = desk.project.files("rulesets", *YAML_SUFFIXES)
    return {slug(path.stem): path.relative_to(desk.root).as_posix() for path in paths}


class RulesEditor(Editor):
    """It shows all that the game inherits, and writes only to the game's own file."""

    template = "rules"
    model = Ruleset
    back = ("/rules/", "Rules")

    def __init__(self, desk: Desk, name: str) -> None:
        super().__init__(desk)
        self.name = name
        self.file = _files(desk).get(name) or abort(404)

    def on_disk(self) -> Any:
        return plain(read_ruleset_tree(self.desk.project, self.name))

    def title(self, value: Any) -> str:
        return str(value.get("name", self.name))

    def form(self, was: Any, posted: Posted | None) -> Field:
        def titles(section: str) -> dict[str, str]:
            rulings = was.get(section)
            pairs = rulings.items() if isinstance(rulings, dict) else ()
            return {
                key: str(each.get("title", key)) for key, each in pairs if isinstance(each, dict)
            }

        own = {"default_method": titles("methods")}
        if ruleset := readable_game(self.desk.project).rulesets.get(self.name):
            attributes = {each.id: each.name for each in ruleset.attributes}
            own |= dict.fromkeys(
                ("dodge_with", "initiative_with", "wake_with", "attribute"), attributes
            )
        form = FormBuilder(Choices(self.desk.project, own), posted).form(Ruleset, was)
        order = _ORDER.split()
        form.children.sort(key=lambda each: (*order, each.key).index(each.key))
        for field in form.children:
            field.is_usual, field.is_folded = field.key in order[:-2], field.key not in _OPEN
        if (fighting := form.child("fighting")) and (unarmed := fighting.child("unarmed")):
            unarmed.is_usual = False
        return form

    def edits(self, value: Any) -> Edits:
        own = deepcopy(self.yaml_on_disk())
        parent = plain(read_ruleset_tree(self.desk.project, slug(own.get("extends", ""))))
        was = self.on_disk()
        return self.with_yaml(overridden(own, parent, was, _owned_up(was, value)))

    def path_of(self, edits: Edits, problem: Problem) -> KeyPath | None:
        """Every ruleset's file has the form's shape, so one that is inherited will do."""
        at = problem.location
        if at.file not in edits and at.file in _files(self.desk).values():
            return path_at(text_of(self.desk.root / at.file), at.line, at.column)
        return super().path_of(edits, problem)

    def page_values(self) -> dict[str, Any]:
        games = readable_game(self.desk.project).rulesets
        return {"games": games, "is_usual": slug(self.desk.settings.rules) == self.name}

    def other_action(self, action: str, value: Any, form: Field) -> Reply:
        if action == "usual":
            look = LookEditor(self.desk)
            edits = look.edits(look.on_disk() | {"rules": self.name})
            self.desk.save(edits, f"Made {self.title(self.on_disk())} the usual game")
            return Reply(go="reload")
        name = " ".join(request.form.get("new-name", "").split())
        key = slug(file_stem(name))
        if not slug(name) or key in _files(self.desk):
            return Reply(beside={"new-name": ["Give it a name that no other game has."]})
        was = self.on_disk()
        own = overridden({"name": name, "extends": self.name}, was, was, value | {"name": name})
        edits = {f"content/rulesets/{key}.yaml": f"{block(own)}\n".encode()}
        try:
            self.desk.save(edits, f"Added the game {name}")
        except ProblemError as error:
            return self.explain(form, edits, error.problems)
        return Reply(go=f"/rules/{key}")

    def look(self, project: Project, value: Any, task: Task) -> View:
        """The odds come at once, and the fight and the sheets when they are ready."""
        game, real = load_game(project), self.desk.project
        after = Side(game, game.ruleset(self.name, project.settings.at("rules")))
        before = readable_game(real)
        is_changed = value != self.on_disk() and self.name in before.rulesets
        sides = [Side(before, before.rulesets[self.name]), after] if is_changed else [after]
        rulesets, monsters = [side.ruleset for side in sides], load_monsters(project, game)
        charts = check_charts(rulesets)
        if is_changed:
            charts += [*casting_charts(rulesets), *score_charts(rulesets)]
            charts += (
                weapon_charts(game, rulesets, find_typical_monster(monsters, 2))[:2]
                if monsters
                else []
            )
        moved = [each for each in charts if each.differs] or charts[:1]
        shown = view(
            "effects",
            is_changed=is_changed,
            words=list(find_changed_rules(rulesets)),
            charts=list(map(_in_words, moved)),
            fight=None,
            sheets=[],
        )
        task.reply = Reply(shown=shown)
        flags = {"parties": MIXED, "runs": _RUNS, "rules": self.name}
        options = options_from_flags(CompareOptions, "compare", flags, project)
        bands = choose_foes(monsters, options)[:1]
        fight = _figures(compare_fights(sides, bands, options), options) if bands else None
        sheet = partial(self.desk.make_sample, count=1, rules=self.name, summary=False)
        sheets = [sheet(each, "pack") for each in (real, project)[-len(sides) :]]
        return View(shown.template, shown.values | {"fight": fight, "sheets": sheets})


def _in_words(chart: Chart) -> dict[str, Any]:
    return vars(chart) | {"rows": [list(map(chart.format, row)) for row in chart.rows]}


def _figures(contests: FightComparison, options: CompareOptions) -> dict[str, Any]:
    charts = [contests.charts(measure)[0] for measure in _MEASURES]
    margin = max(each.margin for chart in charts for each in chart.rows[0] if each)
    return {
        "title": f"{options.heroes} level {options.level} heroes against {charts[0].about}",
        "labels": list(_MEASURES.values()),
        "rows": [list(map(chart.format, chart.rows[0])) for chart in charts],
        "caution": f"From {options.runs} simulated fights, so give or take {margin:.0%}.",
    }


def _owned_up(was: Any, value: Any) -> Any:
    """A rule that he has reworded is no longer the author's, unless he says so himself."""
    value = deepcopy(value)
    for section in ("rules", "methods"):
        for key, new in value.get(section, {}).items():
            old = was.get(section, {}).get(key, {})
            differing = {each for each in {*old, *new} if old.get(each) != new.get(each)}
            if old.get("source") == new.get("source") == "blog" and differing - LABELS:
                new["source"] = "house"
    return value
