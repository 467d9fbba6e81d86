"""Printable material for Lucky 7, Unlucky 13 and Crowfield.

The names in `__all__` are the interface: see docs/python.md. All else is internal.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from generator.api import (
        casting_odds,
        check_odds,
        dice_odds,
        make,
        make_files,
        open_project,
        roll_characters,
    )
    from generator.core.problems import Problem, ProblemError
    from generator.core.project import Project
    from generator.game.characters.character import Character
    from generator.game.rules.check import Outcomes

__all__ = [
    "Character",
    "Outcomes",
    "Problem",
    "ProblemError",
    "Project",
    "casting_odds",
    "check_odds",
    "dice_odds",
    "make",
    "make_files",
    "open_project",
    "roll_characters",
]

if not TYPE_CHECKING:

    def __getattr__(name: str) -> Any:
        """Load a public name on first use, so that each command starts with only what it needs."""
        if name not in __all__:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module("generator.api"), name)
