"""CSV and TSV as located cells. The csv module knows no columns, and drops a stray quote."""

import re
from collections.abc import Iterator

from generator.core.located import Scalar
from generator.core.problems import Location, Problem, ProblemError, refuse
from generator.core.text import SOFT_BREAK

Cells = dict[int, Scalar]  # The filled cells of one row, by column.

MOST_COLUMNS = 1000

_FORCED_TEXT = re.compile(r'="(.*)"')  # How exports stop a spreadsheet from seeing a date.


class TooWideError(ProblemError):
    """A row is over the limit of columns."""


def make_column_limit_error(location: Location) -> TooWideError:
    message = f"this is over the limit of {MOST_COLUMNS:,} columns"
    return TooWideError(Problem(location, message, "use fewer"))


def read_delimited_rows(text: str, separator: str, file: str) -> Iterator[Cells]:
    """Yield the rows that have anything in them."""
    cell = re.compile(rf' *+"((?:[^"]++|"")*+)" *+(?![^{separator}\n])|[^{separator}\n]*+')
    gap = re.compile(rf"[{separator}\n {SOFT_BREAK}]*+")
    row: Cells = {}
    position = line_start = column = 0
    line = 1
    counted = 0
    while True:
        skipped = gap.match(text, position)
        assert skipped
        _, new_row, before = skipped[0].rpartition("\n")
        position = skipped.end()
        if row and (new_row or position == len(text)):
            yield row
            row = {}
        if position == len(text):
            return
        column = (0 if new_row else column) + before.count(separator)
        if breaks := text.count("\n", counted, position):
            line, line_start = line + breaks, text.rfind("\n", counted, position) + 1
        location = Location(file, line, position - line_start + 1)
        if column >= MOST_COLUMNS:
            raise make_column_limit_error(location)
        found = cell.match(text, position)
        assert found
        counted, position = position, found.end()
        if value := _read_cell_text(found, location):
            row[column] = Scalar.at(value.replace(SOFT_BREAK, "\n"), location)


def _read_cell_text(cell: re.Match[str], location: Location) -> str:
    if cell[1] is None and cell[0].startswith('"') and cell[0].count('"') % 2:
        raise refuse(location, "this quotation mark is never closed", 'end the cell with a "')
    value = (cell[0] if cell[1] is None else cell[1].replace('""', '"')).strip()
    forced = _FORCED_TEXT.fullmatch(value)
    return forced[1].strip() if forced else value
