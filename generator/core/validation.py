"""Located values into models, with pydantic's complaints put in plain words."""

from collections.abc import Collection, Iterator
from typing import Any, TypeVar, get_args

from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails

from generator.core.located import Fields, Items, Scalar, locate
from generator.core.models import Named
from generator.core.notation import slug
from generator.core.problems import (
    DanglingReference,
    Location,
    PartlyLoadedError,
    Problem,
    ProblemError,
    Problems,
    refuse,
    suggest,
    suggest_or_remove,
)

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
        'put "quotes" round text that starts with {{ or holds a colon',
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
    """Check a tree against a model, and return the model's instance.

    Keys and fixed words may be in any letter case. They are respelt in `tree`.
    """
    while True:
        try:
            return kind.model_validate(tree)
        except ValidationError as error:
            errors = error.errors()
        if not sum(_normalise_spelling(error, kind, tree) for error in errors):
            raise ProblemError(*_describe_errors(errors, kind, tree))


def normalise_keys(fields: Fields) -> Fields:
    """Normalise keys that are read before a model sees them: `Hit Die` becomes `hit_die`."""
    plain = Fields((), fields.location)
    for key, value in fields.items():
        if (name := _normalise_key(key)) in plain:
            raise refuse(locate(key), f"“{key}” is here twice", "keep one of them")
        plain[Scalar.at(name, locate(key))] = value
    return plain


def _normalise_key(key: str) -> str:
    return slug(key).replace("-", "_") or key


def _find_parent(tree: Any, path: tuple[str | int, ...]) -> Any:
    """Find what holds the value at `path`. Steps that name a member of a union are passed over."""
    for step in path[:-1]:
        in_list = isinstance(tree, list) and isinstance(step, int) and step < len(tree)
        if in_list or (isinstance(tree, dict) and step in tree):
            tree = tree[step]
    return tree


def _find_written_key(tree: Any, path: tuple[str | int, ...]) -> Any:
    holder = _find_parent(tree, path)
    return next((k for k in holder if k in path[-1:]), None) if isinstance(holder, dict) else None


def _normalise_spelling(error: ErrorDetails, kind: Any, tree: Any) -> bool:
    path = error["loc"]
    if (key := _find_written_key(tree, path)) is None:
        return False
    holder = _find_parent(tree, path)
    if error["type"] == "extra_forbidden":
        name = _normalise_key(key)
        if name not in holder and name in _list_accepted_keys(kind, path[:-1]):
            holder[Scalar.at(name, locate(key))] = holder.pop(key)
            return True
    elif error["type"] == "literal_error" and isinstance(word := holder[key], Scalar):
        plain = slug(word)
        if word != plain and repr(plain) in error["ctx"]["expected"]:
            holder[key] = Scalar.at(plain, word.location)
            return True
    return False


def validate_named(kind: type[N], tree: Any) -> dict[str, N]:
    """Validate a list of things with names, and return them by id."""
    if tree is None:
        return {}
    if not isinstance(tree, Items):
        raise refuse(locate(tree), f"this file {_LIST[0]}", _LIST[1])
    problems = Problems()
    things = []
    for entry in tree:
        with problems.gathering():
            things.append(validate(kind, entry))
    problems.extend(find_repeated_names(things))
    loaded = {thing.id: thing for thing in things}
    if problems:
        names = (entry.get("name", "") if isinstance(entry, dict) else "" for entry in tree)
        raise PartlyLoadedError(problems, loaded, {slug(str(name)) for name in names} - set(loaded))
    return loaded


def find_repeated_names(things: list[N]) -> Iterator[Problem]:
    first: dict[str, N] = {}
    for thing in things:
        if not thing.id:
            yield Problem(thing.at("name"), f"“{thing.name}” has no letter or digit", "rename it")
        elif (earlier := first.setdefault(thing.id, thing)) is not thing:
            message = f"“{thing.name}” is also on line {earlier.at('name').line}"
            yield Problem(thing.at("name"), message, "rename or remove one")


def _describe_errors(errors: list[ErrorDetails], kind: Any, tree: Any) -> Iterator[Problem]:
    hints = {
        error["loc"]: suggest(str(error["loc"][-1]), _list_accepted_keys(kind, error["loc"][:-1]))
        for error in errors
        if error["type"] == "extra_forbidden"
    }
    for error in errors:
        path = error["loc"]
        location = locate(tree, path)
        key = next((step for step in reversed(path) if isinstance(step, str)), "")
        subject = f"“{key}”" if key else "this"
        if error["type"] == "extra_forbidden":
            location = getattr(_find_written_key(tree, path), "location", location)
            yield Problem(location, f"{subject} is not known here", hints[path])
        elif error["type"] == "missing":
            # A misspelt key is one mistake, not two.
            if not any(at[:-1] == path[:-1] and subject in hint for at, hint in hints.items()):
                yield Problem(
                    location,
                    f"{subject} is missing",
                    f"add a line “{key}: …”",
                    code="missing-key",
                    subject=key,
                )
        elif error["type"] == "value_error":
            yield Problem(location, str(error["ctx"]["error"]))
        elif error["type"] == "too_short" and any(
            len(other["loc"]) > len(path) and other["loc"][: len(path)] == path for other in errors
        ):
            continue  # Its entries were refused, and say why themselves.
        else:
            message, hint = _ADVICE.get(error["type"], ("is wrong", "{msg}"))
            facts = {**error, **error.get("ctx", {})}
            yield Problem(location, f"{subject} {message.format(**facts)}", hint.format(**facts))


def _list_accepted_keys(kind: Any, path: tuple[str | int, ...]) -> list[str]:
    """Return the keys that the models at `path` accept."""
    models = list(_find_models(kind))
    for step in path:
        inner = [
            field.annotation
            for model in models
            for name, field in model.model_fields.items()
            if step in (name, field.alias)
        ]
        models = [model for each in inner for model in _find_models(each)] or models
    return [field.alias or name for model in models for name, field in model.model_fields.items()]


def _find_models(annotation: Any) -> Iterator[type[BaseModel]]:
    if arguments := get_args(annotation):
        for argument in arguments:
            yield from _find_models(argument)
    elif isinstance(annotation, type) and issubclass(annotation, BaseModel):
        yield annotation


def describe_unknown(
    name: str, known: Collection[str], kind: str, location: Location, remedy: str = ""
) -> Iterator[Problem]:
    if slug(name) not in known:
        message = f"there is no {kind} called “{name}”"
        hint = suggest_or_remove(name, known, location, remedy)
        yield DanglingReference(location, message, hint, kind, slug(name))
