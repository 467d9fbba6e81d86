"""`plumton cipher`."""

import sys
from typing import Any

import click

from generator.cli.products import write
from generator.core.flags import choose_seed, make_click_options
from generator.core.problems import Location, refuse
from generator.core.text import decode_text
from generator.products.cipher.encoding import clean_message, decipher, encipher
from generator.products.cipher.handout import CipherOptions, refuse_too_long

_text = click.argument("words", nargs=-1, metavar="[TEXT]")


@click.group()
def cipher() -> None:
    """Write and read secret messages, and print them as props.

    Each command takes its text from the command line or, failing that, from standard input.

    \b
    Example:  plumton cipher handout "Meet at the mill at dawn"
    """


@cipher.command()
@_text
@make_click_options(CipherOptions, "seed")
def encode(words: tuple[str, ...], **flags: Any) -> None:
    """Put a message into cipher.

    \b
    Example:  plumton cipher encode "Meet at dawn" --seed 7
    """

    text, location = _read_text(words)
    choose_seed(flags)
    click.echo(encipher(text, flags["seed"], location))


@cipher.command()
@_text
def decode(words: tuple[str, ...]) -> None:
    """Read a message that is in cipher.

    \b
    Example:  plumton cipher decode "GE HE HF"
    """

    click.echo(decipher(*_read_text(words)))


@cipher.command()
@_text
@make_click_options(CipherOptions)
@click.option(
    "--out", type=click.Path(), metavar="FILE", help="Where to write it; by default, in output/."
)
def handout(words: tuple[str, ...], **flags: Any) -> None:
    """Make a prop for the players, and a page of hints and the key for the GM.

    \b
    Example:  plumton cipher handout "The baron lies" --title "To the miller"
    """

    # Checked here, since the product would blame an option called --text.
    text, location = _read_text(words)
    refuse_too_long(text, location)
    flags["text"] = clean_message(text, location)
    choose_seed(flags)
    write("cipher", flags)


def _read_text(words: tuple[str, ...]) -> tuple[str, Location]:
    """Return the text, and where it came from."""

    argument, piped = Location("plumton cipher"), Location("standard input")
    if words and words != ("-",):
        return " ".join(words), argument
    if not words and sys.stdin.isatty():
        raise refuse(argument, "there is no text", 'give it in quotes, like "Meet at dawn"')
    return decode_text(sys.stdin.buffer.read(), piped.file), piped
