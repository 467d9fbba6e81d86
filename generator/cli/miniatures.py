from typing import Any

import click

from generator.core.flags import flags_of, out_file
from generator.game.characters.seeds import warn_of_fresh_rolls
from generator.products.miniatures import MiniaturesOptions
from generator.products.night.options import infer_what_is_wanted
from generator.products.product import Order
from generator.products.sheets.options import PackOptions


@click.command("miniatures")
@click.argument("foes", nargs=-1, metavar="[FOES]...")
@flags_of(MiniaturesOptions)
@out_file
def command(**flags: Any) -> Order:
    """Make fold-over paper figures of heroes and foes.

    Give a kit’s seed and options for its party and its storm’s foes; or an adventure, a roster,
    or the foes by name.

    \b
    Example:  plumton miniatures --seed friday --players 5
              plumton miniatures "6 orc warrior" "orc chief"
    """
    infer_what_is_wanted(flags)
    warn_of_fresh_rolls(flags, "pack", PackOptions)
    return Order("miniatures", flags)
