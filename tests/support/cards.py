"""Cutting a finished PDF into cards, along the guides that are printed on it."""

import io
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

import pikepdf

from tests.support.pdfs import pages, squeezed

SIZES = {"poker": (180, 252), "tarot": (198, 342), "index": (216, 360)}


def pages_without_art(path):
    """Reading drawings takes far longer than reading words."""
    with pikepdf.open(path) as pdf:
        for page in pdf.pages:
            for _, stamp in page.Resources.XObject.items():
                if b"BT" not in stamp.read_bytes():
                    stamp.write(b"")
        pdf.save(data := io.BytesIO())
    return pages(data.getvalue())


def guides(page, dashed=False):
    """The grey lines, as where they cross the page and where they go down it."""
    lines = [
        line
        for line in page.lines
        if line["stroking_color"] in (0.5, (0.5,)) and bool(line["dash"][0]) == dashed
    ]
    return [g for g in lines if g["width"] < 0.01], [g for g in lines if g["height"] < 0.01]


@dataclass
class Cut:
    """One piece of a page."""

    page: object
    box: tuple[float, float, float, float]  # Left, top, right, bottom.

    @cached_property
    def letters(self):
        left, top, right, bottom = self.box
        return [
            c
            for c in self.page.chars
            if c["text"].strip()
            and left < (c["x0"] + c["x1"]) / 2 < right
            and top < (c["top"] + c["bottom"]) / 2 < bottom
        ]

    @property
    def text(self):
        return squeezed("".join(c["text"] for c in self.letters))

    @property
    def up(self):
        """Which way the tops of its letters point: rightwards, and up the page."""
        (direction,) = {
            tuple((v > 0) - (v < 0) for v in (round(n, 3) for n in c["matrix"][2:4]))
            for c in self.letters
        }
        return direction

    def upright(self, letter):
        """A letter's left, top, right and bottom on the card, as the card is read."""
        left, top, right, _ = self.box
        if letter["upright"]:
            return (
                letter["x0"] - left,
                letter["top"] - top,
                letter["x1"] - left,
                letter["bottom"] - top,
            )
        return (
            letter["top"] - top,
            right - letter["x1"],
            letter["bottom"] - top,
            right - letter["x0"],
        )


def cut_up(page):
    """The printed pieces, in the order that they were drawn."""
    upright, level = guides(page)
    pieces = [
        Cut(page, (left, top, right, bottom))
        for top, bottom in pairwise(sorted(line["top"] for line in level))
        for left, right in pairwise(sorted(line["x0"] for line in upright))
    ]
    return sorted((p for p in pieces if p.letters), key=lambda p: page.chars.index(p.letters[0]))


def assert_inside(card, size, least_type=8):
    """No letter within 1/8 in of the cut, or in the band or the gap above the foot."""
    width, height = SIZES[size]
    heading, foot = 8 + width / 6, height - 8 - least_type - 6
    for letter in card.letters:
        left, top, right, bottom = card.upright(letter)
        assert 9 <= left < right <= width - 9 and 8 <= top < bottom <= height - 8, card.text
        for boundary in (heading, foot + 1):
            assert not top + 3 < boundary < bottom - 3, (letter["text"], card.text)


def one_card_decks(content, count):
    """Deck n is called BackN, and holds one card called FrontN."""
    decks = (f"- {{name: Back{n}, cards: [{{title: Front{n}, text: Hi}}]}}\n" for n in range(count))
    content.write("decks.yaml", "".join(decks))
