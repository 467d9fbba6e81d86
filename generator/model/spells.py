"""Spells."""

from typing import Annotated

from pydantic import Field

from generator.model.base import Named, Positive, Words


class Spell(Named):
    level: Annotated[Positive, Field(le=20)]
    classes: tuple[str, ...]
    range: str = ""
    lasts: str = ""
    text: Words
    lives_text: str = ""
