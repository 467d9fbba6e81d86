"""Decks of cards, as content/decks.yaml lists them."""

from typing import Annotated, Any, Self

from pydantic import BeforeValidator, Field, model_validator

from generator.model.base import Model, Named, Names, Words


class Entry(Model):
    """A line under `cards:`."""

    title: str = ""
    emblem: str = ""
    text: str = ""
    blocks: Names = ()

    @model_validator(mode="after")
    def _makes_a_card(self) -> Self:
        if not self.blocks and not self.text:
            raise ValueError("this card is empty; give it “blocks” or “text”")
        if not self.title and len(self.blocks) != 1:
            raise ValueError("this card has no name; give it a “title”")
        return self


def _spelt_out(entry: Any) -> Any:
    return {"blocks": entry} if isinstance(entry, str) else entry


class Deck(Named):
    emblem: str = ""
    pattern: str = ""
    gm: bool = False  # Kept from the players.
    skip_missing: bool = False
    emblems: dict[str, Words] = {}
    cards: Annotated[tuple[Annotated[Entry, BeforeValidator(_spelt_out)], ...], Field(min_length=1)]
