"""Where cards go on the paper. Arithmetic only, in points from the top left of an upright page."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from generator.pdf.duplex import Offset
from generator.pdf.geometry import INCH, MM, Rect
from generator.products.cards.options import Backs

Extent = tuple[float, float]  # Width and height.
Line = tuple[float, float, float, float]  # From one point to another.

# Beside the cards go the printing notes; above and below, only the ends of the guides.
_SIDE_MARGIN, _END_MARGIN = 0.625 * INCH, 0.5 * INCH
_OVERSHOOT = 10.0


class CardPosition(NamedTuple):
    rect: Rect
    turn: int = 0  # Degrees clockwise.


@dataclass(frozen=True)
class Sheet:
    """The nth front and the nth back are one card. Backs are `beside` the fronts or `behind`."""

    fronts: tuple[CardPosition, ...]
    beside: tuple[CardPosition, ...] = ()
    behind: tuple[CardPosition, ...] = ()
    cuts: tuple[Line, ...] = ()
    folds: tuple[Line, ...] = ()


def impose_cards(
    count: int, card: Extent, paper: Extent, backs: Backs, offset: Offset
) -> list[Sheet]:
    if backs == "fold":
        pairs = _fill_sheets(count, (card[0] * 2, card[1]), paper)
        return [
            _make_folded_sheet(spots, [_split_side_by_side(spot) for spot in spots])
            for spots in pairs
        ]
    return [
        Sheet(spots, behind=_place_backs(spots, paper, backs, offset), cuts=_find_cuts(spots))
        for spots in _fill_sheets(count, card, paper)
    ]


def impose_tents(count: int, face: Extent, paper: Extent) -> list[Sheet]:
    tents = _fill_sheets(count, (face[0], face[1] * 2), paper)
    return [
        _make_folded_sheet(spots, [_split_head_to_head(spot) for spot in spots]) for spots in tents
    ]


def impose_single_card(page: Extent, backs: Backs, offset: Offset) -> Sheet:
    fronts = (CardPosition(Rect(0, 0, *page)),)
    return Sheet(fronts, behind=_place_backs(fronts, page, backs, offset))


def impose_single_tent(page: Extent, bleed: float) -> Sheet:
    """Place a tent on one card, folded along its length."""
    front, back = _split_head_to_head(
        CardPosition(Rect(bleed, bleed, page[0] - 2 * bleed, page[1] - 2 * bleed), 90)
    )
    return Sheet((front,), beside=(back,), folds=(_find_shared_edge(front.rect, back.rect),))


def _fill_sheets(count: int, piece: Extent, paper: Extent) -> Iterator[tuple[CardPosition, ...]]:
    spots = max(_make_grid(piece, paper, 0), _make_grid(piece, paper, 90), key=len)
    for start in range(0, count, len(spots)):
        yield spots[: count - start]


def _make_grid(piece: Extent, paper: Extent, turn: int) -> tuple[CardPosition, ...]:
    """Place pieces in a centred grid, in reading order when they are held upright."""
    width, height = piece[::-1] if turn else piece
    columns = int((paper[0] - 2 * _SIDE_MARGIN) // width)
    rows = int((paper[1] - 2 * _END_MARGIN) // height)
    left, top = (paper[0] - columns * width) / 2, (paper[1] - rows * height) / 2
    cells = [(column, row) for row in range(rows) for column in range(columns)]
    if turn:
        cells.sort(key=lambda cell: (-cell[0], cell[1]))
    return tuple(
        CardPosition(Rect(left + column * width, top + row * height, width, height), turn)
        for column, row in cells
    )


def _place_backs(
    fronts: Sequence[CardPosition], paper: Extent, backs: Backs, offset: Offset
) -> tuple[CardPosition, ...]:
    """Mirror each front about the edge that the sheet is flipped on, its top included."""
    if backs not in ("long-edge", "short-edge"):
        return ()
    spots = []
    for rect, turn in fronts:
        if backs == "long-edge":
            left, top, turn = paper[0] - rect.right, rect.top, -turn
        else:
            left, top, turn = rect.left, paper[1] - rect.bottom, 180 - turn
        moved = rect._replace(left=left + offset.right * MM, top=top + offset.down * MM)
        spots.append(CardPosition(moved, turn % 360))
    return tuple(spots)


def _halve_rect(rect: Rect, *, stacked: bool) -> tuple[Rect, Rect]:
    if stacked:
        upper = rect._replace(height=rect.height / 2)
        return upper, upper._replace(top=upper.bottom)
    left = rect._replace(width=rect.width / 2)
    return left, left._replace(left=left.right)


def _split_side_by_side(spot: CardPosition) -> tuple[CardPosition, CardPosition]:
    """Halve a place like a book's covers, so that both halves are the same way up."""
    front, back = _halve_rect(spot.rect, stacked=bool(spot.turn))
    return CardPosition(front, spot.turn), CardPosition(back, spot.turn)


def _split_head_to_head(spot: CardPosition) -> tuple[CardPosition, CardPosition]:
    """Halve a place with the hinge along their tops, so that both halves stand upright."""
    first, second = _halve_rect(spot.rect, stacked=not spot.turn)
    front, back = (first, second) if spot.turn else (second, first)
    return CardPosition(front, spot.turn), CardPosition(back, spot.turn + 180)


def _make_folded_sheet(
    pieces: Sequence[CardPosition], pairs: Sequence[tuple[CardPosition, CardPosition]]
) -> Sheet:
    fronts, backs = zip(*pairs, strict=True)
    folds = tuple(_find_shared_edge(front.rect, back.rect) for front, back in pairs)
    return Sheet(fronts, beside=backs, cuts=_find_cuts(pieces), folds=folds)


def _find_shared_edge(one: Rect, other: Rect) -> Line:
    return (
        max(one.left, other.left),
        max(one.top, other.top),
        min(one.right, other.right),
        min(one.bottom, other.bottom),
    )


def _find_cuts(spots: Sequence[CardPosition]) -> tuple[Line, ...]:
    """Draw each cut the whole way across, so that none takes away the guide to another."""
    across = sorted({round(x, 3) for rect, _ in spots for x in (rect.left, rect.right)})
    down = sorted({round(y, 3) for rect, _ in spots for y in (rect.top, rect.bottom)})
    return (
        *((x, down[0] - _OVERSHOOT, x, down[-1] + _OVERSHOOT) for x in across),
        *((across[0] - _OVERSHOOT, y, across[-1] + _OVERSHOOT, y) for y in down),
    )
