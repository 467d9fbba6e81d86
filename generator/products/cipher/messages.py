"""A user's message into cipher and out of it, with a word about what cannot be carried."""

from generator.core.dice.roller import Roller
from generator.core.problems import Location, Problem, refuse, warn
from generator.products.cipher.letters import lost_characters, plain_letters, readable
from generator.products.cipher.pairs import decode, encode, in_groups
from generator.render.blocks import BlockContext

_MOST_SHOWN = 12


def carried(text: str, location: Location) -> str:
    """As much of a text as the cipher carries, still spaced and punctuated."""
    if not plain_letters(text):
        raise refuse(location, "there are no letters here", "give some text in the letters A to Z")
    if lost := lost_characters(text):
        shown = " ".join(c if c.isprintable() else "?" for c in lost[:_MOST_SHOWN])
        message = f"left out {shown}{' …' if len(lost) > _MOST_SHOWN else ''}"
        warn(Problem(location, message, "the cipher has only A to Z, so write numbers as words"))
    return readable(text)


def encipher(text: str, seed: str, location: Location) -> str:
    # Two messages with one seed would otherwise share their keys and padding.
    roller = Roller(seed, "cipher", plain_letters(text))
    return encode(carried(text, location), roller.fraction)


def decipher(text: str, location: Location) -> str:
    try:
        message = decode(carried(text, location))
    except ValueError as error:
        raise refuse(location, str(error), "look for a letter missed or added") from None
    if not message:
        warn(Problem(location, "every pair is padding", "check that the first letter is there"))
    return message


def provide_cipher_groups(context: BlockContext, text: str) -> list[str]:
    """Encipher with no seed, since a block must read the same wherever it is shown."""
    return in_groups(encipher(text, "", context.location))
