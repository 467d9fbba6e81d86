from typing import Any

import click

from generator.cli import options


@click.command("pack")
@options.party
@options.paper
@options.theme
@options.choice("--layout", "full|half|quarter", "One, two or four sheets to a page.")
@options.switch("--blank", "Empty sheets, to fill in by hand.")
@options.switch("--fillable", "Sheets that can be typed in.")
@options.switch("--summary", "Add the GM’s overview of the party.")
@options.choice("--format", "pdf|html|markdown", "By default, pdf.")
@options.out_file
def command(**flags: Any) -> None:
    """Make a pack of pre-rolled character sheets.

    The characters are saved as JSON beside it, and --roster prints them again.

    \b
    Example:  plumton pack --count 5 --paper a4 --summary
    """
    from generator.cli.party_seed import choose_party_seed
    from generator.cli.running import make_product
    from generator.model.options import PackOptions

    if not flags["blank"]:
        choose_party_seed(flags, "pack", PackOptions)
    make_product("pack", flags)
