from typing import Any

import click

from generator.cli import options


@click.command("screen")
@options.rules
@options.choice(
    "--panel",
    "portrait|landscape|mini|WxH",
    "The whole sheet, 4 by 6 inches, or a size like 7x9in or 148x210mm.",
)
@options.choice("--side", "gm|players|both", "Which side of the screen; by default, gm.")
@options.document
def command(**flags: Any) -> None:
    """Make inserts for a GM’s screen, one panel to a page.

    Choose and order what is on them in content/screen.yaml.

    \b
    Example:  plumton screen --panel landscape --side both
    """
    from generator.cli.running import make_product

    make_product("screen", flags)
