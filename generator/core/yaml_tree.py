"""YAML as located text. Ordinary loaders would turn `08` into 8 and `no` into false."""

import re
from pathlib import Path
from typing import Any

import yaml

from generator.core.located import Fields, Items, Scalar
from generator.core.problems import Location, ProblemError, Problems, refuse
from generator.core.text import (
    CONTROL,
    SOFT_BREAK,
    decode_rows,
    describe_control_character,
    format_path,
    read_bytes,
)

YAML_SUFFIXES = (".yaml", ".yml")
MOST_DEPTH = 30
MOST_ALIASED_VALUES = 50_000

_Loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_BREAK_IN_VALUE = re.compile(rf"{SOFT_BREAK}(?<=\S.)(?![\s#]|- |[\w-]{{1,40}}:\s)")
_SYNTAX_HINT = 'indent with spaces, and put "quotes" round text that starts with { or holds a colon'


def read_yaml(path: Path) -> Any:
    text = _BREAK_IN_VALUE.sub(" ", decode_rows(read_bytes(path), format_path(path)))
    return parse_yaml(text.replace(SOFT_BREAK, "\n"), format_path(path))


def parse_yaml(text: str, file: str, first_line: int = 1) -> Any:
    """Parse YAML into Scalars, Items and Fields, or None for an empty file.

    A key with no value is left out.
    """
    builder = _TreeBuilder(text, file, first_line)
    try:
        for event in yaml.parse(text, _Loader):
            builder.handle_event(event)
    except yaml.MarkedYAMLError as error:
        # An unclosed quote or bracket is noticed late, but is mended where it opens.
        opened = error.context_mark and re.search("flow|quoted|simple key", error.context or "")
        mark = error.context_mark if opened else error.problem_mark
        raise refuse(
            builder.locate(mark), f"this is not valid YAML ({error.problem})", _SYNTAX_HINT
        ) from None
    except yaml.reader.ReaderError as error:
        line = text.count("\n", 0, text.find(chr(error.character))) + first_line
        problem = describe_control_character(chr(error.character), Location(file, line, 1))
        raise ProblemError(problem) from None
    builder.problems.raise_if_any()
    return builder.root[0] if builder.root else None


class _TreeBuilder:
    """Builds the tree from events, so that deep nesting and alias bombs are refused early."""

    def __init__(self, text: str, file: str, first_line: int) -> None:
        self.lines = text.split("\n")
        self.file = file
        self.first_line = first_line
        self.problems = Problems()
        self.root = Items()
        self.open: list[tuple[Items, Any, int]] = []  # Children, opening event, values before it.
        self.anchors: dict[str, tuple[Any, int]] = {}
        self.values = self.aliased = 0

    def locate(self, mark: Any) -> Location:
        return Location(self.file, mark.line + self.first_line, mark.column + 1)

    def handle_event(self, event: Any) -> None:
        if isinstance(event, yaml.ScalarEvent):
            self.values += 1
            self._add(self._make_scalar(event), event.anchor, 1)
        elif isinstance(event, yaml.CollectionStartEvent):
            location = self.locate(event.start_mark)
            if len(self.open) >= MOST_DEPTH:
                raise refuse(location, f"this is nested over {MOST_DEPTH} deep", "flatten it")
            self.open.append((Items((), location), event, self.values))
            self.values += 1
        elif isinstance(event, yaml.CollectionEndEvent):
            children, start, before = self.open.pop()
            is_mapping = isinstance(event, yaml.MappingEndEvent)
            kept = Items((child for child in children if child is not None), children.location)
            if is_mapping and start.flow_style:
                self._refuse_loose_words(children)
            value = self._make_fields(children) if is_mapping else kept
            self._add(value, start.anchor, self.values - before)
        elif isinstance(event, yaml.AliasEvent):
            self._expand_alias(event)
        elif isinstance(event, yaml.DocumentStartEvent) and self.root:
            self._refuse_second_document(event.start_mark)

    def _refuse_second_document(self, mark: Any) -> None:
        if any(line.strip() for line in self.lines[mark.line + 1 :]):
            raise refuse(self.locate(mark), "“---” starts a second document", "delete it")

    def _add(self, value: Any, anchor: str | None, size: int) -> None:
        if anchor:
            self.anchors[anchor] = value, size
        siblings = self.open[-1][0] if self.open else self.root
        siblings.append(value)

    def _make_scalar(self, event: Any) -> Scalar | None:
        location = self.locate(event.start_mark)
        if not event.style:
            end = event.end_mark
            rest = (
                self.lines[end.line][end.column : end.column + 9]
                if end.line < len(self.lines)
                else ""
            )
            if "#" in rest and re.match(r" #\w" if event.value else r" #[0-9a-fA-F]{6}", rest):
                self.problems.add(
                    location,
                    "the text would be cut off at “#”",
                    'put it in "quotes", or put a space after the # of a comment',
                )
            if event.value in ("", "~", "null"):
                return None
        elif found := CONTROL.search(event.value):  # Written as an escape, such as \e.
            self.problems.append(describe_control_character(found[0], location))
        return Scalar.at(event.value.strip(), location)

    def _expand_alias(self, event: Any) -> None:
        location = self.locate(event.start_mark)
        if event.anchor not in self.anchors:
            raise refuse(
                location,
                f"nothing above is marked &{event.anchor}",
                'put "quotes" round text that starts with *',
            )
        value, size = self.anchors[event.anchor]
        self.values += size
        self.aliased += size
        if self.aliased > MOST_ALIASED_VALUES:
            raise refuse(
                location, f"aliases repeat over {MOST_ALIASED_VALUES:,} values", "use fewer"
            )
        self._add(value, None, size)

    def _refuse_loose_words(self, children: Items) -> None:
        """Report text that a comma cuts short.

        In `{text: Hit, then run}`, YAML takes “then run” for a key with no value.
        """
        for key, value in zip(children[::2], children[1::2], strict=True):
            if value is None and isinstance(key, Scalar):
                at = key.location
                written = self.lines[at.line - self.first_line][at.column - 1 :][: len(key) + 9]
                if not re.match(rf"""["']?{re.escape(key)}["']? *:""", written):
                    message = f"the text would be cut off at the comma before “{key[:40]}”"
                    self.problems.add(at, message, 'put it in "quotes"')

    def _make_fields(self, children: Items) -> Fields:
        fields = Fields((), children.location)
        seen: dict[str, Location] = {}
        for key, value in zip(children[::2], children[1::2], strict=True):
            if not isinstance(key, Scalar):
                self.problems.add(
                    getattr(key, "location", children.location),
                    "a name should stand before the colon",
                    _SYNTAX_HINT,
                )
            elif key in seen:
                self.problems.add(
                    key.location, f"“{key}” is also on line {seen[key].line}", "keep one of them"
                )
            else:
                seen[key] = key.location
                if value is not None:
                    fields[key] = value
        return fields
