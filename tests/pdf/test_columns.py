"""Balanced columns, beside the best that trying every break finds."""

from itertools import combinations

from hypothesis import given
from hypothesis import strategies as st

from generator.pdf.columns import find_balanced_height


@given(st.lists(st.integers(1, 40), min_size=3, max_size=9), st.integers(2, 3))
def test_columns_are_levelled_as_well_as_by_trying_every_break(heights, count):
    depths = [sum(heights[: n + 1]) for n in range(len(heights))]
    best = min(
        max(b - a for a, b in zip((0, *cuts), (*cuts, depths[-1]), strict=True))
        for cuts in combinations(depths, count - 1)
    )
    assert best <= find_balanced_height(depths, count) <= best + 0.25
