"""A YAML file made to hold new values, with the rest of it left as he wrote it.

ruamel.yaml keeps order, quotes and brackets, but spaces and folds a file in its own way. So it
writes the file before and after the change, and only the difference is carried over to his.
"""

import io
import pickle
import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import lru_cache
from textwrap import dedent
from typing import Any

import yaml
from ruamel.yaml import YAML
from ruamel.yaml.comments import CommentedMap, CommentedSeq
from ruamel.yaml.emitter import RoundTripEmitter
from ruamel.yaml.error import YAMLError
from ruamel.yaml.resolver import VersionedResolver
from ruamel.yaml.scalarstring import (
    DoubleQuotedScalarString,
    FoldedScalarString,
    LiteralScalarString,
    SingleQuotedScalarString,
)

from generator.core.problems import Location, ProblemError, refuse
from generator.core.text import ODD_SPACE
from generator.web.desk.files.merging import carried_over
from generator.web.desk.files.remarks import Remarks
from generator.web.desk.files.yaml_values import plain, value_of

_NOTHING = [("tag:yaml.org,2002:null", re.compile("(~|null|)$"))]
_FOLD = re.compile(r"(.{60,110}\S) (?=\S)")
_SHORT_LIST = 90
_LIST_UNDER_KEY = re.compile(r"^((?: |- )*)\S.*:(?: +#.*)?\n( *)- ", re.M)
_MAP_UNDER_KEY = re.compile(r"^((?: |- )*)\S.*:(?: +#.*)?\n( +)[^\s-]", re.M)


class _AllText(VersionedResolver):
    """As Plumton reads it. Otherwise `+1` would come back as 1, and `no` in quotes."""

    @property
    def versioned_resolver(self) -> Any:
        return dict.fromkeys(("~", "n", ""), _NOTHING)


class _Emitter(RoundTripEmitter):
    def write_comment(self, comment: Any, pre: bool = False) -> None:
        comment.start_mark.column = 0  # Or a longer value would seem to have moved it.
        super().write_comment(comment, pre)


class _Writer:
    def __init__(self, like: str = "") -> None:
        """It indents as the text `like` does."""
        self.yaml = YAML()
        self.yaml.Resolver, self.yaml.Emitter = _AllText, _Emitter
        self.yaml.preserve_quotes, self.yaml.width = True, 1_000_000
        offset = max(0, _step(_LIST_UNDER_KEY, like))
        self.yaml.indent(max(1, _step(_MAP_UNDER_KEY, like)), offset + 2, offset)

    def text(self, tree: Any) -> str:
        self.yaml.dump(tree, written := io.StringIO())
        return dedent(written.getvalue())  # It indents even a list that is under no key.


def _step(pattern: re.Pattern[str], text: str) -> int:
    return len(found[2]) - len(found[1]) if (found := pattern.search(text)) else 2


def block(value: Any) -> str:
    """As a file of its own would have it."""
    return _Writer().text(_updated(None, value)).rstrip("\n")


def rewritten(text: str, value: Any, file: str) -> str:
    """`value` is made of texts, lists and dicts."""
    if (old := value_of(text, file)) is None:
        return f"{text.rstrip()}\n{block(value)}\n".lstrip()
    if old == value:
        return text
    for result in _attempts(text, value):
        with suppress(ProblemError):
            if value_of(result) == value:
                return result
    message = "this cannot be changed here without changing something else in its file"
    raise refuse(Location(file, 1, 1), message, "open the file as text, and change it there")


def _attempts(text: str, value: Any) -> Iterator[str]:
    """The closest to `text` comes first."""
    # Plumton reads past tabs and odd spaces at which the parsers here would stop.
    even = ODD_SPACE.sub(" ", text)
    for source in dict.fromkeys((even, even.replace("\t", " "))):
        with suppress(YAMLError, yaml.YAMLError):
            remarks, tree, before = _read(source)
            after = _Writer(remarks.rest).text(_updated(pickle.loads(tree), value))
            # Where his indentation varies, new lines cannot be set among the old.
            for rest in (*carried_over(before, after, remarks.rest), after):
                result = remarks.put_back(rest)
                yield from [result] if source == text else carried_over(source, result, text)


