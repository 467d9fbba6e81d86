"""What a model's annotation says of the values that it takes."""

from contextlib import suppress
from dataclasses import dataclass
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin

from pydantic import BaseModel, BeforeValidator, PlainValidator

from generator.core.flags import Flag


@dataclass(frozen=True)
class Shape:
    types: tuple[Any, ...]  # The members of a union, less None.
    marks: tuple[Any, ...]

    @property
    def flag(self) -> Flag | None:
        return next((each for each in self.marks if isinstance(each, Flag)), None)

    @property
    def is_text(self) -> bool:
        """Whether it is a type of our own that files hold as text, as dice are."""
        return any(isinstance(each, PlainValidator) for each in self.marks)

    @property
    def models(self) -> list[type[BaseModel]]:
        classes = (each for each in self.types if isinstance(each, type) and not self.is_text)
        return [each for each in classes if issubclass(each, BaseModel)]

    @property
    def words(self) -> list[str]:
        """Its choices, if it has no others."""
        is_closed = all(get_origin(each) is Literal for each in self.types)
        return [str(word) for each in self.types if is_closed for word in get_args(each)]

    @property
    def entry(self) -> "Shape | None":
        """Of each entry of a list."""
        is_list = get_origin(self.types[0]) in (tuple, list) and not self.is_text
        return shape_of(get_args(self.types[0])[0]) if is_list else None

    @property
    def keyed(self) -> "Shape | None":
        """Of each value of a dict."""
        return shape_of(get_args(self.types[0])[1]) if get_origin(self.types[0]) is dict else None

    def spelt_out(self, written: Any) -> Any:
        """A file may give one word for a whole entry, or one entry for a list."""
        for mark in self.marks:
            if isinstance(mark, BeforeValidator):
                with suppress(ValueError):
                    written = mark.func(written)  # type: ignore[call-arg]
        return written


def shape_of(annotation: Any, *marks: Any) -> Shape:
    origin, arguments = get_origin(annotation), get_args(annotation)
    if origin is Annotated:
        return shape_of(arguments[0], *marks, *arguments[1:])
    if origin not in (Union, UnionType):
        return Shape((annotation,), marks)
    members = [shape_of(each) for each in arguments if each is not NoneType]
    return Shape(
        tuple(kind for each in members for kind in each.types),
        (*marks, *(mark for each in members for mark in each.marks)),
    )
