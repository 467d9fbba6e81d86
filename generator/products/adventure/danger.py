"""How each of an adventure's fights goes for one party, by the simulator."""

from collections.abc import Sequence
from dataclasses import replace

from generator.core.located import Fields, Scalar
from generator.core.models import by_id
from generator.core.problems import ProblemError, warn
from generator.core.validation import validate
from generator.game.fights.options import FightOptions
from generator.game.fights.simulation import Simulation, make_simulation
from generator.products.adventure.options import AdventureOptions
from generator.products.adventure.parts import Edition, Encounter
from generator.products.fight import RUNS_IN_A_BLOCK
from generator.render.blocks import Blocks, renderer_of


def rate_fights(edition: Edition, blocks: Blocks, options: AdventureOptions | None = None) -> None:
    """The party is that of the options, or else the one that the adventure is written for."""
    if not (encounters := edition.encounters):
        return
    facts, first = edition.facts, encounters[0].band.groups[0][1]
    fields = Fields((), facts.at())
    usual = {"rules": blocks.ruleset.id, "seed": "danger", "foes": first.name}
    for key, value in (usual | {"runs": str(RUNS_IN_A_BLOCK)}).items():
        fields[key] = Scalar.at(value, options.at(key) if options else facts.at())
    for key in ("heroes", "level", "roster"):
        if options and (chosen := getattr(options, key)):
            fields[key] = Scalar.at(str(chosen), options.at(key))
        elif key != "roster" and not (options and options.roster):
            fields[key] = Scalar.at(str(getattr(facts, key)), facts.at(key))
    project = renderer_of(blocks).project
    fight = make_simulation(project, blocks.game, by_id([first]), validate(FightOptions, fields))
    # Wounds will have healed by the time they get there.
    fresh = [[replace(hero, health=hero.most_health) for hero in party] for party in fight.parties]
    _play(replace(fight, parties=fresh), encounters)


def _play(fight: Simulation, encounters: Sequence[Encounter]) -> None:
    for encounter in encounters:
        own = replace(fight, band=encounter.band)
        try:
            encounter.results = own.results(RUNS_IN_A_BLOCK, encounter.location)
        except ProblemError as error:  # A fight with no end is still worth printing.
            warn(error.problems[0])