@lru_cache(maxsize=4)
def _read(text: str) -> tuple[Remarks, bytes, str]:
    """This is slow, and is wanted at each pause in his typing. Pickle makes the quickest copy."""
    writer = _Writer((remarks := Remarks(text)).rest)
    tree = writer.yaml.load(remarks.rest)
    return remarks, pickle.dumps(tree), writer.text(tree)


def _updated(node: Any, value: Any, *, in_brackets: bool = False) -> Any:
    """`node`, changed in place if it is of the right kind."""
    if plain(node) == value:
        return node
    if isinstance(value, str):
        return _text(value, node, in_brackets=in_brackets)
    is_list = isinstance(value, list)
    if not node or not isinstance(node, list if is_list else dict):
        node = CommentedSeq() if is_list else CommentedMap()
        is_flat = is_list and all(isinstance(each, str) and "\n" not in each for each in value)
        if is_flat and len(", ".join(value)) < _SHORT_LIST:
            node.fa.set_flow_style()
    (_update_list if is_list else _update_map)(node, value, in_brackets or node.fa.flow_style())
    return node


def _text(value: str, old: Any, *, in_brackets: bool) -> Any:
    may_be_block = not in_brackets and value.replace("\n", "").isprintable()
    if may_be_block and ("\n" in value or isinstance(old, LiteralScalarString)):
        return LiteralScalarString(value + "\n" * (not old or old[-1:] == "\n"))
    if may_be_block and isinstance(old, FoldedScalarString):
        folded = FoldedScalarString(value + "\n" * old.endswith("\n"))
        folded.fold_pos = [found.end(1) for found in _FOLD.finditer(value)]
        return folded
    if isinstance(old, SingleQuotedScalarString) and value.isprintable():
        return SingleQuotedScalarString(value)
    # Parsers differ about a bare ? or : in brackets.
    is_odd = not value.isprintable() or re.search("[#?:]" if in_brackets else "#", value)
    is_quoted = is_odd or isinstance(old, DoubleQuotedScalarString)
    return DoubleQuotedScalarString(value) if is_quoted else value


def _update_map(node: CommentedMap, value: dict[str, Any], in_brackets: bool) -> None:
    """Each new key goes after the one that comes before it in `value`."""
    written = {plain(key): key for key in node}
    for key in written.keys() - value.keys():
        if node[written[key]] is not None:
            del node[written[key]]
    place = len(node)
    for key, each in value.items():
        own = written.get(key, _text(key, None, in_brackets=in_brackets))
        new = _updated(node.get(own), each, in_brackets=in_brackets)
        if key not in written:
            node.insert(place, own, new)
        elif new is not node[own]:
            dict.__setitem__(node, own, new)  # Its own method would force the old style on it.
        place = list(node).index(own) + 1


def _update_list(node: CommentedSeq, value: list[Any], in_brackets: bool) -> None:
    old, comments, heirs = list(node), dict(node.ca.items), _heirs(node, value)
    list.clear(node)
    node.ca.items.clear()
    for place, each in enumerate(value):
        was = old[heirs[place]] if place in heirs else None
        is_like = was is None and isinstance(each, dict) and _is_in_brackets(old[-1:])
        node.append(new := _updated(was, each, in_brackets=in_brackets or is_like))
        if is_like:
            new.fa.set_flow_style()
        if heirs.get(place) in comments:
            node.ca.items[place] = comments[heirs[place]]


def _is_in_brackets(entries: list[Any]) -> bool:
    return any(isinstance(each, CommentedMap) and each.fa.flow_style() for each in entries)


def _heirs(node: CommentedSeq, value: list[Any]) -> dict[int, int]:
    """The old entry that each new one takes over: the same, or else of the same name, or any."""
    free, taken = dict(enumerate(map(plain, node))), dict[int, int]()
    tests: tuple[Callable[[Any, Any], bool], ...] = (
        lambda old, new: old == new,
        lambda old, new: isinstance(old, dict) and list(old.items())[:1] == list(new.items())[:1],
        lambda old, new: True,
    )
    for test in tests:
        for place, new in enumerate(value):
            alike = (n for n, old in free.items() if type(old) is type(new) and test(old, new))
            if place not in taken and (index := next(alike, None)) is not None:
                taken[place] = index
                del free[index]
    return taken
