"""CSV, TSV and xlsx files as rows under a header, wherever the header is."""

import contextlib
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import partial
from itertools import islice
from pathlib import Path

from generator.core.located import Fields, Scalar
from generator.core.notation import slug
from generator.core.problems import Location, Problem, ProblemError, Problems, refuse, warn
from generator.core.spreadsheets import RULE
from generator.core.spreadsheets import SPREADSHEET_SUFFIXES as SPREADSHEET_SUFFIXES
from generator.core.spreadsheets import UNREADABLE_SUFFIXES as UNREADABLE_SUFFIXES
from generator.core.spreadsheets.delimited import Cells, TooWideError, read_delimited_rows
from generator.core.spreadsheets.workbook import NEVER_CALCULATED, TypedText, read_workbook_rows
from generator.core.text import (
    CONTROL,
    decode_rows,
    describe_control_character,
    format_path,
    read_bytes,
)

_ZIP = b"PK\x03\x04"
_ROWS_TO_SEARCH = 50
_FAILED_FORMULAS = {"#NAME?", "#REF!", "#VALUE!", "#DIV/0!", "#N/A", "#NUM!", "#ERROR!"}


@dataclass(frozen=True)
class Spreadsheet:
    headings: list[Scalar]
    rows: list[Fields]  # The filled cells, by heading.


def read_spreadsheet(
    path: Path, is_heading: Callable[[str], bool], example: str, most_rows: int, problems: Problems
) -> Spreadsheet:
    """Read a spreadsheet's rows by their headings.

    The header is the row with most headings. `example` shows one to a user who has none.

    A faulty row is left out and added to `problems`, so that the caller can check the others.
    """

    def count_headings(cells: Cells) -> int:
        return len({slug(cell) for cell in cells.values() if is_heading(cell)})

    header, *body = read_grid(path, count_headings, example, most_rows, problems)
    problems.extend(_find_repeated_headings(header, is_heading))
    body = [cells for cells in body if "".join(cells.values()).strip("-–—=_*.:+")]
    drop_totals(body)
    return Spreadsheet(list(header.values()), list(_name_cells(body, header, is_heading, problems)))


def read_grid(
    path: Path,
    score_header: Callable[[Cells], int],
    example: str,
    most_rows: int,
    problems: Problems,
    *,
    as_shown: bool = False,
) -> list[Cells]:
    """Read the header, which is the first row with the greatest score, and the rows below."""
    file, data = format_path(path), read_bytes(path)
    is_workbook = data.startswith(_ZIP)
    readers: dict[str, Callable[[], Iterable[Cells]]]
    if is_workbook:
        readers = {
            name: rows.copy for name, rows in read_workbook_rows(data, file, as_shown).items()
        }
    else:
        text = decode_rows(data, file)
        separators = "\t,;|" if path.suffix.lower() == ".tsv" else ",;\t|"
        readers = {each: partial(read_delimited_rows, text, each, file) for each in separators}
    too_wide: list[ProblemError] = []
    headers = {name: _find_header(read(), score_header, too_wide) for name, read in readers.items()}
    best = max(headers, key=lambda name: headers[name][0], default="")
    if not best or not headers[best][0]:
        hint = f"add one such as “{example}”"
        raise next(iter(too_wide), refuse(Location(file, 1, 1), "there is no header row", hint))
    found, index = headers[best]
    if is_workbook and sum(count == found for count, _ in headers.values()) > 1:
        message = f"only the sheet “{best}” is read"
        warn(Problem(Location(file, 1, 1), message, "hide the others, or put each in its own file"))

    header, *body = islice(readers[best](), index, index + most_rows + 2)
    if len(body) > most_rows:
        raise refuse(
            _locate_row(body[-1]), f"this is over the limit of {most_rows:,} rows", "use fewer"
        )
    if index:
        _warn_of_rows_above(header, islice(readers[best](), index))
    # Two files pasted together repeat their header, and a row of dashes is only a rule.
    body = [c for c in body if c != header and not all(map(RULE.fullmatch, c.values()))]
    if body and list(body[-1].values()) == ["```"]:  # The end of a table copied from a chat.
        body.pop()
    if not is_workbook:
        body = list(_drop_split_rows(body, header, best, problems))
    _warn_of_unheaded(body, header)
    return [header, *body]


def drop_totals(body: list[Cells]) -> None:
    if body and slug(label := next(iter(body[-1].values()))) in ("total", "totals", "sum"):
        message = "this is taken for a row of totals, so it is not read"
        warn(Problem(label.location, message, "delete it"))
        body.pop()


def _locate_row(cells: Cells) -> Location:
    return next(iter(cells.values())).location


def _find_header(
    rows: Iterable[Cells], score_header: Callable[[Cells], int], too_wide: list[ProblemError]
) -> tuple[int, int]:
    """Return the score of the likeliest header, and its index."""
    counts = [0]
    with contextlib.suppress(ProblemError):  # Quotes make no sense under the wrong separator.
        try:
            for cells in islice(rows, _ROWS_TO_SEARCH):
                counts.append(score_header(cells))
        except TooWideError as error:
            too_wide.append(ProblemError(*error.problems))
    return max(counts), counts.index(max(counts)) - 1


def _find_repeated_headings(header: Cells, is_heading: Callable[[str], bool]) -> Iterator[Problem]:
    seen = set()
    for heading in filter(is_heading, header.values()):
        if heading in seen:
            yield Problem(heading.location, f"two columns are headed “{heading}”", "keep one")
        seen.add(heading)


def _warn_of_rows_above(header: Cells, rows: Iterable[Cells]) -> None:
    for cells in rows:
        if len(cells) >= max(3, len(header)):
            message = "this row is above the header, so it is not read"
            warn(Problem(_locate_row(cells), message, "move it below the header, or delete it"))


def _drop_split_rows(
    body: list[Cells], header: Cells, separator: str, problems: Problems
) -> Iterator[Cells]:
    for cells in body:
        if max(cells) <= max(header):
            yield cells
        else:
            mark = "a tab" if separator == "\t" else f"“{separator}”"
            problems.add(
                cells[max(cells)].location,
                "this row has more cells than the header",
                f'put "quotes" round text that holds {mark}, or give the column a heading',
            )


def _name_cells(
    body: list[Cells], header: Cells, is_heading: Callable[[str], bool], problems: Problems
) -> Iterator[Fields]:
    for cells in body:
        row = Fields((), _locate_row(cells))
        for column, cell in cells.items():
            if column not in header:
                continue
            if (problem := describe_cell_fault(cell)) and is_heading(header[column]):
                problems.append(problem)
            else:
                row[header[column]] = cell
        if row:
            yield row


def _warn_of_unheaded(body: list[Cells], header: Cells) -> None:
    firsts = {c: cell for cells in reversed(body) for c, cell in cells.items() if c not in header}
    for _, cell in sorted(firsts.items()):
        message = f"“{cell[:40]}” is in a column with no heading, so it is not read"
        warn(Problem(cell.location, message, "give the column a heading"))


def describe_cell_fault(cell: Scalar) -> Problem | None:
    if found := CONTROL.search(cell):
        return describe_control_character(found[0], cell.location)
    if cell == NEVER_CALCULATED:
        hint = "open the file in a spreadsheet and save it"
        return Problem(cell.location, "this formula has never been worked out", hint)
    if cell in _FAILED_FORMULAS and not isinstance(cell, TypedText):
        hint = "mend it, or format the cell as text and type it again"
        return Problem(cell.location, f"{cell} is what a spreadsheet makes of a bad formula", hint)
    return None
