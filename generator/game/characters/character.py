"""A character as saved: the facts that were rolled. Rules texts come from the content."""

from typing import Annotated, Any, Self

from pydantic import Field, SerializerFunctionWrapHandler, model_serializer

from generator.core.models import Count, Model, Positive, Whole, Words
from generator.game.gear import OwnItem
from generator.game.spells import OwnSpell

SAVED_FORMAT = 2
# What format 2 added. Each is saved only where it holds something.
LATER_FACTS = ("id", "hp_now", "xp_spent", "conditions", "own_gear", "own_spells", "left")


class RolledDice(Model):
    purpose: Annotated[str, Field(alias="for")]
    dice: str
    rolled: tuple[Whole, ...]


class PortraitCopy(Model):
    """Saved with a character, so that it prints the same wherever the file is moved."""

    of: Words
    url: Words


class Spending(Model):
    xp: Count
    on: Words


class Character(Model):
    id: str = ""  # In a party, it stays the same when the name changes.
    name: Words
    player: str = ""
    code: str = ""
    rules: str
    method: str
    people: str
    character_class: Annotated[str, Field(alias="class")]
    level: Positive
    attributes: dict[str, Whole]
    hp: Positive  # Lives, in a game that has them.
    hp_now: Count | None = None
    conditions: tuple[Words, ...] = ()
    xp: Count = 0  # Not yet spent.
    xp_spent: tuple[Spending, ...] = ()
    silver: Count = 0
    trade: str = ""
    gear: tuple[Words, ...] = ()
    spells: tuple[Words, ...] = ()
    own_gear: tuple[OwnItem, ...] = ()  # What names in `gear` and `spells` mean to this character.
    own_spells: tuple[OwnSpell, ...] = ()
    left: str = ""  # Why, for one who is no longer with the party.
    background: str = ""
    notes: str = ""
    portrait: str = ""
    portrait_copy: PortraitCopy | None = None
    dice: tuple[RolledDice, ...] = ()

    @property
    def health(self) -> int:
        """Hit points or lives as they stand."""
        return self.hp if self.hp_now is None else self.hp_now

    @property
    def is_hurt(self) -> bool:
        return self.health < self.hp

    def in_public(self, *, player: bool = False, notes: bool = False) -> Self:
        """Without the player's name and the notes, unless they are asked for."""
        kept = {"player": self.player * player, "notes": self.notes * notes}
        return self.model_copy(update=kept)

    @model_serializer(mode="wrap")
    def _without_empty_facts(self, dump: SerializerFunctionWrapHandler) -> dict[str, Any]:
        return {
            key: value
            for key, value in dump(self).items()
            if value is not None and (value or value == 0 or key not in LATER_FACTS)
        }


class SavedCharacters(Model):
    format: Positive = SAVED_FORMAT
    id: str = ""  # A party's.
    title: str = ""
    invent: str = ""  # For each character that does not say.
    characters: tuple[Any, ...] = ()  # Each is read as a row of a roster.
    log: tuple[Any, ...] = ()
