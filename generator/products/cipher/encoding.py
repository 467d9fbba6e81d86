"""Put a message into cipher and read it back. The cipher carries only the letters A to Z."""

import re
import unicodedata
from collections.abc import Callable
from string import ascii_uppercase, punctuation

from generator.core.dice.roller import Roller
from generator.core.problems import Location, Problem, refuse, warn
from generator.render.blocks import BlockContext

# Unicode does not take Ø, Ł or Æ apart, but their names say what they are made of.
_LATIN_NAME = re.compile(
    r"LATIN \w+ (?:LETTER|LIGATURE) (?:DOTLESS |SHARP |OPEN )?([A-Z]{1,2})( WITH .*)?"
)
_SPELT_OUT = {"ß": "ss", "þ": "th", "ð": "d", "ŋ": "ng", "ə": "e"}
_MARKS = punctuation + "‘’“”–—…"
_SILENT_CATEGORIES = ("P", "Z", "M", "Cc", "Cf", "Sk", "Lm")

ALPHABET = ascii_uppercase
# How far each first letter moves the second. The others make their pair padding.
SHIFTS = {
    **{key: -2 * steps for steps, key in enumerate("GHIJKLM", 1)},
    **{key: 2 * steps for steps, key in enumerate("NOPQRST", 1)},
}
PADDING = "".join(letter for letter in ALPHABET if letter not in SHIFTS)
PADDING_CHANCE = 0.2
GROUP = 6  # Even, so that no gap falls inside a pair.
_MOST_SHOWN = 12


def plain_letters(text: str) -> str:
    """Return a text's letters in capitals, without accents."""
    return "".join(map(_fold_letter, text)).upper()


def find_lost_characters(text: str) -> list[str]:
    """List once each character that is dropped and would be missed, such as a digit."""
    return [
        character
        for character in dict.fromkeys(text)
        if not _fold_letter(character)
        and character not in _MARKS
        and not unicodedata.category(character).startswith(_SILENT_CATEGORIES)
    ]


def keep_readable(text: str) -> str:
    """Keep the letters that are carried, and the spaces and stops that make them easy to read."""
    kept = (c if c in _MARKS or c.isspace() else _fold_letter(c) for c in text)
    return " ".join("".join(kept).split())


def _fold_letter(character: str) -> str:
    if unicodedata.category(character) not in ("Lu", "Ll", "Lt"):
        return ""
    letters = "".join(map(_strip_accents, unicodedata.normalize("NFKD", character).lower()))
    return letters if character.islower() else letters.upper()


def _strip_accents(letter: str) -> str:
    if letter in _SPELT_OUT:
        return _SPELT_OUT[letter]
    named = _LATIN_NAME.fullmatch(unicodedata.name(letter, ""))
    return named[1].lower() if named else ""


def encode(text: str, fraction: Callable[[], float]) -> str:
    """Turn letters into pairs.

    `fraction` gives random numbers from 0 up to 1, which choose the pairs, padding and case.
    """

    def pick(letters: str) -> str:
        return letters[int(fraction() * len(letters))]

    written = []
    for letter in plain_letters(text):
        if fraction() < PADDING_CHANCE:
            written += [pick(PADDING), pick(ALPHABET)]
        key = pick("".join(SHIFTS))
        written += [key, _shift_letter(letter, -SHIFTS[key])]
    return "".join(pick(letter + letter.lower()) for letter in written)


def decode(text: str) -> str:
    letters = plain_letters(text)
    if len(letters) % 2:
        raise ValueError(
            f"the last letter, “{letters[-1]}”, has no pair: {len(letters):,} is an odd number"
        )
    return "".join(
        _shift_letter(pair[1], SHIFTS[pair[0]])
        for pair in split_into_groups(letters, 2)
        if pair[0] in SHIFTS
    )


def split_into_groups(letters: str, size: int = GROUP) -> list[str]:
    return [letters[start : start + size] for start in range(0, len(letters), size)]


def _shift_letter(letter: str, places: int) -> str:
    return ALPHABET[(ALPHABET.index(letter) + places) % len(ALPHABET)]


def clean_message(text: str, location: Location) -> str:
    """Return as much of a text as the cipher carries, still spaced and punctuated."""
    if not plain_letters(text):
        raise refuse(location, "there are no letters here", "give some text in the letters A to Z")
    if lost := find_lost_characters(text):
        shown = " ".join(c if c.isprintable() else "?" for c in lost[:_MOST_SHOWN])
        message = f"left out {shown}{' …' if len(lost) > _MOST_SHOWN else ''}"
        warn(Problem(location, message, "the cipher has only A to Z, so write numbers as words"))
    return keep_readable(text)


def encipher(text: str, seed: str, location: Location) -> str:
    # Two messages with one seed would otherwise share their keys and padding.
    roller = Roller(seed, "cipher", plain_letters(text))
    return encode(clean_message(text, location), roller.fraction)


def decipher(text: str, location: Location) -> str:
    try:
        message = decode(clean_message(text, location))
    except ValueError as error:
        raise refuse(location, str(error), "look for a letter missed or added") from None
    if not message:
        warn(Problem(location, "every pair is padding", "check that the first letter is there"))
    return message


def provide_cipher_groups(context: BlockContext, text: str) -> list[str]:
    """Encipher with no seed, since a block must read the same wherever it is shown."""
    return split_into_groups(encipher(text, "", context.location))
