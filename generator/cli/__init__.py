"""The `plumton` command."""

import io
import sys
from importlib import import_module
from typing import Any

import click

from generator.cli.overview import write_overview
from generator.core.gc_tuning import collect_seldom
from generator.core.problems import (
    Location,
    Problem,
    ProblemError,
    suggest,
    unusable,
    warn,
    warning_once,
)
from generator.core.progress import shown_in_terminal
from generator.products import PRODUCTS, product_named

# Each is a product, or a module here that has a `command`. It is imported only when it is wanted.
COMMANDS = (
    "desk",
    "kit",
    "roll",
    "party",
    *PRODUCTS,
    "miniatures",
    "battle-map",
    "tabletop",
    "odds",
    "fight",
    "changes",
    "table",
    "init",
    "check",
    "build",
    "site",
    "serve",
    "import-blogger",
    "snippet",
)


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        if cmd_name in PRODUCTS:
            return product_named(cmd_name).command
        command: click.Command = import_module(f"{__name__}.{cmd_name.replace('-', '_')}").command
        return command

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        found = {name: command for name in COMMANDS if (command := self.get_command(ctx, name))}
        write_overview(found, formatter)

    def resolve_command(self, ctx: click.Context, args: list[str]) -> Any:
        if args[0] not in COMMANDS and not args[0].startswith("-") and not ctx.resilient_parsing:
            ctx.fail(f"there is no command called “{args[0]}”; {suggest(args[0], COMMANDS)}")
        name, command, rest = super().resolve_command(ctx, args)
        if command and not ctx.resilient_parsing:
            _warn_of_repeats(click.Context(command, ctx), rest)
        return name, command, rest

    def invoke(self, ctx: click.Context) -> None:
        ctx.with_resource(warning_once())
        try:
            with shown_in_terminal():
                if order := super().invoke(ctx):
                    from generator.cli.writing import make_product

                    make_product(*order)
        except BrokenPipeError:
            raise  # Click ends quietly, as a pipe into `head` expects.
        except (ProblemError, OSError) as error:
            click.echo(str(unusable(error) if isinstance(error, OSError) else error), err=True)
            ctx.exit(1)


def _warn_of_repeats(ctx: click.Context, args: list[str]) -> None:
    """Of a flag that takes one value, click keeps the last without a word."""
    try:
        values, rest, given = ctx.command.make_parser(ctx).parse_args(list(args))
    except click.UsageError:
        return  # The command itself will say so.
    for flag in dict.fromkeys(given):
        takes_one = isinstance(flag, click.Option) and not (flag.multiple or flag.is_flag)
        if takes_one and given.count(flag) > 1:
            message = (
                f"it is given more than once, and only the last, “{values[flag.name]}”, counts"
            )
            warn(Problem(Location(flag.opts[0]), message, "give it once"))
    group = ctx.command
    if isinstance(group, click.Group) and rest and (inner := group.get_command(ctx, rest[0])):
        _warn_of_repeats(click.Context(inner, ctx), rest[1:])


@click.group("plumton", cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="plumton", message="plumton %(version)s")
def plumton() -> None:
    """Printable material for Lucky 7, Unlucky 13 and Crowfield.

    \b
    Try:  plumton kit --players 5
    """


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")  # The same bytes everywhere.
    collect_seldom()
    plumton(prog_name="plumton")
