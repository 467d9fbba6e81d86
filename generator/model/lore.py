"""Entries in the gazetteer."""

from dataclasses import dataclass

from generator.model.base import Model, Source, Words
from generator.model.prose import Passage


class LoreFacts(Model):
    """An entry's front matter."""

    title: Words
    kind: Words  # Such as history, place, people, god, chaos or sidebar.
    summary: Words  # Plain text that players may read, short enough for a card.
    emblem: str = ""
    source: Source = "house"  # Of the summary's facts.
    post: str = ""
    gm: bool = False  # The whole entry is kept from the players.


@dataclass(frozen=True)
class Lore:
    id: str
    facts: LoreFacts
    body: tuple[Passage, ...]
