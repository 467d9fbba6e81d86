"""A deck's list of entries, dealt out as the cards of one ruleset."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from copy import copy
from dataclasses import dataclass, replace
from typing import Any

from generator.core.models import find
from generator.core.notation import slug
from generator.core.problems import Location, ProblemError, Problems
from generator.core.visibility import for_templates
from generator.game.characters.profile import Profile
from generator.game.rules.ruleset import Ruleset
from generator.markdown.passages import select_passages, split_prose
from generator.products.cards.content import CardRecipe, Deck
from generator.products.cards.wording import Card, CardWriter
from generator.render.blocks import Block, Blocks, kind_and_name
from generator.render.renderer import Renderer

# What "every" can be followed by, besides "character".
_COLLECTIONS: dict[str, Callable[[Blocks], Mapping[str, Any]]] = {
    "rule": lambda blocks: blocks.ruleset.rules,
    "method": lambda blocks: blocks.ruleset.methods,
    "spell": lambda blocks: blocks.game.spells,
    "item": lambda blocks: {k: v for k, v in blocks.game.equipment.items.items() if not v.magic},
    "treasure": lambda blocks: {k: v for k, v in blocks.game.equipment.items.items() if v.magic},
    "monster": lambda blocks: blocks.monsters,
    "lore": lambda blocks: blocks.lore,
    "table": lambda blocks: blocks.game.tables,
}
_BELONGINGS: dict[str, Callable[[Profile], list[str]]] = {
    "spell": lambda profile: [known.spell.id for known in profile.spells if known.spell],
    "item": lambda profile: [item.id for item in profile.items],
}


@for_templates
@dataclass(frozen=True, eq=False)
class DealtDeck:
    deck: Deck
    ruleset: Ruleset
    cards: tuple[Card, ...]


@dataclass(frozen=True)
class Audience:
    """Whom the cards are for."""

    party: Callable[[], Sequence[Profile]]  # Rolled only if a deck asks for it.
    own_things: bool = False  # A copy of each spell and item for whoever has it, and no others.
    nothing_else: bool = False  # Only the characters and their things.
    players: bool = False
    copies: int = 1  # Of every card. At 0, as in Markdown, none is ever repeated.


class Dealer:
    def __init__(self, renderer: Renderer, blocks: Blocks, deck: Deck, audience: Audience) -> None:
        self._blocks = blocks
        self._deck = deck
        self._audience = audience
        self._writer = CardWriter(renderer, blocks, deck)
        self._named = {_parts(words) for entry in deck.cards for words in entry.blocks}
        self._problems = Problems()

    def deal(self) -> DealtDeck:
        cards: list[Card] = []
        if not (self._audience.players and self._deck.gm):
            for number, entry in enumerate(self._deck.cards):
                with self._problems.gathering():
                    cards += self._copied(self._cards(entry, number), entry.copies)
        self._problems.raise_if_any()
        return DealtDeck(self._deck, self._blocks.ruleset, tuple(cards))

    def _copied(self, cards: Iterable[Card], copies: int) -> Iterator[Card]:
        """A character needs only one tent."""
        for card in cards:
            yield card
            yield from [replace(card, character=None)] * (copies * self._audience.copies - 1)

    def _cards(self, entry: CardRecipe, number: int) -> Iterator[Card]:
        location = self._deck.at("cards", number)
        first, kind = _parts(entry.blocks[0]) if len(entry.blocks) == 1 else ("", "")
        if first == "every":
            kinds = {name: name for name in (*_COLLECTIONS, "character")}
            yield from self._every(find(kinds, kind, "kind of card", location), entry, location)
        elif not self._audience.nothing_else:
            asked = [
                (words, self._deck.at("cards", number, "blocks", index))
                for index, words in enumerate(entry.blocks)
            ]
            yield from self._card(entry, asked, location)

    def _every(self, kind: str, entry: CardRecipe, location: Location) -> Iterator[Card]:
        audience, untitled = self._audience, entry.model_copy(update={"title": ""})
        if kind == "character":
            yield from (self._writer.character(profile, location) for profile in audience.party())
        elif audience.own_things and kind in _BELONGINGS:
            for owner in audience.party():
                for name in _BELONGINGS[kind](owner):
                    yield from self._card(untitled, [(f"{kind} {name}", location)], location, owner)
        elif not audience.nothing_else:
            for title, names in self._unnamed(kind):
                asked = [(f"{kind} {name}", location) for name in names]
                yield from self._card(entry.model_copy(update={"title": title}), asked, location)

    def _unnamed(self, kind: str) -> Iterator[tuple[str, list[str]]]:
        """Titles and names for what the deck does not list. Rules share a card by topic."""
        things = _COLLECTIONS[kind](self._blocks)
        names = [name for name in things if (kind, slug(name)) not in self._named]
        if kind != "rule":
            yield from (("", [name]) for name in names)
            return
        for topic in dict.fromkeys(things[name].topic for name in names):
            rules = [name for name in names if things[name].topic == topic]
            if ("rules", slug(topic)) not in self._named:
                yield topic.capitalize() if len(rules) > 1 else "", rules

    def _card(
        self,
        entry: CardRecipe,
        asked: Sequence[tuple[str, Location]],
        location: Location,
        owner: Profile | None = None,
    ) -> Iterator[Card]:
        """Nothing, if none of its blocks is to be shown."""
        shown = [each for words, where in asked if (each := self._shown(words, where, owner))]
        if shown or not asked:
            card = self._writer.card(entry, shown, location, owner)
            if card.block.gm and self._audience.players:
                select_passages(
                    split_prose(entry.text, entry.at("text")), for_gm=False
                )  # It warns.
            else:
                yield card

    def _shown(self, words: str, location: Location, owner: Profile | None) -> Block | None:
        kind, _ = _parts(words)
        blocks = self._blocks
        if owner:
            blocks = copy(blocks)
            blocks.game = owner.own_game
        try:
            block = blocks.get(words, location)
        except ProblemError as error:
            # A fault in another file, or an unknown kind of block, is never skipped.
            is_missing = kind in self._blocks.kinds and error.problems[0].location == location
            if not (is_missing and self._deck.skip_missing):
                self._problems.extend(error.problems)
            return None
        return None if block.gm and self._audience.players else block


def _parts(words: str) -> tuple[str, str]:
    kind, name = kind_and_name(words)
    return slug(kind), slug(name)
