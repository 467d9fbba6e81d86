"""What a template may touch. It may have come with someone else's project."""

from collections import Counter, defaultdict
from collections.abc import MutableMapping
from datetime import date, datetime, time, timedelta, timezone
from fractions import Fraction
from functools import cache
from types import FunctionType, MethodType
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

MOST_REPEATED = 100_000  # Letters or items that one `*` may make.
MOST_DIGITS = 300  # In the result of a `*` or a `**`.
MOST_STEPS = 1_000_000  # Of all the `range()` calls in one rendering.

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
_FUNCTIONS = (FunctionType, type(cache(int)))
_MARKS = frozenset(("unsafe_callable", "alters_data", "jinja_pass_arg"))


class Sandbox(ImmutableSandboxedEnvironment):
    intercepted_binops = frozenset(("*", "**"))

    def __init__(self, **options: Any) -> None:
        super().__init__(**options)
        self.steps = 0
        self._verdicts: dict[tuple[type, str], bool] = {}
        del self.globals["lipsum"]
        self.globals["range"] = self._range

    def make_globals(self, d: MutableMapping[str, Any] | None) -> MutableMapping[str, Any]:
        """They are copied for each rendering and include, which is slow from Jinja's ChainMap."""
        return {**self.globals, **(d or {})}

    def getattr(self, obj: Any, attribute: str) -> Any:
        """A short cut to plain values that have been allowed before."""
        if not self._verdicts.get((type(obj), attribute)):
            return super().getattr(obj, attribute)
        try:
            value = getattr(obj, attribute)
        except AttributeError:
            return super().getattr(obj, attribute)
        return (callable(value) and self.wrap_str_format(value)) or value

    def call(self, context: Context, obj: Any, /, *args: Any, **kwargs: Any) -> Any:
        """A short cut to macros, and to functions with none of the marks that Jinja looks for."""
        function = obj.__func__ if type(obj) is MethodType else obj
        if type(obj) is Macro:
            args = (context.eval_ctx, *args)
        elif type(function) not in _FUNCTIONS or not _MARKS.isdisjoint(vars(function)):
            return super().call(context, obj, *args, **kwargs)
        kwargs.pop("_block_vars", None)
        kwargs.pop("_loop_vars", None)
        try:
            return obj(*args, **kwargs)
        except StopIteration:
            return self.undefined("a function had nothing more to give")

    def is_safe_attribute(self, obj: Any, attr: str, value: Any) -> bool:
        """The verdict goes by type and name, and is slow, so it is remembered."""
        key = type(obj), attr
        if key not in self._verdicts:
            self._verdicts[key] = _is_open(*key) and super().is_safe_attribute(obj, attr, value)
        return self._verdicts[key]

    def call_binop(self, context: Context, operator: str, left: Any, right: Any) -> Any:
        if _is_too_big(operator, left, right):
            raise SecurityError(f"the result of “{operator}” is too big")
        return super().call_binop(context, operator, left, right)

    def _range(self, *bounds: int) -> range:
        steps = range(*bounds)
        self.steps += len(steps)
        if self.steps > MOST_STEPS:
            raise SecurityError(f"its loops take over {MOST_STEPS:,} steps")
        return steps


def _is_open(kind: type, attribute: str) -> bool:
    if issubclass(kind, BaseModel) and hasattr(BaseModel, attribute):
        return False  # Pydantic's own methods can read files and pickles.
    return kind in _PLAIN_DATA or is_for_templates(kind)


def _is_too_big(operator: str, left: Any, right: Any) -> bool:
    if operator == "**":
        return bool(abs(right) > MOST_DIGITS / max(_digits(left), 0.1))
    for things, times in ((left, right), (right, left)):
        if isinstance(things, str | bytes | list | tuple) and isinstance(times, int):
            return len(things) * times > MOST_REPEATED
    return _digits(left) + _digits(right) > MOST_DIGITS


def _digits(number: Any) -> float:
    """Roughly, for a whole number or a fraction. A float cannot grow without bound."""
    parts = (getattr(number, "numerator", 0), getattr(number, "denominator", 0))
    return 0.3 * int(max(map(abs, parts))).bit_length()
