"""One fight, played only as often as it takes to tell whether it is what is aimed at."""

from functools import cached_property
from itertools import islice
from math import sqrt
from statistics import fmean
from typing import NamedTuple

from generator.core.problems import Location
from generator.core.visibility import for_templates
from generator.game.fights.fight import FightResult
from generator.game.fights.simulation import Simulation
from generator.products.storm.content import Aim

_RUNS_AT_A_TIME = 20
_USUAL_SPREAD = 0.3  # Of the share of health that one fight costs.


@for_templates
class Odds(NamedTuple):
    cost: float  # The share of the party's health.
    wins: float
    rounds: float


class Sample:
    def __init__(self, fight: Simulation, aim: Aim, most_runs: int, location: Location) -> None:
        self._aim, self._most_runs = aim, most_runs
        self._to_play = fight.endings(most_runs, location)
        self._endings: list[FightResult] = []

    @cached_property
    def excess(self) -> float:
        """How much too dangerous it is, as a share of health. Below 0, it is too safe."""
        while True:
            self._endings += islice(self._to_play, _RUNS_AT_A_TIME)
            odds, runs = self._so_far(), len(self._endings)
            excess = max(odds.cost - self._aim.cost, self._aim.least_wins - odds.wins)
            spread = min(_USUAL_SPREAD, self._aim.cost)
            if runs == self._most_runs or abs(excess) > 3 * spread / sqrt(runs):
                return excess

    def odds(self) -> Odds:
        self._endings += self._to_play
        return self._so_far()

    def _so_far(self) -> Odds:
        return Odds(
            fmean([each.health_lost for each in self._endings]),
            fmean([each.win for each in self._endings]),
            fmean([each.rounds for each in self._endings]),
        )
