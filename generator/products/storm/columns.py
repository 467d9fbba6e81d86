"""Share measured paragraphs among columns of unequal height, with none of them split."""

from collections.abc import Sequence
from itertools import accumulate, combinations, pairwise


def fill_columns(
    heights: Sequence[float], columns: Sequence[float], most_in_first: int | None = None
) -> list[range] | None:
    """Return the paragraphs for each column, filling each in turn. None if they overflow."""
    runs: list[range] = []
    start = 0
    for room in columns:
        waiting = heights[start:] if runs else heights[:most_in_first]
        count = sum(total <= room for total in accumulate(waiting))
        runs.append(range(start, start + count))
        start += count
    return runs if start == len(heights) else None


def balance_columns(heights: Sequence[float], run: range, columns: Sequence[float]) -> list[range]:
    """Share a run of paragraphs so that the fullest column has as much to spare as it can."""

    def least_spare(runs: list[range]) -> float:
        return min(
            room - sum(heights[each.start : each.stop])
            for room, each in zip(columns, runs, strict=True)
        )

    cuts = combinations(range(run.start, run.stop + len(columns)), len(columns) - 1)
    ends = ((run.start, *(min(cut, run.stop) for cut in each), run.stop) for each in cuts)
    return max(([range(*pair) for pair in pairwise(each)] for each in ends), key=least_spare)
