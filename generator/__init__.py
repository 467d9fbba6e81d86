"""Printable material for Lucky 7, Unlucky 13 and Crowfield.

The names in `__all__` are the interface: see docs/python.md. All else is internal.
"""

import sys
from importlib import import_module
from importlib.machinery import ModuleSpec, PathFinder
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from generator.core.problems import Problem, ProblemError
    from generator.core.project import Project
    from generator.game.characters.character import Character
    from generator.game.rules.odds import Outcomes
    from generator.interface import (
        casting_odds,
        check_odds,
        dice_odds,
        make,
        make_files,
        open_project,
        roll_characters,
    )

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
        """Loaded on use, so that each command starts with only what it needs."""
        if name not in __all__:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module("generator.interface"), name)


class _OldPaths:
    """It goes first, or a folder of stale bytecode would pass for an empty package."""

    @staticmethod
    def find_spec(name: str, path: Any, target: Any = None) -> ModuleSpec | None:
        if not name.startswith("generator."):
            return None
        if (found := PathFinder.find_spec(name, path)) and found.origin:
            return found
        spec: ModuleSpec | None = import_module("generator.old_paths").find_old_path(name)
        return spec


sys.meta_path.insert(0, _OldPaths)
