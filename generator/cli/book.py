from typing import Any

import click

from generator.cli import options


@click.command("book")
@options.rules
@options.switch("--players", "Leave out all that is marked for the GM.")
@options.switch("--booklet", "Half-size pages, in order to fold and staple.")
@options.seed
@options.document
def command(**flags: Any) -> None:
    """Make the rulebook and gazetteer.

    Its chapters are in content/book/. The worked examples are rolled from the seed in the
    settings, unless you give another.

    \b
    Example:  plumton book --players --booklet --paper a4
    """
    from generator.cli.running import make_product

    make_product("book", flags)
