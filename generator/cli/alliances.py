from typing import Any

import click

from generator.cli import options


@click.command("alliances")
@click.option("--months", metavar="N", help="How many, up to 120; by default, a year.")
@options.seed
@options.document
def command(**flags: Any) -> None:
    """Make a calendar of wars and alliances, with hooks for the party.

    To carry a campaign on, give the same seed and more months. The earlier ones stay as they were.

    \b
    Example:  plumton alliances --months 6 --seed plums
    """
    from generator.cli.running import choose_seed, make_product

    choose_seed(flags)
    make_product("alliances", flags)
