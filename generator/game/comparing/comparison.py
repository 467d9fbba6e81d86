"""Two to four rulesets, and all that is worked out about them."""

from collections.abc import Mapping
from dataclasses import dataclass

from pydantic import BaseModel

from generator.core.problems import refuse
from generator.core.project import Project
from generator.core.visibility import for_templates
from generator.game.comparing.charts import (
    Chart,
    casting_charts,
    check_charts,
    score_charts,
    weapon_charts,
)
from generator.game.comparing.fights import (
    FightComparison,
    Side,
    choose_foes,
    compare_fights,
    find_typical_monster,
)
from generator.game.comparing.options import MOST_RULESETS, CompareOptions
from generator.game.comparing.text_diff import ChangedRule, find_changed_rules
from generator.game.fights.simulation import warn_of_stale_effects
from generator.game.game import Game
from generator.game.monsters import Monster
from generator.game.rules.keys import format_value, key_label, normalise_key, values_by_key
from generator.game.rules.ruleset import Ruleset
from generator.game.trials import load_trial_game, make_trial


@for_templates
@dataclass(frozen=True)
class Comparison:
    options: CompareOptions
    rulesets: list[Ruleset]
    names: list[str]
    rules: list[ChangedRule]
    parts: dict[str, list[Chart]]  # The exact ones.
    yardstick: Monster | None  # Whose health the weapons are tried on.
    fights: FightComparison | None

    @property
    def question(self) -> tuple[str, str, str] | None:
        """For a trial of one short value: what it is of, and its two answers."""
        if len(self.options.trial) != 1 or len(self.rulesets) != 2:
            return None
        old, new = map(values_by_key, self.rulesets)
        wanted = normalise_key(self.options.trial[0].partition("=")[0])
        for key in old:
            is_plain = not isinstance(old[key], BaseModel | dict | tuple) and key in new
            if normalise_key(key) == wanted and is_plain:
                answers = [
                    format_value(key, each[key]).replace("by-", "by ") for each in (old, new)
                ]
                label = key_label(key.removeprefix("fighting.")).replace(":", "")
                return (label, answers[0], answers[1]) if len("".join(answers)) < 30 else None
        return None

    @property
    def labels(self) -> list[str]:
        """The rulesets' names, as short as a chart can have them."""
        if not (self.options.trial and len(self.names) == 2):
            return self.names
        return ["As it is", f"Trial: {self.question[2]}" if self.question else "Trial"]

    @property
    def differing(self) -> dict[str, list[Chart]]:
        parts = self.parts.items()
        return {part: charts for part, charts in parts if any(each.differs for each in charts)}

    @property
    def shown(self) -> dict[str, list[Chart]]:
        """The charts to draw. A part that is asked for by name is drawn even if nothing differs."""
        if not self.options.only:
            return self.differing
        return {part: charts for part, charts in self.parts.items() if part in self.options.only}


def compare(
    project: Project, game: Game, monsters: Mapping[str, Monster], options: CompareOptions
) -> Comparison:
    sides = _find_sides(project, game, options)
    rulesets = [side.ruleset for side in sides]
    yardstick = find_typical_monster(monsters, options.level + 1) if monsters else None
    parts = {}
    if options.needs("checks"):
        parts["checks"] = check_charts(rulesets)
    if options.needs("scores"):
        parts["scores"] = score_charts(rulesets)
    if options.needs("casting"):
        parts["casting"] = casting_charts(rulesets)
    if options.needs("weapons") and yardstick:
        parts["weapons"] = weapon_charts(game, rulesets, yardstick)
    fights = None
    bands = choose_foes(monsters, options) if options.needs("fights") else []
    if bands:
        warn_of_stale_effects(game, rulesets[0], [m for band in bands for _, m in band.groups])
        fights = compare_fights(sides, bands, options)
    names = [each.name for each in rulesets]
    comparison = Comparison(
        options,
        rulesets,
        [e.name if names.count(e.name) == 1 else f"{e.name} ({e.id})" for e in rulesets],
        list(find_changed_rules(rulesets)),
        {
            part: [c for c in charts if any(map(any, c.rows))]
            for part, charts in parts.items()
            if charts
        },
        yardstick,
        fights,
    )
    if not (comparison.parts or fights or options.wants("rules")):
        message = "this game has no figures of that kind to compare"
        raise refuse(options.at("only"), message, "ask for another part")
    return comparison


def _find_sides(project: Project, game: Game, options: CompareOptions) -> list[Side]:
    """Find the rulesets. With `--set`, the last is there twice: as it is, and as changed."""
    named = [(name, options.at("rulesets", n)) for n, name in enumerate(options.rulesets)]
    if len(named) + bool(options.trial) < 2:
        named.insert(0, (options.rules, options.at("rules")))
    sides = [Side(game, game.ruleset(*each)) for each in named]
    where = options.at("rulesets")
    if len({side.ruleset.id for side in sides}) + bool(options.trial) < max(2, len(sides)):
        hint = "name two different ones, or add a change such as --set check.success=8"
        raise refuse(where, "a ruleset cannot be compared with itself", hint)
    if len(sides) + bool(options.trial) > MOST_RULESETS:
        raise refuse(where, "these are too many rulesets", f"use {MOST_RULESETS}, counting a trial")
    if options.trial:
        last = sides[-1].ruleset.id
        tried = load_trial_game(project, game, make_trial(options, last))
        sides.append(Side(tried, tried.rulesets[last]))
    return sides
