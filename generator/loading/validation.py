"""Located values into models, with pydantic's complaints put in plain words."""

from collections.abc import Iterator
from typing import Any, TypeVar, get_args

from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails

from generator.model.base import Named
from generator.model.source import Items, locate
from generator.problems import Problem, ProblemError, Problems, refuse, suggest

T = TypeVar("T", bound=BaseModel)
N = TypeVar("N", bound=Named)

_LIST = ("should be a list", "start each entry with “- ”, or write [one, two]")
_FIELDS = ("should be “name: value” lines", "check the indentation")
_ADVICE = {
    "tuple_type": _LIST,
    "list_type": _LIST,
    "dict_type": _FIELDS,
    "model_type": _FIELDS,
    "model_attributes_type": _FIELDS,
    "string_type": (
        "should be text",
        'put "quotes" round text that starts with { or holds a colon',
    ),
    "string_too_short": ("is empty", "fill it in"),
    "int_type": ("should be a whole number", "write it like 3"),
    "bool_parsing": ("is neither yes nor no", "write one of those"),
    "bool_type": ("is neither yes nor no", "write one of those"),
    "too_short": ("has too few entries", "give at least {min_length}"),
    "too_long": ("has too many entries", "give {max_length} at most"),
    "greater_than_equal": ("is too low", "use {ge} or more"),
    "less_than_equal": ("is over the limit", "use {le:,} at most"),
    "literal_error": ("cannot be “{input}”", "use {expected}"),
    "union_tag_invalid": ("cannot be of kind “{tag}”", "use {expected_tags}"),
    "union_tag_not_found": ("does not say what it is", "add {discriminator}"),
}


def validate(kind: type[T], tree: Any) -> T:
    try:
        return kind.model_validate(tree)
    except ValidationError as error:
        raise ProblemError(*_problems(error.errors(), kind, tree)) from None


def validate_named(kind: type[N], tree: Any) -> dict[str, N]:
    """A list of things with names, by id."""
    if tree is None:
        return {}
    if not isinstance(tree, Items):
        raise refuse(locate(tree), f"this file {_LIST[0]}", _LIST[1])
    problems = Problems()
    things = []
    for entry in tree:
        with problems.gathering():
            things.append(validate(kind, entry))
    problems.extend(repeated_names(things))
    problems.raise_if_any()
    return {thing.id: thing for thing in things}


def repeated_names(things: list[N]) -> Iterator[Problem]:
    first: dict[str, N] = {}
    for thing in things:
        if (earlier := first.setdefault(thing.id, thing)) is not thing:
            message = f"“{thing.name}” is also on line {earlier.at('name').line}"
            yield Problem(thing.at("name"), message, "rename or remove one")


def _problems(errors: list[ErrorDetails], kind: Any, tree: Any) -> Iterator[Problem]:
    hints = {
        error["loc"]: suggest(str(error["loc"][-1]), _keys_at(kind, error["loc"][:-1]))
        for error in errors
        if error["type"] == "extra_forbidden"
    }
    for error in errors:
        path = error["loc"]
        location = locate(tree, path)
        key = next((step for step in reversed(path) if isinstance(step, str)), "")
        subject = f"“{key}”" if key else "this"
        if error["type"] == "extra_forbidden":
            yield Problem(location, f"{subject} is not known here", hints[path])
        elif error["type"] == "missing":
            # A misspelt key is one mistake, not two.
            if not any(at[:-1] == path[:-1] and subject in hint for at, hint in hints.items()):
                yield Problem(location, f"{subject} is missing", f"add a line “{key}: …”")
        elif error["type"] == "value_error":
            yield Problem(location, str(error["ctx"]["error"]))
        elif error["type"] == "too_short" and error["input"]:
            continue  # Its entries were refused, and say why themselves.
        else:
            message, hint = _ADVICE.get(error["type"], ("is wrong", "{msg}"))
            facts = {**error, **error.get("ctx", {})}
            yield Problem(location, f"{subject} {message.format(**facts)}", hint.format(**facts))


def _keys_at(kind: Any, path: tuple[str | int, ...]) -> list[str]:
    """The keys that the models at `path` accept."""
    models = list(_models_in(kind))
    for step in path:
        inner = [
            field.annotation
            for model in models
            for name, field in model.model_fields.items()
            if step in (name, field.alias)
        ]
        models = [model for each in inner for model in _models_in(each)] or models
    return [field.alias or name for model in models for name, field in model.model_fields.items()]


def _models_in(annotation: Any) -> Iterator[type[BaseModel]]:
    if arguments := get_args(annotation):
        for argument in arguments:
            yield from _models_in(argument)
    elif isinstance(annotation, type) and issubclass(annotation, BaseModel):
        yield annotation
