"""Designed cards put in their places, with guides and a note of how to print each sheet."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from pikepdf import OutlineItem, Pdf

from generator.core.visibility import for_templates
from generator.pdf.duplex import DUPLEX, Offset
from generator.pdf.editing import add_page, finish_pdf
from generator.pdf.geometry import CLEAR_MARGIN, Rect
from generator.pdf.renderer import PdfRenderer
from generator.products.cards.dealing import DealtDeck
from generator.products.cards.design import Designer, Piece
from generator.products.cards.imposition import (
    Extent,
    Line,
    Sheet,
    Spot,
    impose,
    impose_tents,
    lone_card,
    lone_tent,
)
from generator.products.cards.options import CardsOptions
from generator.products.cards.shapes import BLEED, TENT_FACE, Shape
from generator.products.cards.stamps import Stamps, format_operands, place_drawing, select_resources
from generator.render.renderer import Renderer
from generator.render.themes import PAPER_POINTS

_NOTE_HEIGHT = 14.0


@for_templates
@dataclass(frozen=True)
class _Side:
    """One page of the PDF."""

    sheet: int  # From 1.
    is_back: bool
    holds_tents: bool
    pieces: Sequence[Piece]
    drawing: str


def cards_pdf(renderer: Renderer, decks: Sequence[DealtDeck], options: CardsOptions) -> bytes:
    pdf_renderer, stamps = PdfRenderer(renderer), Stamps()
    shape = Shape(options.card_size, renderer.theme.least_type, BLEED * options.bleed)
    designer = Designer(pdf_renderer, stamps, shape)
    cards = designer.cards(decks)
    if options.page_is_card:
        page = shape.page
        tents = designer.tents(decks, (shape.height, shape.width / 2))
        # A print shop's press does not share the drift of the printer at home.
        card = lone_card(page, options.backs, Offset() if options.bleed else options.offset)
        sheets = [card] * len(cards) + [lone_tent(page, shape.bleed)] * len(tents)
    else:
        page = PAPER_POINTS[options.paper]
        tents = designer.tents(decks, TENT_FACE)
        sheets = impose(len(cards), shape.page, page, options.backs, options.offset)
        sheets += impose_tents(len(tents), TENT_FACE, page)

    sides = list(_sides(sheets, cards, tents, page, options))
    notes = [""] * len(sides)
    if not options.page_is_card:
        notes = _notes(pdf_renderer, stamps, sides, page, options)

    pdf = Pdf.new()
    stored = stamps.copy_into(pdf)
    for side, note in zip(sides, notes, strict=True):
        drawing = side.drawing + note
        added = add_page(pdf, page, drawing.encode(), select_resources(stored, drawing))
        if options.bleed:
            added.BleedBox = [0, 0, *page]
            added.TrimBox = [BLEED, BLEED, page[0] - BLEED, page[1] - BLEED]
    _bookmark(pdf, sides)
    return finish_pdf(pdf, f"{decks[0].ruleset.name} cards", DUPLEX.get(options.backs, "Simplex"))


def _sides(
    sheets: Sequence[Sheet],
    cards: Sequence[Piece],
    tents: Sequence[Piece],
    page: Extent,
    options: CardsOptions,
) -> Iterator[_Side]:
    everything, start = [*cards, *tents], 0
    for number, sheet in enumerate(sheets, 1):
        pieces, holds_tents = everything[start : start + len(sheet.fronts)], start >= len(cards)
        start += len(pieces)
        backs = [piece.back for piece in pieces]
        drawing = (
            _all_placed([piece.front for piece in pieces], sheet.fronts, page)
            + _all_placed(backs, sheet.beside, page)
            + _stroked(sheet.cuts, "", page)
            + _stroked(sheet.folds, "3 3", page)
        )
        yield _Side(number, False, holds_tents, pieces, drawing)
        if options.backs in DUPLEX:
            drawing = _all_placed(backs, sheet.behind, page)
            if holds_tents and options.page_is_card:  # With no note, the page would be blank.
                drawing = next(card.back for card in cards if card.deck is pieces[0].deck)
            yield _Side(number, True, holds_tents, pieces, drawing)


def _all_placed(drawings: Sequence[str], spots: Sequence[Spot], page: Extent) -> str:
    return "".join(place_drawing(d, spot, page) for d, spot in zip(drawings, spots, strict=False))


def _stroked(lines: Sequence[Line], dashes: str, page: Extent) -> str:
    path = "".join(
        f"{format_operands((x0, page[1] - y0))} m {format_operands((x1, page[1] - y1))} l "
        for x0, y0, x1, y1 in lines
    )
    return f"q .5 G .3 w [{dashes}] 0 d {path}S Q\n" if lines else ""


def _notes(
    pdf_renderer: PdfRenderer,
    stamps: Stamps,
    sides: Sequence[_Side],
    page: Extent,
    options: CardsOptions,
) -> list[str]:
    """Down the right margin, what the sheet is; down the left, how to print it."""
    length = page[1] - 4 * CLEAR_MARGIN
    layout = pdf_renderer.lay_out(
        "cards/notes.html.j2", sides=sides, options=options, page=(length, _NOTE_HEIGHT)
    )
    lefts = page[0] - CLEAR_MARGIN - _NOTE_HEIGHT, CLEAR_MARGIN
    spots = [Spot(Rect(left, 2 * CLEAR_MARGIN, _NOTE_HEIGHT, length), 90) for left in lefts]
    lines = stamps.add_all(layout)
    return [_all_placed(lines[2 * n : 2 * n + 2], spots, page) for n in range(len(sides))]


def _bookmark(pdf: Pdf, sides: Sequence[_Side]) -> None:
    starts: dict[str, int] = {}
    for number, side in enumerate(sides):
        for piece in side.pieces:
            starts.setdefault("Name tents" if side.holds_tents else piece.deck.deck.name, number)
    with pdf.open_outline() as outline:
        outline.root.extend(OutlineItem(title, number) for title, number in starts.items())
