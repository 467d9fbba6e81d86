"""Show an action's result in the terminal."""

from itertools import islice

import click

from generator.actions import Result, report_warnings
from generator.core.progress import clear_bar
from generator.core.text import format_path


def print_result(result: Result) -> None:
    clear_bar()
    report_warnings(result)
    lines = iter(result.lines)
    while some := list(islice(lines, 1000)):  # One by one is slow, and all may not fit in memory.
        click.echo("\n".join(some))
    for path in result.files:
        click.echo(format_path(path))
