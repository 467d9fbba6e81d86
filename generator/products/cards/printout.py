"""Cards one by one, so that any can be printed again."""

from collections.abc import Sequence
from dataclasses import replace

from generator.core.project import Project
from generator.pdf.renderer import PdfRenderer
from generator.products.cards.choosing import deal_decks
from generator.products.cards.design import Designer
from generator.products.cards.options import CardsOptions
from generator.products.cards.shapes import TENT_FACE, Shape
from generator.products.cards.sheets import cards_pdf
from generator.products.cards.stamps import Stamps
from generator.products.product import Piece, Printout
from generator.render.html import words_in
from generator.render.renderer import Renderer


def cards_printout(project: Project, options: CardsOptions) -> Printout:
    renderer = Renderer(project, options.theme)
    decks = deal_decks(renderer, options)
    cards = [(dealt, card) for dealt in decks for card in dealt.cards]
    pieces = [
        Piece(
            block.title,
            f"{dealt.deck.name} {block.title} {'†' * block.house} {'GM' * block.gm} "
            + words_in(block.html),
        )
        for dealt, card in cards
        for block in [card.block]
    ]
    shape = Shape(options.card_size, renderer.theme.least_type)
    designer = Designer(PdfRenderer(renderer), Stamps(), shape)
    seats = [index for index, (_, card) in enumerate(cards) if card.character]
    for dealt, card in (cards[index] for index in seats):
        words = words_in(designer.tent_html(dealt, card, TENT_FACE))
        pieces.append(Piece(f"{card.block.title}’s tent", words))

    def again(chosen: Sequence[int]) -> bytes:
        """A tent comes only with its card."""
        tents = {seats[index - len(cards)] for index in chosen if index >= len(cards)}
        picked = [
            (dealt, card if index in tents else replace(card, character=None))
            for index, (dealt, card) in enumerate(cards)
            if index in tents or index in chosen
        ]
        some = [replace(d, cards=tuple(c for own, c in picked if own is d)) for d in decks]
        return cards_pdf(renderer, [each for each in some if each.cards], options)

    return Printout(pieces, again)
