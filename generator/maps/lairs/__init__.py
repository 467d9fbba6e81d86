"""Plans of lairs: caves, ruins and villages, rolled or drawn up from a sketch."""

from contextlib import suppress

from generator.core.cache import cache_result
from generator.core.dice.roller import Roller
from generator.maps.lairs.cave import plan_cave
from generator.maps.lairs.plan import CrampedError, LairSpec, Plan
from generator.maps.lairs.ruin import plan_ruin
from generator.maps.lairs.village import plan_village

_PLANNERS = {"cave": plan_cave, "ruin": plan_ruin, "village": plan_village}
_MOST_TRIES = 3000


def plan_lair(kind: str, spec: LairSpec, seed: str) -> Plan | None:
    """Roll plans until one has room for everything. Return None if none has."""

    def first_with_room() -> Plan | None:
        for attempt in range(_MOST_TRIES):
            with suppress(CrampedError):
                return _PLANNERS[kind](Roller(seed, "lair", attempt), spec)
        return None

    return cache_result(Plan | None, first_with_room, "lair", kind, spec, seed)
