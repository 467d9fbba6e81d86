"""The choices for a handout in cipher."""

from typing import Annotated

from pydantic import Field

from generator.core.flags import Flag
from generator.core.models import Words
from generator.core.options import (
    USUAL_DPI,
    DocumentFormat,
    Dpi,
    Options,
    PaperChoice,
    Seed,
    ThemeChoice,
)

MOST_LETTERS = 1000


class CipherOptions(Options):
    text: Words
    title: Annotated[
        str, Field(max_length=200), Flag("A heading for the prop, which anyone can read.", "WORDS")
    ] = ""
    seed: Seed
    paper: PaperChoice
    dpi: Dpi = USUAL_DPI
    theme: ThemeChoice
    players: Annotated[bool, Flag("Leave out the GM’s page of hints, key and answer.")] = False
    publish: bool = False  # Whether the site may offer the prop, which its cipher page can solve.
    format: DocumentFormat = "pdf"
