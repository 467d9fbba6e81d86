"""Choices for `plumton storm`."""

from typing import Annotated, Literal

from generator.model.base import Positive, Words
from generator.model.options import PrintOptions
from generator.model.settings import AnyCase


class StormOptions(PrintOptions):
    seed: Words
    level: Positive = 1
    near: str = ""
    written: str = ""
    players: bool = False
    format: Annotated[Literal["pdf", "markdown"], AnyCase] = "pdf"
