"""Choices that a command line or an entry under `build:` can make."""

from typing import Annotated, Literal

from pydantic import Field

from generator.model.base import Model, Positive, Whole, Words
from generator.model.settings import AnyCase, Paper, ThemeName

MOST_CHARACTERS = 100_000
MOST_SHEETS = 5000
MOST_ROLLS = 100_000

DocumentFormat = Annotated[Literal["pdf", "markdown"], AnyCase]


class Options(Model):
    """Where a subclass has `rules`, `paper`, `theme` or `seed`, the settings give the default."""


class PrintOptions(Options):
    rules: str
    paper: Paper
    theme: ThemeName


class PartyOptions(Options):
    rules: str
    seed: Words
    count: Annotated[Positive, Field(le=MOST_CHARACTERS)] | None = None
    method: str = ""
    character_class: Annotated[str, Field(alias="class")] = ""
    people: str = ""
    level: Positive = 1
    code: str = ""
    roster: str = ""


class PackOptions(PartyOptions, PrintOptions):
    layout: Annotated[Literal["full", "half", "quarter"], AnyCase] = "full"
    blank: bool = False
    fillable: bool = False
    summary: bool = False
    sheets: bool = True  # Without them, the summary stands alone.
    format: Annotated[Literal["pdf", "html", "markdown"], AnyCase] = "pdf"


class RollOptions(PartyOptions):
    format: Annotated[Literal["text", "markdown", "json"], AnyCase] = "text"


class KitOptions(PrintOptions):
    seed: Words
    players: Annotated[Positive, Field(le=30)] = 4
    level: Positive = 1
    method: str = ""
    roster: str = ""


class OddsOptions(Options):
    rules: str
    method: str = ""
    score: Annotated[Whole, Field(ge=-20, le=20)] = 0
    level: Annotated[Positive, Field(le=20)] | None = None


class TableOptions(Options):
    rules: str
    seed: Words
    count: Annotated[Positive, Field(le=MOST_ROLLS)] = 1
