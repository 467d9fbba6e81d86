"""What talents, spells, gear and monsters' powers do in a simulated fight."""

from typing import Annotated, Literal, Self

from pydantic import BeforeValidator, Field, model_validator

from generator.core.dice.expression import Dice
from generator.core.models import BUILT_AT_ONCE, Count, Model, Positive, Roll, Sparse, Whole

ACTIONS = ("harm", "stun", "heal", "ward", "frighten")  # Each takes a turn.
ONE_TARGET = Dice((), 1)

Save = Literal["none", "avoids", "halves"]
Small = Annotated[Positive, Field(le=100)]


class Effect(Sparse):
    model_config = BUILT_AT_ONCE

    does: Literal[
        "harm",
        "stun",
        "heal",
        "ward",
        "frighten",
        "extra-attack",
        "follow-through",
        "flank",
        "guard",
        "reroll",
        "slip",
        "endure",
        "spare-failure",
        "bandage",
        "single-shot",
        "urge",
        "hard-to-hit",
        "hard-to-dodge",
    ]
    amount: Roll | None = None  # Of damage or healing, in a game with hit points.
    per_level: Count = 0
    value: Count | None = None  # With lives: a hit of this value. With none, lives simply go.
    lives: Small = 1  # How many hits or lives.
    ignores_armour: bool = False
    targets: Roll = ONE_TARGET
    up_to_level: bool = False  # Only on foes of the caster's level or less.
    save: Save = "none"
    lives_save: Save | None = None  # Where it differs in a game with lives.
    save_with: str = ""  # For heroes; by default, what they dodge with.
    rounds: Small = 1
    morale: Whole = 0
    uses: Small | None = None  # In one fight.
    every: Small = 1  # A monster's power comes round every so many rounds.
    but: str = ""  # What the text says that this leaves out.

    @model_validator(mode="after")
    def _is_whole(self) -> Self:
        if self.does == "harm" and not self.amount and self.value is None:
            raise ValueError("this does not say how much harm; add “amount: 1d6”")
        return self

    def save_in(self, *, uses_lives: bool) -> Save:
        """Return the save that applies. With lives, the save against a hit replaces “halves”."""
        if not uses_lives:
            return self.save
        if self.lives_save:
            return self.lives_save
        is_a_hit = self.value is not None
        return "none" if is_a_hit and self.save == "halves" else self.save


Effects = Annotated[
    tuple[Effect, ...],
    Field(max_length=10),
    BeforeValidator(
        lambda written: [written] if isinstance(written, dict) else written,
        json_schema_input_type=Effect | list[Effect],
    ),
]

Cost = Literal[
    "lose-turn", "hard-attack", "hard-dodge", "lose-shield", "free-attack", "mute", "hard-casting"
]


class BadThings(Model):
    """Marks a table as the one for Bad Things in a fight, and says what its rolls cost."""

    after: Literal["blows", "spells"]
    costs: dict[Whole, Cost] = {}
