"""How each kind of value is shown in one box, and read from it."""

from collections.abc import Callable
from typing import Any, NamedTuple

from generator.core.problems import ProblemError
from generator.web.desk.files.yaml_edit import block
from generator.web.desk.files.yaml_values import value_of
from generator.web.desk.forms import wording
from generator.web.desk.forms.field import Kind
from generator.web.desk.forms.shapes import Shape

_LONG = 70
_YES = ("yes", "true", "on", "y", "t", "1")


class Notation(NamedTuple):
    kind: Kind
    show: Callable[[Any], str] = str
    read: Callable[[str, str], Any] = lambda text, name: text
    help: str = ""


def notation_for(shape: Shape, key: str, old: Any) -> Notation:
    """What the file has counts as well as what the model wants, so a mistake can be seen."""
    is_any = Any in shape.types
    inner = old.values() if isinstance(old, dict) else old if isinstance(old, list) else ()
    if not all(isinstance(each, str) and "\n" not in each for each in inner):
        return _AS_WRITTEN
    if isinstance(old, dict) or (shape.keyed and old is None):
        return _PAIRS
    if isinstance(old, list) or shape.entry or is_any:
        is_long = any(
            "," in each or len(each) > 30 for each in ([old] if isinstance(old, str) else inner)
        )
        is_repeated = bool(shape.flag and shape.flag.repeatable)
        return _LINES if is_long or is_any or is_repeated or key in wording.LINE_EACH else _WORDS
    if shape.types == (bool,):
        return Notation("switch", lambda value: "yes" if str(value).lower() in _YES else "no")
    if shape.types == (int,):
        return Notation("number")
    if key in wording.COLOURS and str(old or "#").startswith("#"):
        return Notation("colour", str.lower)
    is_long = key in wording.PROSE or "\n" in (old or "") or len(old or "") > _LONG
    return Notation("page" if key == "body" else "long" if is_long else "line")


def _joined(between: str) -> Callable[[Any], str]:
    return lambda value: value if isinstance(value, str) else between.join(map(str, value))


def _parted(between: str) -> Callable[[str, str], Any]:
    return lambda text, name: [each.strip() for each in text.split(between) if each.strip()]


def _pairs(text: str, name: str) -> Any:
    """Lines that do not each have a key of their own stay lines, for the model to judge."""
    lines = _parted("\n")(text, name)
    pairs = {key.strip(): rest.strip() for key, _, rest in (each.partition(":") for each in lines)}
    return pairs if len(pairs) == len(lines) and all((*pairs, *pairs.values())) else lines


def _as_written(text: str, name: str) -> Any:
    try:
        return value_of(text, name)
    except ProblemError:
        return text  # The model will refuse it, beside its field.


_WORDS = Notation("line", _joined(", "), _parted(","), "With commas between.")
_LINES = Notation("long", _joined("\n"), _parted("\n"), "One to a line.")
_PAIRS = Notation(
    "long",
    lambda value: "\n".join(f"{key}: {each}" for key, each in value.items()),
    _pairs,
    "One to a line, with a colon in each.",
)
_AS_WRITTEN = Notation("long", block, _as_written, "As the file has it.")
