"""`cards`: reference cards and name tents."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

from generator.core.artifacts import Artifact, get_suffix
from generator.core.notation import slug
from generator.core.options import warn_of_idle_flags
from generator.core.problems import refuse
from generator.core.project import Project
from generator.game.characters.seeds import warn_of_fresh_rolls
from generator.game.content_kinds import ContentKind
from generator.game.game import Game
from generator.game.rules.ruleset import Ruleset
from generator.pdf.duplex import Offset
from generator.products.cards.content import Deck, load_decks
from generator.products.cards.options import MOST_CARDS, CardsOptions
from generator.products.product import BlockRequest, Printout, Product
from generator.render.renderer import Renderer


def make(project: Project, options: CardsOptions, name: str) -> list[Artifact]:
    from generator.products.cards.decks import fill_decks, refuse_too_many

    if options.page_is_card and options.backs == "fold":
        message = "a page the size of one card cannot be folded over"
        raise refuse(options.at("backs"), message, "use none, long-edge or short-edge")
    refuse_too_many(options.count or 0, options)
    if options.backs in ("none", "fold"):
        warn_of_idle_flags(options, ("offset",), "only one side of the paper is printed")
    renderer = Renderer(project, options.theme)
    key = "decks", options.model_dump_json(exclude={"paper"})
    decks = project.once(key, lambda: fill_decks(renderer, options))
    if options.format == "markdown":
        from generator.render.own_text import save_with_pictures

        pictures = (each for deck in decks for card in deck.cards for each in card.block.pictures)
        return save_with_pictures(renderer.render("cards/cards.md.j2", decks=decks), pictures, name)
    from generator.products.cards.pdf import make_cards_pdf

    return [Artifact(name, make_cards_pdf(renderer, decks, options))]


def file_name(options: CardsOptions) -> str:
    whose = options.code or Path(options.roster).stem.removeprefix("pack-") or options.rules
    words = ["cards", whose, *options.decks]
    if options.players:
        words.append("players")
    return slug(" ".join(words))[:100] + get_suffix(options.format)


def for_players(options: CardsOptions) -> CardsOptions | None:
    """Return the options of the players' edition, if there is one.

    Decks chosen by name might all be the GM's. The offset suits one printer only.
    """
    if options.decks and not options.players:
        return None
    return options.for_the_public().model_copy(update={"players": True, "offset": Offset()})


def _list_block_requests(project: Project, game: Game, ruleset: Ruleset) -> Iterator[BlockRequest]:
    for deck in load_decks(project).values():
        for number, card in enumerate(() if deck.skip_missing else deck.cards):
            for index, words in enumerate(card.blocks):
                if slug(words).partition("-")[0] != "every":
                    yield words, deck.at("cards", number, "blocks", index)


def _make_printout(project: Project, options: CardsOptions) -> Printout:
    from generator.products.cards.pdf import make_cards_printout

    return make_cards_printout(project, options)


def _warn_of_fresh_rolls(flags: dict[str, Any]) -> None:
    warn_of_fresh_rolls(flags, "cards", CardsOptions, MOST_CARDS)


_HELP = """Make reference cards and name tents.

The decks are in content/decks.yaml: rules, spells, gear, monsters, setting and party.
Name none to print them all. With --roster, print just that party's cards, spells and gear.
"""

PRODUCT = Product(
    options=CardsOptions,
    make=make,
    file_name=file_name,
    for_players=for_players,
    content=[ContentKind("decks.yaml", list[Deck], read=lambda project, _: load_decks(project))],
    list_blocks=_list_block_requests,
    printout=_make_printout,
    effort=2,
    help=_HELP,
    examples=("plumton cards rules spells --backs long-edge",),
    argument="decks",
    prepare=_warn_of_fresh_rolls,
)
