import sys
from typing import Any

import click

from generator.cli import options
from generator.problems import Location, refuse

_text = click.argument("words", nargs=-1, metavar="[TEXT]")


@click.group("cipher")
def command() -> None:
    """Write and read secret messages, and print them as props.

    Each command takes its text from the command line or, failing that, from standard input.

    \b
    Example:  plumton cipher handout "Meet at the mill at dawn"
    """


@command.command()
@_text
@options.seed
def encode(words: tuple[str, ...], **flags: Any) -> None:
    """Put a message into cipher.

    \b
    Example:  plumton cipher encode "Meet at dawn" --seed 7
    """
    from generator.cli.running import choose_seed
    from generator.rolling.cipher import encipher

    text, location = _read(words)
    choose_seed(flags)
    click.echo(encipher(text, flags["seed"], location))


@command.command()
@_text
def decode(words: tuple[str, ...]) -> None:
    """Read a message that is in cipher.

    \b
    Example:  plumton cipher decode "GE HE HF"
    """
    from generator.rolling.cipher import decipher

    click.echo(decipher(*_read(words)))


@command.command()
@_text
@click.option("--title", metavar="WORDS", help="A heading for the prop, which anyone can read.")
@options.switch("--players", "Leave out the GM’s page of hints, key and answer.")
@options.seed
@options.document
def handout(words: tuple[str, ...], **flags: Any) -> None:
    """Make a prop for the players, and a page of hints and the key for the GM.

    \b
    Example:  plumton cipher handout "The baron lies" --title "To the miller"
    """
    from generator.cli.running import choose_seed, make_product
    from generator.rolling.cipher import carried
    from generator.rolling.handout import refuse_too_long

    # Checked here, since the product would blame an option called --text.
    text, location = _read(words)
    refuse_too_long(text, location)
    flags["text"] = carried(text, location)
    choose_seed(flags)
    make_product("cipher", flags)


def _read(words: tuple[str, ...]) -> tuple[str, Location]:
    """The text, and where it came from."""
    from generator.loading.text import decode_text

    argument, piped = Location("plumton cipher"), Location("standard input")
    if words and words != ("-",):
        return " ".join(words), argument
    if not words and sys.stdin.isatty():
        raise refuse(argument, "there is no text", 'give it in quotes, like "Meet at dawn"')
    return decode_text(sys.stdin.buffer.read(), piped.file), piped
