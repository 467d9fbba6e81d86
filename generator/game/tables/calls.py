"""Whether tables that call other tables can be rolled."""

from collections.abc import Iterator, Mapping
from graphlib import CycleError, TopologicalSorter

from generator.core.notation import slug
from generator.core.placeholders import list_placeholders
from generator.core.problems import Problem
from generator.game.tables.rolls import MOST_LETTERS, make_letter_limit_error
from generator.game.tables.table import Row, Table

MOST_DEPTH = 20
MOST_CALLS = 1000


def check_table_depth(tables: Mapping[str, Table]) -> Iterator[Problem]:
    def calls_in(row: Row) -> list[str]:
        names = [name for text in row.texts if "{" in text for name in list_placeholders(text)]
        return [key for key in map(slug, names) if key in tables]

    known = {id(row): calls_in(row) for table in tables.values() for row in table.rows}

    def called(row: Row) -> list[str]:
        return known[id(row)]

    graph = {key: [c for row in table.rows for c in called(row)] for key, table in tables.items()}
    circles = 0
    while True:
        try:
            order = list(TopologicalSorter(graph).static_order())
            break
        except CycleError as error:
            circle = error.args[1][::-1]
        row = next(row for row in tables[circle[0]].rows if circle[1] in called(row))
        message = f"these tables call each other for ever: {' → '.join(circle)}"
        yield Problem(row.at(), message, "take one of the calls out, or say “roll again” in words")
        graph[circle[0]] = []
        circles += 1
    if circles:
        return
    depth: dict[str, int] = {}
    calls: dict[str, int] = {}
    letters: dict[str, int] = {}

    def longest(row: Row) -> int:
        return sum(map(len, row.texts)) + sum(letters[other] for other in called(row))

    for key in order:
        depth[key] = 1 + max((depth[other] for other in graph[key]), default=0)
        calls[key] = 1 + max(sum(calls[other] for other in called(row)) for row in tables[key].rows)
        if depth[key] > MOST_DEPTH or calls[key] > MOST_CALLS:
            message = (
                f"one roll could call tables over {MOST_DEPTH} deep, or over {MOST_CALLS:,} times"
            )
            yield Problem(tables[key].at(), message, "take some of the calls out")
            return
        row = max(tables[key].rows, key=longest)
        letters[key] = longest(row)
        if letters[key] > MOST_LETTERS:
            yield from make_letter_limit_error(row.at()).problems
            return
