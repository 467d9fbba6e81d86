"""A YAML file as a form sees it: texts, lists and dicts."""

from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from generator.core.problems import ProblemError
from generator.core.text import tidy
from generator.core.yaml_tree import parse_yaml

KeyPath = tuple[str | int, ...]


def plain(tree: Any) -> Any:
    """Without the places where it was written, and without keys that have no value."""
    if isinstance(tree, dict):
        return {plain(key): plain(each) for key, each in tree.items() if each is not None}
    if isinstance(tree, list):
        return [plain(each) for each in tree if each is not None]
    return None if tree is None else tidy(str(tree)).strip()


def value_of(text: str, file: str = "") -> Any:
    return plain(parse_yaml(tidy(text), file))


def path_at(text: str, line: int, column: int) -> KeyPath | None:
    """The keys that lead to the innermost value that begins there."""
    found = None
    with suppress(ProblemError):
        for path, each in walk(parse_yaml(tidy(text), "")):
            if each is not None and (each.location.line, each.location.column) == (line, column):
                found = path
    return found


def walk(tree: Any, path: KeyPath = ()) -> Iterator[tuple[KeyPath, Any]]:
    yield path, tree
    if isinstance(tree, dict | list):
        for step, each in tree.items() if isinstance(tree, dict) else enumerate(tree):
            yield from walk(each, (*path, step))
