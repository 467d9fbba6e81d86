"""All that a user can ask for. Each action takes options, and returns a `Result`.

The terminal, the desk and the Python interface only gather the options and show the result.
"""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from functools import wraps
from pathlib import Path
from typing import ParamSpec, TypeVar

from generator.core.artifacts import Artifact
from generator.core.problems import Problem, collect_warnings, warn


@dataclass(kw_only=True)
class Result:
    lines: Iterable[str] = ()  # What was done or found, in the game's words.
    files: list[Path] = field(default_factory=list)  # Those to point him to, of the ones written.
    artifacts: list[Artifact] = field(default_factory=list)  # What was made, the main file first.
    warnings: list[Problem] = field(default_factory=list)


P = ParamSpec("P")
R = TypeVar("R", bound=Result)


def action(function: Callable[P, R]) -> Callable[P, R]:
    """Collect a function's warnings into its result. If it fails, they are passed on."""

    @wraps(function)
    def run(*arguments: P.args, **keywords: P.kwargs) -> R:
        try:
            with collect_warnings() as warnings:
                result = function(*arguments, **keywords)
        except BaseException:
            for warning in warnings:
                warn(warning)
            raise
        result.warnings = list(dict.fromkeys([*result.warnings, *warnings]))
        return result

    return run


def report_warnings(result: R) -> R:
    """Pass a result's warnings to whatever shows them: the terminal, or the desk's reply."""
    for warning in result.warnings:
        warn(warning)
    return result
