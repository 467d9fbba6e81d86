"""JSON as located text. Read as YAML, a large saved file would take ten times the memory."""

import json
import re
from collections.abc import Container
from dataclasses import dataclass
from typing import Any

from generator.core.located import Fields, Items, Scalar
from generator.core.problems import Location, Problems, refuse
from generator.core.text import CONTROL, describe_control_character
from generator.core.yaml_tree import MOST_DEPTH

_GAP = re.compile(r"[\s,:]*")
_AS_TEXT = json.JSONDecoder(parse_int=str, parse_float=str, parse_constant=str)
_UNPRINTABLE = re.compile(rf"{CONTROL.pattern}|[\ud800-\udfff]")


@dataclass(frozen=True, slots=True)
class LazyJson:
    """The JSON of one value, to be looked into when it is wanted."""

    text: str
    location: Location

    def read(self, lazy: Container[str] = ()) -> Any:
        walker = _JsonParser(self, lazy)
        tree = walker.value(0)
        walker.problems.raise_if_any()
        return tree

    def plain(self) -> Any:
        try:
            return json.loads(self.text)
        except ValueError:
            raise refuse(self.location, "a number here is too long", "shorten it") from None


def parse_json(text: str, file: str, lazy: Container[str] = ()) -> Any:
    """Parse like `parse_yaml`, but leave each mapping listed under a `lazy` key as `LazyJson`."""
    try:
        json.loads(text, parse_int=len, object_pairs_hook=len)  # Checks it, and keeps nothing.
    except json.JSONDecodeError as error:
        raise refuse(
            Location(file, error.lineno, error.colno),
            f"this is not valid JSON ({error.msg})",
            "look for a missing or extra comma, quote or bracket",
        ) from None
    except RecursionError:
        raise _make_depth_error(Location(file, 1, 1)) from None
    return LazyJson(text, Location(file, 1, 1)).read(lazy)


def _make_depth_error(location: Location) -> Exception:
    return refuse(location, f"this is nested over {MOST_DEPTH} deep", "flatten it")


class _JsonParser:
    """Steps through text that is known to be valid."""

    def __init__(self, source: LazyJson, lazy: Container[str]) -> None:
        self.problems = Problems()
        self._text, self._file, self._put_off = source.text, source.location.file, lazy
        self._position = self._counted = 0
        self._line, self._line_start = source.location.line, 1 - source.location.column

    def value(self, depth: int, *, lazy: bool = False) -> Any:
        first, location = self._peek(), self._location()
        if first not in "[{":
            return self._read_scalar(location)
        if depth >= MOST_DEPTH:
            raise _make_depth_error(location)
        self._position += 1
        tree = self._read_mapping(location, depth) if first == "{" else Items((), location)
        while isinstance(tree, Items) and self._peek() != "]":
            is_lazy = lazy and self._peek() == "{"
            entry = self._skip_value() if is_lazy else self.value(depth + 1)
            if entry is not None:
                tree.append(entry)
        self._position += 1
        return tree

    def _read_mapping(self, location: Location, depth: int) -> Fields:
        fields = Fields((), location)
        lines: dict[str, int] = {}
        while self._peek() != "}":
            key = self.value(depth)
            value = self.value(depth + 1, lazy=key in self._put_off)
            if key in lines:
                message = f"“{key}” is also on line {lines[key]}"
                self.problems.add(key.location, message, "keep one of them")
            elif value is not None:
                fields[key] = value
            lines.setdefault(key, key.location.line)
        return fields

    def _read_scalar(self, location: Location) -> Scalar | None:
        value, self._position = _AS_TEXT.raw_decode(self._text, self._position)
        if value is None:
            return None
        text = value.strip() if isinstance(value, str) else str(value).lower()
        if found := _UNPRINTABLE.search(text):
            self.problems.append(describe_control_character(found[0], location))
        return Scalar.at(text, location)

    def _skip_value(self) -> LazyJson:
        start, location = self._position, self._location()
        _, self._position = _AS_TEXT.raw_decode(self._text, start)
        return LazyJson(self._text[start : self._position], location)

    def _peek(self) -> str:
        gap = _GAP.match(self._text, self._position)
        assert gap
        self._position = gap.end()
        return self._text[self._position]

    def _location(self) -> Location:
        if breaks := self._text.count("\n", self._counted, self._position):
            self._line += breaks
            self._line_start = self._text.rfind("\n", self._counted, self._position) + 1
        self._counted = self._position
        return Location(self._file, self._line, self._position - self._line_start + 1)
