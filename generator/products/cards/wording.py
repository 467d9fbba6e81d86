"""What one card says, whatever its size."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from markupsafe import Markup

from generator.core.notation import slug
from generator.core.problems import Location, refuse
from generator.core.visibility import for_templates
from generator.game.characters.profile import Profile
from generator.game.gear import Item
from generator.game.lore import Lore
from generator.game.monsters import Monster
from generator.game.spells import Spell
from generator.markdown.passages import split_prose
from generator.products.cards.content import CardRecipe, Deck
from generator.render.blocks import Block, Blocks, remove_house_marks
from generator.render.own_text import lines_as_paragraphs, own_markdown, pictures_in
from generator.render.renderer import Renderer


@for_templates
@dataclass(frozen=True)
class Card:
    block: Block
    emblem: str
    location: Location
    character: Profile | None = None  # Who also gets a name tent.


class CardWriter:
    def __init__(self, renderer: Renderer, blocks: Blocks, deck: Deck) -> None:
        self._renderer = renderer
        self._ruleset = blocks.ruleset
        self._deck = deck

    def card(
        self,
        entry: CardRecipe,
        shown: Sequence[Block],
        location: Location,
        owner: Profile | None = None,
    ) -> Card:
        """A lone block lends the card its title. Several each keep their own."""
        shown = list(map(remove_house_marks, shown))
        rules = [each for each in shown if not isinstance(each.subject, Item | Monster | Spell)]
        lone = shown[0] if len(shown) == 1 and not entry.title else None
        passages = split_prose(entry.text, entry.at("text"))
        for passage in passages:
            if passage.is_directive:
                hint = f"list “{passage.text}” under “blocks”"
                raise refuse(entry.at("text"), "a card’s text cannot hold a block", hint)
        written = self._ruleset.say("\n\n".join(passage.text for passage in passages))
        text = own_markdown(lines_as_paragraphs(written), entry.title) if written else Markup()
        markdown = self._face(
            "blocks", title=entry.title, text=text, lone=lone, shown=shown, owner=owner
        )
        block = Block(
            kind=lone.kind if lone else "blocks",
            title=lone.title if lone else entry.title,
            house=any(each.house for each in rules),
            not_house=tuple(title for each in rules for title in each.not_house),
            gm=self._deck.gm or any(each.gm for each in shown) or any(each.gm for each in passages),
            markdown=markdown,
            pictures=pictures_in(text, self._renderer.project, entry.at("text")),
        )
        thing = lone.subject if lone else None
        return Card(block, entry.emblem or self._emblem(block, thing), location)

    def _emblem(self, block: Block, thing: object) -> str:
        """A drawing named after the thing beats the deck's choice for its whole kind."""
        if own := getattr(thing.facts if isinstance(thing, Lore) else thing, "emblem", ""):
            return str(own)
        emblems = self._deck.emblems
        drawn = "" if _match(emblems, [block.title]) else self._renderer.gallery.drawing_of(thing)
        return drawn or _match(emblems, (block.title, block.kind, *_kinds_of(thing)))

    def character(self, profile: Profile, location: Location) -> Card:
        markdown = self._face("character", p=profile)
        block = Block("character", profile.character.name, gm=self._deck.gm, markdown=markdown)
        return Card(block, self._renderer.gallery.portrait(profile), location, profile)

    def _face(self, name: str, **values: Any) -> Markup:
        text = self._renderer.render(f"cards/faces/{name}.md.j2", ruleset=self._ruleset, **values)
        return Markup(text.strip())


def _kinds_of(thing: object) -> Iterator[str]:
    match thing:
        case Spell():
            yield from thing.classes
        case Monster():
            yield thing.kind
        case Item():
            yield type(thing).__name__


def _match(emblems: Mapping[str, str], labels: Sequence[str]) -> str:
    words = f"-{slug(' '.join(labels))}-"
    return next((emblem for word, emblem in emblems.items() if f"-{slug(word)}-" in words), "")
