from typing import Any

import click

from generator.core.flags import choose_seed, flags_of, out_file
from generator.products.battle_map import BattleMapOptions
from generator.products.product import Order


@click.command("battle-map")
@flags_of(BattleMapOptions)
@out_file
def command(**flags: Any) -> Order:
    """Print the players’ map at one inch to the square, over several sheets.

    Give an adventure, or the seed and options of a kit or a storm.

    \b
    Example:  plumton battle-map --written muddy-falls --area 3
    """
    if not (flags["adventure"] or flags["written"]):
        choose_seed(flags)
    return Order("battle-map", flags)
