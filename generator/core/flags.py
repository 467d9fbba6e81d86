"""A command's flags, derived from its options. Only the options' model checks their values."""

import random
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any, Literal, TypeVar, get_args, get_origin

import click
from pydantic import BaseModel
from pydantic.fields import FieldInfo

from generator.core.problems import ProblemError

F = TypeVar("F", bound=Callable[..., Any])

# Most commands have these.
_LISTED_LAST = ("seed", "rules", "set", "paper", "theme", "format", "dpi")


@dataclass(frozen=True)
class Flag:
    """Marks an option that may be typed. One without it can only stand in the settings."""

    help: str
    metavar: str = ""  # By default, its choices.
    names: Callable[[], Iterable[str]] | None = None  # For the shell to complete.
    negatable: bool = False  # A switch that is on unless it is turned off.
    repeatable: bool = False


def make_click_options(options: type[BaseModel], *only: str) -> Callable[[F], F]:
    """Make a decorator that gives a command a flag for each option.

    A flag that is not given is None, so that the settings' default can stand.
    """
    fields = {field.alias or name: field for name, field in options.model_fields.items()}
    order = [name for name in fields if name not in _LISTED_LAST] + list(_LISTED_LAST)

    def apply(command: F) -> F:
        for name in reversed(only or [name for name in order if name in fields]):
            for flag in fields[name].metadata:
                if isinstance(flag, Flag):
                    command = _make_click_option(name.replace("_", "-"), fields[name], flag)(
                        command
                    )
        return command

    return apply


def _make_click_option(name: str, field: FieldInfo, flag: Flag) -> Callable[[F], F]:
    if field.annotation is bool:
        spelling = f"--{name}/--no-{name}" if flag.negatable else f"--{name}"
        return click.option(spelling, is_flag=True, default=None, help=flag.help)
    if flag.metavar == "FILE":
        return click.option(f"--{name}", type=click.Path(), metavar="FILE", help=flag.help)
    if flag.repeatable:
        return click.option(f"--{name}", multiple=True, metavar=flag.metavar, help=flag.help)
    metavar = flag.metavar or "|".join(list_choices(field.annotation))

    def complete(ctx: click.Context, param: click.Parameter, typed: str) -> list[str]:
        choices = metavar.split("|") if "|" in metavar else []
        try:
            words = sorted(set(flag.names())) if flag.names else choices
        except ProblemError:
            return []
        return [word for word in words if word.startswith(typed)]

    return click.option(f"--{name}", metavar=metavar, help=flag.help, shell_complete=complete)


def list_choices(annotation: Any) -> Iterator[str]:
    for argument in get_args(annotation):
        if get_origin(annotation) is Literal:
            yield argument
        else:
            yield from list_choices(argument)


def make_seed() -> str:
    return str(random.SystemRandom().randrange(100_000, 1_000_000))


def choose_seed(flags: dict[str, Any]) -> None:
    """Pick a seed and say which, if none was given."""
    if flags.get("seed") is None:
        flags["seed"] = make_seed()
        _print_seed(flags)


@contextmanager
def choosing_seed(flags: dict[str, Any]) -> Iterator[None]:
    """Like `choose_seed`, but say the seed only after the block, so that an error comes alone."""
    is_given = flags.get("seed") is not None
    if not is_given:
        flags["seed"] = make_seed()
    yield
    if not is_given:
        _print_seed(flags)


def _print_seed(flags: dict[str, Any]) -> None:
    click.echo(f"Seed: {flags['seed']}", err=True)
