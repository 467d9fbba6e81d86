from typing import Any

import click

from generator.cli import options


@click.command("cards")
@click.argument("decks", nargs=-1, metavar="[DECK]...")
@options.choice(
    "--size",
    "poker|tarot|index",
    "By default, poker; index for large type and for ready-cut cards.",
)
@options.choice(
    "--backs",
    "none|long-edge|short-edge|fold",
    "No backs (the default), two-sided with the paper flipped on that edge, or folded and glued.",
)
@click.option(
    "--offset", metavar="RIGHT,DOWN", help="Move the backs, in mm. plumton calibrate finds it."
)
@options.switch("--one-per-page", "Pages the size of a card, for ready-cut index cards.")
@options.switch("--bleed", "One card to a page with 1/8 in to trim off, for a print shop.")
@options.switch("--players", "Leave out what is for the GM alone.")
@options.switch("--party-only", "As with --roster, but for the party that --seed rolls.")
@options.party
@options.document
def command(**flags: Any) -> None:
    """Make reference cards and name tents.

    The decks are in content/decks.yaml: rules, spells, gear, monsters, setting and party.
    Name none to print them all. With --roster, print just that party's cards, spells and gear.

    \b
    Example:  plumton cards rules spells --backs long-edge
    """
    from generator.cli.party_seed import warn_of_fresh_rolls
    from generator.cli.running import make_product
    from generator.model.card_options import CardsOptions

    warn_of_fresh_rolls(flags, "cards", CardsOptions)
    make_product("cards", flags)
