from typing import Any

import click

from generator.cli import options


@click.command("storm")
@click.option("--level", metavar="L", help="The party’s level; by default, 1.")
@click.option("--near", metavar="PLACE", help="A place on the fringe; by default, any.")
@click.option("--written", metavar="ID", help="Print a written storm, such as muddy-falls.")
@options.switch("--players", "Only the map, with no key and no secrets.")
@options.seed
@options.rules
@options.document
def command(**flags: Any) -> None:
    """Make a one-page adventure: a chaos storm and its lair.

    For the players’ copy of the map, run the same command with the same seed and --players.

    \b
    Example:  plumton storm --level 2 --near "Muddy Falls"
    """
    from generator.cli.running import choose_seed, make_product

    if not flags["written"]:
        choose_seed(flags)
    make_product("storm", flags)
