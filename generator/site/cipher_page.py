"""The page that puts a reader's words into cipher, and takes them out again."""

from generator.products.cipher.encoding import (
    ALPHABET,
    GROUP,
    PADDING,
    PADDING_CHANCE,
    SHIFTS,
    plain_letters,
)
from generator.site.publisher import Publisher, WebPage

CIPHER = "toys/cipher.html"

_ACCENTED = (*range(0xC0, 0x2B0), *range(0x1E00, 0x1F00))


def publish_cipher(publisher: Publisher) -> None:
    plain = {letter: plain_letters(letter) for letter in map(chr, _ACCENTED)}
    plan = {
        "alphabet": ALPHABET,
        "shifts": SHIFTS,
        "padding": PADDING,
        "paddingChance": PADDING_CHANCE,
        "group": GROUP,
        "plain": {letter: bare for letter, bare in plain.items() if bare},
    }
    page = WebPage(CIPHER, "The cipher", "", "Put a message into cipher, or take it out again.")
    publisher.add_page(page, "cipher", plan=plan)
    publisher.search.add(
        page.title, "Toy", page.address, page.description, topics="encode decode code secret"
    )
