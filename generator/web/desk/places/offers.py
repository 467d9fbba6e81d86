"""How each product is introduced. One that is not here is offered all the same."""

from typing import NamedTuple

from generator.products import PRODUCTS, product_named
from generator.web.desk.forms import wording

_ELSEWHERE = ("kit", "site")  # Under Tonight and Write.


class Offer(NamedTuple):
    title: str
    emblem: str = "plum-sprig"
    about: str = ""
    usual: str = "roster rules"  # The options that come first. With `seed`, each visit rolls anew.
    idle: str = ""  # Options that are better not offered.


_OFFERS = {
    "pack": Offer(
        "Character sheets",
        "fighter",
        "Rolled and ready, or blank to fill in.",
        "roster count level rules layout backs seed blank",
    ),
    "reference": Offer(
        "One-page guides", "deck-rules", "How to play, and how to make a character.", "page rules"
    ),
    "cards": Offer(
        "Cards",
        "deck-spells",
        "Rules, spells, gear, monsters and name tents.",
        "decks backs rules players",
    ),
    "screen": Offer(
        "GM’s screen", "shield", "Panels for your side, and for theirs.", "side panel rules"
    ),
    "book": Offer(
        "The book", "gear-book", "The whole game, to read or to fold.", "rules players booklet"
    ),
    "storm": Offer(
        "Chaos storm",
        "storm",
        "A one-page adventure, with its map.",
        "heroes level danger near written seed players",
    ),
    "adventure": Offer(
        "Your adventure", "sunken-tower", "One from under Write, with its map.", "file players"
    ),
    "handout": Offer(
        "Handout", "gear-chalk", "A letter, a notice or a page of a journal.", "file style"
    ),
    "game-night": Offer("Game-night page", "gear-torch", "The one page that you write on."),
    "miniatures": Offer(
        "Paper miniatures",
        "goblin",
        "Heroes and foes, to fold and stand up.",
        "roster players adventure foes party storm seed",
    ),
    "battle-map": Offer(
        "Battle map",
        "gear-tent",
        "The players’ map, an inch to the square.",
        "adventure written area seed",
        "party storm",
    ),
    "tabletop": Offer(
        "For playing online",
        "gear-mirror",
        "Maps, tokens and macros for a table such as Roll20.",
        "roster players adventure seed",
    ),
    "map": Offer("Map of the coast", "gear-spyglass", "For you, or for the players.", "players"),
    "alliances": Offer(
        "Alliances", "deck-setting", "Who is at war with whom, month by month.", "months seed"
    ),
    "cipher": Offer(
        "Secret message",
        "cipher",
        "A prop in cipher, with hints and the key.",
        "text title players seed",
    ),
    "compare": Offer("Compare games", "d12", "Their odds and fights, side by side.", "rulesets"),
    "calibrate": Offer(
        "Printer test",
        "gear-plumb",
        "Lines up the backs of cards with their fronts.",
        "backs offset",
    ),
}


def offers() -> dict[str, Offer]:
    known = {name: offer for name, offer in _OFFERS.items() if name in PRODUCTS}
    return known | {name: _plain(name) for name in PRODUCTS if name not in (*known, *_ELSEWHERE)}


def _plain(name: str) -> Offer:
    return Offer(wording.word(name), about=product_named(name).help.partition("\n")[0])
