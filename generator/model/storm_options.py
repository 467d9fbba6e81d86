"""Choices for `plumton storm`."""

from generator.model.base import Positive, Words
from generator.model.options import DocumentFormat, PrintOptions


class StormOptions(PrintOptions):
    seed: Words
    level: Positive = 1
    near: str = ""
    written: str = ""
    players: bool = False
    format: DocumentFormat = "pdf"
