"""Dates as people and blogs write them."""

import re
import warnings
from contextlib import suppress
from datetime import UTC, date, datetime, timedelta, timezone
from typing import Annotated, Any

from pydantic import BeforeValidator, PlainValidator

MONTHS = (
    "January",
    "February",
    "March",
    "April",
    "May",
    "June",
    "July",
    "August",
    "September",
    "October",
    "November",
    "December",
)

_HINT = "write it like 2022-04-03 or 3 April 2022"
_ISO_DATE = re.compile(r"\d{4}-\d\d-\d\d")
_WEEKDAY = re.compile(r"^(mon|tue|wed|thu|fri|sat|sun)[a-z]*[.,]*\s+", re.I)  # “Tues” too.
_DAY_AND_MONTH_IN_DIGITS = re.compile(r"(\d\d?)[-/. ]+(\d\d?)[-/. ]+\d{4}\b")
_ZONE_BEFORE_OFFSET = re.compile(r"(?:utc|gmt)(?=[-+])", re.I)  # dateutil would reverse its sign.
# dateutil fills what is missing from a default, so two that differ show whether anything was.
_DEFAULTS = (datetime(2000, 1, 1, tzinfo=UTC), datetime(2004, 3, 2, tzinfo=UTC))


def parse_moment(written: str) -> datetime:
    """Read a date, perhaps with a time. Both stay as written; with no offset, they count as UTC."""
    text = _WEEKDAY.sub("", written.strip())
    text = _ZONE_BEFORE_OFFSET.sub("", text)
    with suppress(ValueError):
        if _ISO_DATE.match(text):  # Much the commonest, and ten times quicker to read so.
            return _check_moment(datetime.fromisoformat(text), written)
    _refuse_ambiguous(text, written)
    from dateutil import parser  # Spares `roll`.

    try:
        with warnings.catch_warnings(action="error"):  # It only warns of a zone that it lacks.
            first, second = (parser.parse(text, default=each) for each in _DEFAULTS)
    except (ValueError, OverflowError, parser.UnknownTimezoneWarning) as error:
        if "out of range" in str(error) or "must be in" in str(error):
            raise ValueError(f"there is no such day or time as “{written}”; {_HINT}") from None
        raise ValueError(f"“{written}” is not a date; {_HINT}") from None
    if first != second or str(first.year) not in text:
        raise ValueError(f"“{written}” is not a date; {_HINT}")
    # It would read 2022-13-01 as 13 January.
    if _ISO_DATE.match(text) and first.day != int(text[8:10]):
        raise ValueError(f"there is no such day or time as “{written}”; {_HINT}")
    return _check_moment(first, written)


def _check_moment(moment: datetime, written: str) -> datetime:
    if not 1000 <= moment.year <= 9000:
        raise ValueError(f"there is no such day or time as “{written}”; {_HINT}")
    return moment.replace(microsecond=0, tzinfo=timezone(moment.utcoffset() or timedelta()))


def _refuse_ambiguous(text: str, written: str) -> None:
    if digits := _DAY_AND_MONTH_IN_DIGITS.match(text):
        first, second = int(digits[1]), int(digits[2])
        if first != second and 1 <= first <= 12 and 1 <= second <= 12:
            readings = f"{first} {MONTHS[second - 1]} or {second} {MONTHS[first - 1]}"
            raise ValueError(f"“{written}” could be {readings}; {_HINT}")


def _validate(value: Any) -> datetime:
    if isinstance(value, list | dict):
        raise ValueError(f"this should be one date; {_HINT}")
    return parse_moment(str(value))


Moment = Annotated[datetime, PlainValidator(_validate)]
Day = Annotated[date, BeforeValidator(lambda value: _validate(value).date())]
