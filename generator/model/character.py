"""A character as saved: the facts that were rolled. Rules texts come from the content."""

from typing import Annotated

from pydantic import Field

from generator.model.base import Count, Model, Positive, Whole, Words

SAVED_FORMAT = 1


class RolledDice(Model):
    purpose: Annotated[str, Field(alias="for")]
    dice: str
    rolled: tuple[Whole, ...]


class Character(Model):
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
    xp: Count = 0
    silver: Count = 0
    trade: str = ""
    gear: tuple[Words, ...] = ()
    spells: tuple[Words, ...] = ()
    background: str = ""
    notes: str = ""
    portrait: str = ""
    dice: tuple[RolledDice, ...] = ()


class SavedCharacters(Model):
    format: Positive = SAVED_FORMAT
    characters: tuple[Character, ...]
