from typing import Any

import click

from generator.cli import options


@click.command("calibrate")
@options.choice("--backs", "long-edge|short-edge", "The edge to flip on; by default, long-edge.")
@click.option("--offset", metavar="RIGHT,DOWN", help="Try an offset, in mm. It should then read 0.")
@options.paper
@options.theme
@options.out_file
def command(**flags: Any) -> None:
    """Measure how far your printer's backs drift.

    Print the page on both sides, hold it up to a light, and read off the --offset for your cards.

    \b
    Example:  plumton calibrate --paper a4
    """
    from generator.cli.running import make_product

    make_product("calibrate", flags)
