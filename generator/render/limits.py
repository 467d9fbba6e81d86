"""Limits on the work that a template does, so that it cannot run for ever or fill the memory.

Work is counted before it is done, in steps and in letters. `add_counting` puts the counts into a
template's syntax tree, and the sandbox makes the rest from its hooks.
"""

import re
import threading
from collections.abc import Callable, Iterable, Iterator, Sequence, Sized
from contextlib import contextmanager
from functools import wraps
from math import ceil
from typing import Any

from jinja2 import Environment, nodes, pass_context
from jinja2.exceptions import SecurityError
from jinja2.runtime import Context

MOST_STEPS = 2_000_000  # Turns of loops, macros, includes, and items of lists that are handled.
MOST_LETTERS = 100_000_000  # That are written or handled.
USUAL_LIST = 200  # A template that is given a longer list has the limits once for each so many.
PICTURE_DISCOUNT = 10  # A text that holds a picture may rightly run to millions of letters.

_COLLECTIONS = (list, tuple, set, frozenset, dict, range)
_QUICK_FILTERS = ("attr", "count", "d", "default", "first", "last", "length")
# Filters, methods and functions whose result is as long as a number that they are given.
_WIDENING = ("bar", "batch", "center", "ljust", "rjust", "round", "slice", "to_bytes", "zfill")
# Those that put a text, or so many spaces, at many places in their subject.
_INSERTING = ("expandtabs", "indent", "join", "replace", "tojson", "translate", "wordwrap")
_FORMATTING = ("%", "format", "format_map")
_FIELD = re.compile(r"%[^a-zA-Z%]*|\{[^}]*")
_HANDED_FIRST = (Environment, Context, nodes.EvalContext)
_BODIES = (nodes.Macro, nodes.CallBlock, nodes.Block, nodes.For)


class _Budget(threading.local):
    steps, letters = MOST_STEPS, MOST_LETTERS  # What is left.
    scale = 1
    is_open = False

    def refill(self, scale: int) -> None:
        self.steps, self.letters, self.scale = MOST_STEPS * scale, MOST_LETTERS * scale, scale


_budget = _Budget()


@contextmanager
def limit_work(values: Iterable[object] = ()) -> Iterator[None]:
    """Give one rendering its limits. Any rendering inside it shares them."""
    if _budget.is_open:
        yield
        return
    longest = max((len(each) for each in values if isinstance(each, list | tuple)), default=0)
    _budget.refill(max(1, ceil(longest / USUAL_LIST)))
    _budget.is_open = True
    try:
        yield
    finally:
        _budget.is_open = False
        _budget.refill(1)


def count_steps(steps: int) -> None:
    if steps > _budget.steps:
        raise SecurityError(f"it takes over the limit of {MOST_STEPS * _budget.scale:,} steps")
    _budget.steps -= steps


def count_letters(letters: int) -> None:
    if letters > _budget.letters:
        most = MOST_LETTERS * _budget.scale
        raise SecurityError(f"it handles over the limit of {most:,} letters")
    _budget.letters -= letters


