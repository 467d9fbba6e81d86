"""An xlsx file as located cells. A cell's line is its row."""

import datetime
import io
import warnings
from collections.abc import Iterator
from itertools import islice
from typing import Any

from generator.core.located import Scalar
from generator.core.problems import Location, ProblemError, refuse
from generator.core.spreadsheets.delimited import MOST_COLUMNS, Cells, make_column_limit_error
from generator.core.spreadsheets.number_formats import apply_number_format
from generator.core.text import tidy

MOST_UNPACKED_BYTES = 50_000_000
NEVER_CALCULATED = "#UNCALCULATED!"

_LAST_ROW = 1_048_576


class TypedText(Scalar):
    """A cell that the workbook holds as text, however much it looks like an error."""


def read_workbook_rows(data: bytes, file: str, as_shown: bool = False) -> dict[str, list[Cells]]:
    """Read the filled rows of each visible sheet, by name. Numbers are bare unless `as_shown`."""
    import zipfile

    import openpyxl  # Slow to import, and seldom needed.

    top = Location(file, 1, 1)
    try:
        if sum(p.file_size for p in zipfile.ZipFile(io.BytesIO(data)).filelist) > (
            MOST_UNPACKED_BYTES
        ):
            message = f"this unpacks to over the limit of {MOST_UNPACKED_BYTES // 1_000_000} MB"
            raise refuse(top, message, "save the one sheet as CSV")
        with warnings.catch_warnings(action="ignore"):  # About styles, which are not read.
            values, formulas = (
                openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=calculated)
                for calculated in (True, False)
            )
            return {
                sheet.title: list(_read_rows(sheet, formulas[sheet.title], file, as_shown))
                for sheet in values.worksheets
                if sheet.sheet_state == "visible"
            }
    except ProblemError:
        raise
    except Exception:  # A damaged file can raise nearly anything from the zip and XML readers.
        raise refuse(top, "this is not a whole xlsx file", "save it again as xlsx or CSV") from None


def _read_rows(values: Any, formulas: Any, file: str, as_shown: bool) -> Iterator[Cells]:
    for sheet in (values, formulas):
        sheet.reset_dimensions()  # Some programs write the size wrongly.
    both = zip(values.iter_rows(), formulas.iter_rows(values_only=True), strict=True)
    for line, (cells, typed) in enumerate(islice(both, _LAST_ROW), 1):
        row = {
            column: (TypedText if cell.data_type == "s" else Scalar).at(
                text, Location(file, line, column + 1)
            )
            for column, (cell, formula) in enumerate(zip(cells, typed, strict=True))
            if (text := _read_cell(cell, formula, as_shown))
        }
        if row and max(row) >= MOST_COLUMNS:
            raise make_column_limit_error(row[max(row)].location)
        if row:
            yield row


def _read_cell(cell: Any, formula: Any, as_shown: bool) -> str:
    from openpyxl.utils.escape import unescape

    value = cell.value
    if value is None:
        # A formula that gives empty text is stored as text with no value.
        return NEVER_CALCULATED if formula is not None and cell.data_type == "n" else ""
    if isinstance(value, datetime.datetime) and value.time() == datetime.time():
        return value.date().isoformat()
    if isinstance(value, datetime.time):
        return value.isoformat("seconds" if value.second else "minutes")
    if isinstance(value, bool):
        return str(value).upper() if as_shown else str(value)
    if isinstance(value, int | float):
        code = cell.number_format
        return tidy(
            apply_number_format(value, code if as_shown or "%" in code else "General")
        ).strip()
    return tidy(unescape(str(value))).strip()
