"""Where a table on a page keeps its rolls and its results, however it was laid out."""

from typing import NamedTuple

from generator.core.notation import slug
from generator.game.tables.labels import find_die, is_roll, is_roll_heading, may_head_rolls

Grid = list[list[str]]  # The words of each cell, row by row.
Place = tuple[int, int]  # A row and a column.


class Entry(NamedTuple):
    label: str
    cells: list[Place]


class Shape(NamedTuple):
    heading: str  # What may name the die.
    result_headings: list[str]
    entries: list[Entry]


def shapes_of(grid: Grid) -> list[Shape]:
    """One for each table to roll on. There are several if they stand side by side."""
    if shapes := _downwards(grid):
        return shapes
    if len(set(map(len, grid))) != 1:
        return []
    turned = _downwards([list(column) for column in zip(*grid, strict=True)])
    return [
        shape._replace(entries=[Entry(e.label, [p[::-1] for p in e.cells]) for e in shape.entries])
        for shape in turned
        if len(shape.entries) > 2
    ]


def _downwards(grid: Grid) -> list[Shape]:
    rows = [y for y, row in enumerate(grid) if len(row) > 1]  # Less titles across the table.
    # A header with one filled cell is a title too, if the true header is under it.
    if len(rows) > 2 and sum(map(bool, grid[rows[0]])) <= 1 and is_roll_heading(grid[rows[1]][0]):
        rows.pop(0)
    if len(rows) < 2:
        return []
    title = " ".join(cell for row in grid[: rows[0]] for cell in row)
    heads = grid[rows[0]]
    if is_roll(heads[0]):
        heads = [""] * len(heads)
    else:
        rows = [y for y in rows[1:] if grid[y] != heads]

    def column(x: int) -> list[str]:
        return [grid[y][x] if x < len(grid[y]) else "" for y in rows]

    def holds_rolls(x: int) -> bool:
        return any(column(x)) and all(is_roll(label) for label in column(x) if label)

    starts = [x for x, head in enumerate(heads) if may_head_rolls(head) and holds_rolls(x)]
    if not starts or (starts[0] and not is_roll_heading(heads[starts[0]])):
        return []
    first = starts[0]
    starts = [x for x in starts if x == first or _starts_again(heads, x, first)]
    shapes: list[Shape] = []
    for start, end in zip(starts, [*starts[1:], len(heads)], strict=True):
        xs = [x for x in range(0 if start == first else start, end) if x != start]
        entries = [
            Entry(label, [(y, x) for x in xs if x < len(grid[y]) and (grid[y][x] or heads[x])])
            for y, label in zip(rows, column(start), strict=True)
            if label
        ]
        named = (heads[start], *(heads[x] for x in xs[:1] if heads[x].endswith(")")), title)
        heading = next((each for each in named if find_die(each)[0]), heads[start])
        shape = Shape(heading, [heads[x] for x in xs if heads[x]], entries)
        if shapes and goes_on(shapes[-1], shape):
            shapes[-1].entries.extend(entries)
        elif xs:
            shapes.append(shape)
    return shapes


def _starts_again(heads: list[str], x: int, first: int) -> bool:
    """A column of numbers under “No.” is a result, unless the rolls are headed so too."""
    is_heading = slug(heads[x]) == slug(heads[first]) or is_roll_heading(heads[x]) or not heads[x]
    return is_heading and first + 1 < x < len(heads) - 1


def goes_on(first: Shape, second: Shape) -> bool:
    """Whether the second is more of the first: under the same die, with other rolls."""
    die, other = find_die(first.heading)[0], find_die(second.heading)[0]
    labels = {entry.label for entry in first.entries}
    return other in (die, None) and not any(entry.label in labels for entry in second.entries)