def count_value(value: Any) -> Any:
    """Count a text's letters, or all that a collection holds, and give it back."""
    if isinstance(value, str):
        has_picture = ";base64," in value
        count_letters(len(value) // PICTURE_DISCOUNT if has_picture else len(value))
    elif isinstance(value, bytes):
        count_letters(len(value))
    elif isinstance(value, _COLLECTIONS):
        count_steps(len(value))
        items = value.items() if isinstance(value, dict) else value
        for each in items:
            count_value(each)
    return value


def count_call(name: str, subject: Any, arguments: Sequence[Any]) -> None:
    """Count what a filter, a method or an operator is given, and any more that it would make."""
    count_value(subject)
    before = _budget.letters
    for each in arguments:
        count_value(each)
    if name in _WIDENING:
        count_steps(sum(_list_numbers(arguments)))
    elif name in _INSERTING:
        count_letters(_count_places(name, subject, arguments) * _find_widest(arguments))
    elif name in _FORMATTING and isinstance(subject, str):
        fields = _FIELD.findall(subject)
        count_letters(len(fields) * (before - _budget.letters))
        count_letters(sum(int(width) for each in fields for width in re.findall("[0-9]+", each)))
        if any("*" in each or "{" in each[1:] for each in fields):  # A width is an argument.
            count_letters(sum(_list_numbers(arguments)))


def _flatten_arguments(arguments: Sequence[Any]) -> Iterator[Any]:
    for each in arguments:
        if isinstance(each, dict):
            yield from each.values()
        elif isinstance(each, list | tuple):
            yield from each
        else:
            yield each


def _list_numbers(arguments: Sequence[Any]) -> Iterator[int]:
    return (abs(each) for each in _flatten_arguments(arguments) if isinstance(each, int))


def _find_widest(arguments: Sequence[Any]) -> int:
    lengths = [len(each) for each in _flatten_arguments(arguments) if isinstance(each, str)]
    return max([*lengths, *_list_numbers(arguments)], default=0)


def _count_places(name: str, subject: Any, arguments: Sequence[Any]) -> int:
    if name == "join":
        return len(subject) if isinstance(subject, Sized) else 1
    text = str(subject)
    if name == "replace" and arguments:
        return text.count(str(arguments[0]))
    return text.count("\n") + 1 if name == "indent" else len(text)


def count_filters(environment: Environment) -> None:
    """Have each filter count its work, and add those that `add_counting` calls."""
    for name, function in environment.filters.items():
        if name not in _QUICK_FILTERS:
            environment.filters[name] = _wrap_with_counting(name, function)
    environment.filters |= {"_loop": _count_loop, "_body": _count_body}
    environment.filters |= {"_value": _count_operand, "_length": _count_length}


def _wrap_with_counting(name: str, function: Callable[..., Any]) -> Callable[..., Any]:
    @wraps(function)
    def counted(*values: Any, **named: Any) -> Any:
        listed = [list(each) if isinstance(each, Iterator) else each for each in values]
        # Jinja hands some filters its context before their subject.
        subject, *arguments = (each for each in listed if not isinstance(each, _HANDED_FIRST))
        count_call(name, subject, [*arguments, *named.values()])
        return function(*listed, **named)

    return counted


# These take the context so that Jinja does not work them out once, while compiling.
@pass_context
def _count_loop(context: Context, things: Any, letters: int) -> Any:
    things = things if isinstance(things, Sized) else list(things)
    count_steps(len(things))
    count_letters(len(things) * letters)
    return things


@pass_context
def _count_body(context: Context, letters: int) -> None:
    count_steps(1)
    count_letters(letters)


@pass_context
def _count_operand(context: Context, value: Any) -> Any:
    return count_value(value)


@pass_context
def _count_length(context: Context, value: Any) -> Any:
    """Count a text or a list by its length.

    Searching or copying an item is about as quick as a letter.
    """
    if isinstance(value, str):
        count_value(value)
    elif isinstance(value, list | tuple):
        count_letters(len(value))
    return value


def add_counting(template: nodes.Template) -> nodes.Template:
    """Count what the sandbox has no hook for: loops, bodies, `~`, `in` and slices."""
    for node in [template, *template.find_all(_BODIES)]:
        assert isinstance(node, (nodes.Template, *_BODIES))
        letters = nodes.Const(sum(len(each.data) for each in node.find_all(nodes.TemplateData)))
        if isinstance(node, nodes.For):
            node.iter = _apply_filter(node.iter, "_loop", letters)
        if not isinstance(node, nodes.For) or node.recursive:
            count = _apply_filter(letters.set_lineno(node.lineno), "_body")
            node.body.insert(0, nodes.ExprStmt(count, lineno=node.lineno))
    for joined in list(template.find_all(nodes.Concat)):
        joined.nodes = [_apply_filter(each, "_value") for each in joined.nodes]
    for operand in list(template.find_all(nodes.Operand)):
        if operand.op in ("in", "notin"):
            operand.expr = _apply_filter(operand.expr, "_length")
    for item in list(template.find_all(nodes.Getitem)):
        if isinstance(item.arg, nodes.Slice):
            item.node = _apply_filter(item.node, "_length")
    return template


def _apply_filter(node: Any, name: str, *arguments: nodes.Expr) -> nodes.Filter:
    return nodes.Filter(node, name, list(arguments), [], None, None, lineno=node.lineno)
