"""The arithmetic, with no PDF: each sheet is turned over as paper would be."""

from itertools import combinations, product

import pytest

from generator.pdf.duplex import Offset
from generator.products.cards.imposition import impose_cards
from tests.support.cards import SIZES

PAPERS = {"letter": (612, 792), "a4": (595.276, 841.89)}
PER_SHEET = {"poker": 8, "tarot": 4, "index": 4}


def corners(spot):
    """The card's own top left, top right, bottom right and bottom left."""
    r = spot.rect
    clockwise = [(r.left, r.top), (r.right, r.top), (r.right, r.bottom), (r.left, r.bottom)]
    return clockwise[spot.turn // 90 :] + clockwise[: spot.turn // 90]


def assert_back_to_back(front, landed):
    """A back's top left lies behind its front's top right."""
    top_left, top_right, bottom_right, bottom_left = corners(front)
    for got, wanted in zip(landed, (top_right, top_left, bottom_left, bottom_right), strict=True):
        assert got == pytest.approx(wanted)


@pytest.mark.parametrize(
    ("size", "paper", "edge"), list(product(SIZES, PAPERS, ("long-edge", "short-edge")))
)
def test_every_back_is_behind_its_front_and_the_same_way_up(size, paper, edge):
    width, height = PAPERS[paper]
    full = PER_SHEET[size]
    for count in range(2 * full + 2):
        sheets = impose_cards(count, SIZES[size], PAPERS[paper], edge, Offset())
        assert len(sheets) == -(-count // full)
        assert sum(len(sheet.fronts) for sheet in sheets) == count
        for sheet in sheets:
            for front, back in zip(sheet.fronts, sheet.behind, strict=True):
                landed = [
                    (width - x, y) if edge == "long-edge" else (x, height - y)
                    for x, y in corners(back)
                ]
                assert_back_to_back(front, landed)
            for one, other in combinations((spot.rect for spot in sheet.fronts), 2):
                across = min(one.right, other.right) - max(one.left, other.left)
                down = min(one.bottom, other.bottom) - max(one.top, other.top)
                assert min(across, down) < 1e-6


@pytest.mark.parametrize(("size", "paper"), list(product(SIZES, PAPERS)))
def test_a_folded_back_lands_on_its_front(size, paper):
    sheets = impose_cards(5, SIZES[size], PAPERS[paper], "fold", Offset(3, 3))
    assert len(sheets[0].fronts) == PER_SHEET[size] // 2
    for sheet in sheets:
        for front, back, (x0, y0, x1, _) in zip(
            sheet.fronts, sheet.beside, sheet.folds, strict=True
        ):
            upright = x0 == pytest.approx(x1)
            landed = [(2 * x0 - x, y) if upright else (x, 2 * y0 - y) for x, y in corners(back)]
            assert_back_to_back(front, landed)


@pytest.mark.parametrize(("size", "paper"), list(product(SIZES, PAPERS)))
def test_a_guide_runs_the_length_of_every_edge_and_stays_out_of_the_margin(size, paper):
    width, height = PAPERS[paper]
    for count in range(1, PER_SHEET[size] + 1):
        (sheet,) = impose_cards(count, SIZES[size], PAPERS[paper], "none", Offset())
        for x0, y0, x1, y1 in sheet.cuts:
            assert 18 <= x0 <= x1 <= width - 18 and 18 <= y0 <= y1 <= height - 18
        for points in map(corners, sheet.fronts):
            for ends in zip(points, points[1:] + points[:1], strict=True):
                assert any(
                    all(x0 - 0.01 < x < x1 + 0.01 and y0 - 0.01 < y < y1 + 0.01 for x, y in ends)
                    for x0, y0, x1, y1 in sheet.cuts
                )
