"""One hero or foe, as a fight leaves them."""

from collections.abc import Iterator

from generator.game.fights.stats import UNLIMITED, Knack, Stats


class Fighter:
    __slots__ = (
        "armour",
        "failures",
        "hard_attack",
        "hard_casting",
        "hard_dodge",
        "health",
        "is_dead",
        "is_dying",
        "is_unconscious",
        "last_round",
        "lost_turns",
        "mute_until",
        "name",
        "spent",
        "stats",
        "wards",
        "was_down",
    )

    def __init__(self, stats: Stats, name: str) -> None:
        self.stats, self.name = stats, name
        self.health, self.armour = stats.health, stats.armour
        self.was_down = False  # In this fight.
        self.is_dead = self.is_dying = self.is_unconscious = False
        self.hard_attack = self.hard_dodge = self.hard_casting = False
        self.failures = self.lost_turns = self.mute_until = self.wards = 0
        # Uses of each knack or power, by its `id`, since two may be equal; or what worked on them.
        self.spent: dict[int | str, int] = {}
        self.last_round: dict[int, int] = {}

    @property
    def is_able(self) -> bool:
        return self.health > 0 and not self.is_unconscious

    def use(self, does: str, now: int) -> str:
        """Spend one use of a knack in round `now`, and give its name. Empty if there is none."""
        for knack in self.stats.knacks.get(does, ()):
            if self._spend(knack, now):
                return knack.name
        return ""

    def use_each(self, does: str, now: int) -> Iterator[Knack]:
        """Spend one use of every knack of a kind, in turn."""
        for knack in self.stats.knacks.get(does, ()):
            if self._spend(knack, now):
                yield knack

    def use_once_a_round(self, does: str, now: int) -> str:
        for knack in self.stats.knacks.get(does, ()):
            if self.last_round.get(id(knack)) != now and self._spend(knack, now):
                self.last_round[id(knack)] = now
                return knack.name
        return ""

    def _spend(self, knack: Knack, now: int) -> bool:
        spent = self.spent.get(id(knack), 0)
        if now % knack.effect.every or spent >= (knack.effect.uses or UNLIMITED):
            return False
        self.spent[id(knack)] = spent + 1
        return True
