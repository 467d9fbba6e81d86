"""`cards`: reference cards and name tents."""

from functools import cache, partial
from pathlib import Path

from generator.artifacts import Artifact, suffix_for
from generator.build.party import choose_party
from generator.build.products import Product
from generator.build.products.pack import DEFAULT_COUNT
from generator.loading.decks import load_decks
from generator.loading.game import load_game
from generator.loading.options import warn_of_idle_flags
from generator.loading.project import Project
from generator.model.base import find
from generator.model.card_options import CardsOptions, Offset
from generator.model.decks import Deck
from generator.model.game import Game
from generator.model.notation import slug
from generator.model.ruleset import Ruleset
from generator.problems import Problems, refuse
from generator.rendering.blocks import Blocks
from generator.rendering.cards.dealing import Audience, Dealer, DealtDeck
from generator.rendering.renderer import Renderer

MOST_CARDS = 2000


def make(project: Project, options: CardsOptions, name: str) -> list[Artifact]:
    if options.page_is_card and options.backs == "fold":
        message = "a page the size of one card cannot be folded over"
        raise refuse(options.at("backs"), message, "use none, long-edge or short-edge")
    _refuse_too_many(options.count or 0, options)
    if options.backs in ("none", "fold"):
        warn_of_idle_flags(options, ("offset",), "only one side of the paper is printed")
    renderer = Renderer(project, options.theme)
    decks = deal_decks(renderer, options)
    if options.format == "markdown":
        return [Artifact(name, renderer.render("cards/cards.md.j2", decks=decks).encode())]
    from generator.printing.cards.sheets import cards_pdf  # Markdown needs no Pango.

    return [Artifact(name, cards_pdf(renderer, decks, options))]


def deal_decks(renderer: Renderer, options: CardsOptions) -> list[DealtDeck]:
    """The decks that the options ask for, less any that this game leaves empty."""
    game = load_game(renderer.project)
    chosen = _chosen_decks(renderer.project, options)
    problems, dealt = Problems(), []
    for ruleset, audience in _audiences(game, options, renderer.project):
        blocks = Blocks(renderer, game, ruleset)
        for deck in chosen:
            with problems.gathering():
                dealt.append(Dealer(renderer, blocks, deck, audience).deal())
    problems.raise_if_any()
    count = sum(len(each.cards) for each in dealt)
    if not count:
        whom = " for the players" if options.players else ""
        raise refuse(options.at("decks"), f"there are no cards{whom} here", "name another deck")
    _refuse_too_many(count, options)
    return [each for each in dealt if each.cards]


def _chosen_decks(project: Project, options: CardsOptions) -> list[Deck]:
    decks = load_decks(project)
    problems, chosen = Problems(), {}
    for index, name in enumerate(options.decks):
        with problems.gathering():
            chosen[slug(name)] = find(decks, name, "deck", options.at("decks", index))
    problems.raise_if_any()
    return list((chosen or decks).values())


def _audiences(
    game: Game, options: CardsOptions, project: Project
) -> list[tuple[Ruleset, Audience]]:
    """Saved characters bring their own rulesets."""
    ruleset = game.ruleset(options.rules, options.at("rules"))
    party = cache(partial(choose_party, game, options, DEFAULT_COUNT, project))
    if not options.names_a_party:
        return [(ruleset, Audience(party, players=options.players))]
    return [
        (
            game.rulesets[rules],
            Audience(
                [profile for profile in party() if profile.ruleset.id == rules].copy,
                own_things=True,
                nothing_else=not options.decks,
                players=options.players,
            ),
        )
        for rules in dict.fromkeys(profile.ruleset.id for profile in party())
    ]


def _refuse_too_many(cards: int, options: CardsOptions) -> None:
    if cards > MOST_CARDS:
        location = options.at("roster" if options.roster else "count")
        raise refuse(location, f"{cards:,} cards is over the limit", f"make {MOST_CARDS:,} at most")


def file_name(options: CardsOptions) -> str:
    whose = options.code or Path(options.roster).stem.removeprefix("pack-") or options.rules
    words = ["cards", whose, *options.decks, "players" * options.players]
    return slug(" ".join(words))[:100] + suffix_for(options.format)


def for_players(options: CardsOptions) -> CardsOptions | None:
    """Decks chosen by name might all be the GM's. The offset suits one printer only."""
    if options.decks and not options.players:
        return None
    return options.model_copy(update={"players": True, "offset": Offset()})


PRODUCT = Product(CardsOptions, make, file_name, for_players)
