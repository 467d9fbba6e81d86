"""What all models share."""

from collections.abc import Callable, Iterable, Mapping
from typing import Annotated, Any, Literal, Self, TypeVar

from pydantic import (
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    ModelWrapValidatorHandler,
    PlainSerializer,
    PlainValidator,
    PrivateAttr,
    SerializerFunctionWrapHandler,
    WithJsonSchema,
    model_serializer,
    model_validator,
)

from generator.core.dice.expression import Dice, parse_dice
from generator.core.located import locate
from generator.core.notation import parse_whole, slug
from generator.core.problems import Location, refuse, suggest_or_remove
from generator.core.visibility import for_templates

T = TypeVar("T")


class _Origin:
    """The values that a model was read from. Where they stood never makes two models differ."""

    def __init__(self, tree: Any) -> None:
        self.tree = tree

    def __eq__(self, other: object) -> bool:
        return True

    def __hash__(self) -> int:
        return 0


_MADE_IN_CODE = _Origin(None)
# For a part of several models, or one also used alone. Otherwise each of them builds it again.
BUILT_AT_ONCE = ConfigDict(defer_build=False)


@for_templates
class Model(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True, validate_by_name=True)

    _origin: _Origin = PrivateAttr(default_factory=lambda: _MADE_IN_CODE)

    @model_validator(mode="wrap")
    @classmethod
    def _remember_origin(cls, data: Any, handler: ModelWrapValidatorHandler[Self]) -> Self:
        model = handler(data)
        if hasattr(data, "location") and model.__pydantic_private__:
            model.__pydantic_private__["_origin"] = _Origin(data)  # Far quicker than setting it.
        return model

    def at(self, *path: str | int) -> Location:
        """Return where this, or the value at `path` inside it, was written."""
        return locate((self.__pydantic_private__ or {})["_origin"].tree, path)


def written_as_text(parse: Callable[[str], Any]) -> tuple[Any, ...]:
    """Make the annotations for a value of our own type that files hold as text."""

    def validate(value: Any) -> Any:
        if isinstance(value, list | dict):
            raise ValueError("this should be one value; write it like 1d6")
        return parse(str(value)) if isinstance(value, str | int) else value

    return (
        PlainValidator(validate),
        PlainSerializer(str),
        WithJsonSchema({"type": ["string", "integer"]}),
    )


Whole = Annotated[int, BeforeValidator(lambda v: parse_whole(v) if isinstance(v, str) else v)]
Count = Annotated[Whole, Field(ge=0)]
Positive = Annotated[Whole, Field(ge=1)]
Words = Annotated[str, Field(min_length=1)]
Roll = Annotated[Dice, *written_as_text(parse_dice)]
Source = Literal["blog", "house"]
# One word may stand where a list of them can.
OneOrMore = BeforeValidator(lambda v: [v] if isinstance(v, str) else v)
Names = Annotated[tuple[Words, ...], OneOrMore]


class Named(Model):
    name: Words

    @property
    def id(self) -> str:
        return slug(self.name)


class Sparse(Model):
    """Saved without the fields that are as they would be anyway."""

    @property
    def given(self) -> dict[str, Any]:
        fields = type(self).model_fields
        return {name: value for name, value in self if value != fields[name].default}

    @model_serializer(mode="wrap")
    def _only_what_is_given(self, dump: SerializerFunctionWrapHandler) -> dict[str, Any]:
        return {key: value for key, value in dump(self).items() if key in self.given}


def by_id(things: Iterable[T]) -> dict[str, T]:
    return {thing.id: thing for thing in things}  # type: ignore[attr-defined]


def find(things: Mapping[str, T], name: str, kind: str, location: Location) -> T:
    """Find the thing with this name, in any letter case, or refuse and suggest the nearest."""
    if (key := slug(name)) in things:
        return things[key]
    hint = suggest_or_remove(name, things, location)
    raise refuse(location, f"there is no {kind} called “{name}”", hint)
