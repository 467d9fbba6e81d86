"""What a template may touch. It may have come with someone else's project."""

from collections import Counter, defaultdict
from collections.abc import Callable, Mapping, Sequence
from datetime import date, datetime, time, timedelta, timezone
from fractions import Fraction
from inspect import isroutine, unwrap
from typing import Any

from jinja2.environment import TemplateModule
from jinja2.exceptions import SecurityError
from jinja2.filters import _GroupTuple
from jinja2.runtime import BlockReference, Context, LoopContext, Macro
from jinja2.sandbox import ImmutableSandboxedEnvironment
from jinja2.utils import Cycler, Namespace
from markupsafe import Markup
from pydantic import BaseModel

from generator.core.visibility import is_for_templates
from generator.render.limits import (
    add_counting,
    count_call,
    count_filters,
    count_steps,
    count_value,
)

MOST_REPEATED = 100_000  # Letters or items that one `*` may make.
MOST_DIGITS = 300  # In the result of a `*` or a `**`.

# Python's and Jinja's own data, which cannot carry the mark. Any other unmarked object, such as a
# path, a module or an open PDF, can be passed along but not looked into.
_PLAIN_DATA = frozenset(
    (
        *(str, Markup, bytes, bool, int, float, complex, Fraction),
        *(list, tuple, range, set, frozenset, dict, Counter, defaultdict),
        *(date, datetime, time, timedelta, timezone),
        *(LoopContext, Macro, TemplateModule, BlockReference, Cycler, Namespace, _GroupTuple),
    )
)


class Sandbox(ImmutableSandboxedEnvironment):
    intercepted_binops = frozenset(("*", "**", "+", "%"))

    def __init__(
        self,
        filters: Mapping[str, Callable[..., Any]],
        escape: Callable[[Any], Any] | None = None,
        **options: Any,
    ) -> None:
        """`escape` is given each value that is written."""
        finalize = (lambda value: escape(count_value(value))) if escape else count_value
        super().__init__(finalize=finalize, **options)
        del self.globals["lipsum"]
        self.globals["range"] = _counted_range
        self.filters |= filters
        count_filters(self)

    def compile(
        self,
        source: Any,
        name: str | None = None,
        filename: str | None = None,
        *more: Any,
        **options: Any,
    ) -> Any:
        if isinstance(source, str):
            source = add_counting(self.parse(source, name, filename)).set_environment(self)
        return super().compile(source, name, filename, *more, **options)

    def call(self, context: Context, obj: Any, /, *args: Any, **kwargs: Any) -> Any:
        if not isinstance(obj, Macro):  # A macro counts for itself.
            _count_call(obj, args, kwargs)
        return super().call(context, obj, *args, **kwargs)

    def is_safe_attribute(self, obj: Any, attr: str, value: Any) -> bool:
        return _is_open(type(obj), attr) and super().is_safe_attribute(obj, attr, value)

    def call_binop(self, context: Context, operator: str, left: Any, right: Any) -> Any:
        if operator in ("*", "**") and _is_too_big(operator, left, right):
            raise SecurityError(f"the result of “{operator}” is too big")
        if operator == "%":
            count_call(operator, left, [right])
        return count_value(super().call_binop(context, operator, left, right))


def _counted_range(*bounds: int) -> range:
    numbers = range(*bounds)
    count_steps(len(numbers))
    return numbers


def _count_call(function: Any, args: Sequence[Any], kwargs: Mapping[str, Any]) -> None:
    if not isroutine(function):
        return
    method = unwrap(function)  # The sandbox wraps `format`.
    subject = getattr(method, "__self__", None)
    # Jinja passes its own variables under names that start with an underscore.
    arguments = [*args, *(value for key, value in kwargs.items() if not key.startswith("_"))]
    if method.__name__ == "join" and isinstance(subject, str) and args:
        count_call("join", args[0], [subject])
    elif isinstance(subject, str | bytes | int | list):
        count_call(method.__name__, subject, arguments)
    else:
        count_call(
            method.__name__, None, [each for each in arguments if isinstance(each, str | int)]
        )


def _is_open(kind: type, attribute: str) -> bool:
    if issubclass(kind, BaseModel) and hasattr(BaseModel, attribute):
        return False  # Pydantic's own methods can read files and pickles.
    return kind in _PLAIN_DATA or is_for_templates(kind)


def _is_too_big(operator: str, left: Any, right: Any) -> bool:
    if operator == "**":
        return bool(abs(right) > MOST_DIGITS / max(_estimate_digits(left), 0.1))
    for things, times in ((left, right), (right, left)):
        if isinstance(things, str | bytes | list | tuple) and isinstance(times, int):
            return len(things) * times > MOST_REPEATED
    return _estimate_digits(left) + _estimate_digits(right) > MOST_DIGITS


def _estimate_digits(number: Any) -> float:
    """Estimate the digits of a whole number or a fraction. A float cannot grow without bound."""
    parts = (getattr(number, "numerator", 0), getattr(number, "denominator", 0))
    return 0.3 * int(max(map(abs, parts))).bit_length()
