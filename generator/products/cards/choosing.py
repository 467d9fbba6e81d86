"""The decks, and the characters, that the options ask for."""

from functools import cache, partial

from generator.core.models import find
from generator.core.notation import slug
from generator.core.problems import Problems, refuse
from generator.core.project import Project
from generator.game.characters.choosing import choose_party
from generator.game.game import Game
from generator.game.loading import load_game
from generator.game.options import DEFAULT_COUNT
from generator.game.rules.ruleset import Ruleset
from generator.products.blocks import make_blocks
from generator.products.cards.content import Deck, load_decks
from generator.products.cards.dealing import Audience, Dealer, DealtDeck
from generator.products.cards.options import MOST_CARDS, CardsOptions
from generator.render.renderer import Renderer


def deal_decks(renderer: Renderer, options: CardsOptions) -> list[DealtDeck]:
    """The decks that the options ask for, less any that this game leaves empty."""
    game = load_game(renderer.project)
    chosen = _chosen_decks(renderer.project, options)
    problems, dealt = Problems(), []
    for ruleset, audience in _audiences(game, options, renderer.project):
        blocks = make_blocks(renderer, game, ruleset)
        for deck in chosen:
            with problems.gathering():
                dealt.append(Dealer(renderer, blocks, deck, audience).deal())
    problems.raise_if_any()
    count = sum(len(each.cards) for each in dealt)
    if not count:
        whom = " for the players" if options.players else ""
        raise refuse(options.at("decks"), f"there are no cards{whom} here", "name another deck")
    refuse_too_many(count, options)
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
    party = cache(partial(choose_party, game, options, DEFAULT_COUNT, project, MOST_CARDS))
    copies = options.copies if options.format == "pdf" else 0
    if not options.names_a_party:
        return [(ruleset, Audience(party, players=options.players, copies=copies))]
    return [
        (
            game.rulesets[rules],
            Audience(
                [profile for profile in party() if profile.ruleset.id == rules].copy,
                own_things=True,
                nothing_else=not options.decks,
                players=options.players,
                copies=copies,
            ),
        )
        for rules in dict.fromkeys(profile.ruleset.id for profile in party())
    ]


def refuse_too_many(cards: int, options: CardsOptions) -> None:
    if cards > MOST_CARDS:
        location = options.at(
            "copies" if options.copies > 1 else "roster" if options.roster else "count"
        )
        raise refuse(location, f"{cards:,} cards is over the limit", f"make {MOST_CARDS:,} at most")
