"""The look of fronts, backs and name tents. Nothing here knows where they go on the paper.

A template leaves boxes marked `data-stamp` for what is costly to lay out: patterns, drawings and
the fitted text. Each of those is laid out once, and stamped into its boxes.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import cycle
from math import ceil
from typing import Any

from generator.loading.decks import load_decks
from generator.model.base import find
from generator.printing.cards.fitting import TextPage, fit_texts
from generator.printing.cards.headings import Measure
from generator.printing.cards.imposition import Extent, Spot
from generator.printing.cards.plates import Plates, clipped, placed
from generator.printing.cards.shapes import PATTERN_ROW, Shape
from generator.printing.geometry import Rect
from generator.printing.press import Press
from generator.problems import Problems
from generator.rendering.cards import Card
from generator.rendering.decks import DealtDeck
from generator.rendering.renderer import Renderer

_ART_SIDE = 100.0
_PATTERN_WIDTH = 240.0  # Wider than any card.


@dataclass(frozen=True)
class Piece:
    """A card or a tent. Each side is PDF operators, drawn from its bottom left corner."""

    deck: DealtDeck
    front: str
    back: str


@dataclass(frozen=True)
class _Front:
    dealt: DealtDeck
    card: Card
    text: TextPage
    part: int
    parts: int


class Designer:
    def __init__(self, press: Press, plates: Plates, shape: Shape) -> None:
        self._press = press
        self._plates = plates
        self._shape = shape
        self._measure = Measure(press.renderer)
        self._patterns = _choose_patterns(press.renderer)
        self._stamps: dict[tuple[str, str], str] = {}

    def cards(self, decks: Sequence[DealtDeck]) -> list[Piece]:
        dealt = [(deck, card) for deck in decks for card in deck.cards]
        texts = fit_texts(self._press, [card for _, card in dealt], self._shape)
        fronts = [
            _Front(deck, card, text, part, len(pages))
            for (deck, card), pages in zip(dealt, texts, strict=True)
            for part, text in enumerate(pages, 1)
        ]
        page = self._shape.page
        words = [self._plates.add(front.text.layout, front.text.number) for front in fronts]
        drawn = self._draw("fronts", page, fronts=fronts, words=words)
        backs = dict(zip(map(id, decks), self._draw("backs", page, decks=decks), strict=True))
        return [
            Piece(front.dealt, drawing, backs[id(front.dealt)])
            for front, drawing in zip(fronts, drawn, strict=True)
        ]

    def tents(self, decks: Sequence[DealtDeck], face: Extent) -> list[Piece]:
        """The front faces the table, and the back faces the player."""
        seats = [(deck, card.character) for deck in decks for card in deck.cards if card.character]
        sides = self._draw("tents", face, seats=seats) if seats else []
        return [Piece(deck, *sides[2 * n : 2 * n + 2]) for n, (deck, _) in enumerate(seats)]

    def _draw(self, template: str, page: Extent, **values: Any) -> list[str]:
        layout = self._press.lay_out(
            f"cards/{template}.html.j2",
            page=page,
            shape=self._shape,
            measure=self._measure,
            patterns=self._patterns,
            **values,
        )
        marked = [(b.page, b.attributes, b.outer) for b in layout.boxes("data-stamp")]
        self._prepare([(a["data-stamp"], a["data-name"]) for _, a, _ in marked])
        under, over = [""] * layout.page_count, [""] * layout.page_count
        for number, attributes, rect in marked:
            kind, name = attributes["data-stamp"], attributes["data-name"]
            if kind == "text":
                over[number] += placed(name, Spot(rect), page)
            elif kind == "art":
                scale = rect.width / _ART_SIDE
                over[number] += placed(self._stamps[kind, name], Spot(rect), page, scale)
            else:
                under[number] += _tiled(self._stamps[kind, name], rect, page)
        return list(map("".join, zip(under, self._plates.add_all(layout), over, strict=True)))

    def _prepare(self, wanted: list[tuple[str, str]]) -> None:
        new = [key for key in dict.fromkeys(wanted) if key not in self._stamps and key[0] != "text"]
        if new:
            layout = self._press.lay_out(
                "cards/stamps.html.j2",
                stamps=new,
                side=_ART_SIDE,
                width=_PATTERN_WIDTH,
                row=PATTERN_ROW,
            )
            self._stamps |= zip(new, self._plates.add_all(layout), strict=True)


def _tiled(row: str, rect: Rect, page: Extent) -> str:
    """Centred, so that the pattern ends alike on both sides."""
    columns = ceil(rect.width / _PATTERN_WIDTH)
    left = rect.left + (rect.width - columns * _PATTERN_WIDTH) / 2
    cells = (
        Rect(left + x * _PATTERN_WIDTH, rect.top + y * PATTERN_ROW, _PATTERN_WIDTH, PATTERN_ROW)
        for y in range(ceil(round(rect.height / PATTERN_ROW, 2)))
        for x in range(columns)
    )
    return clipped("".join(placed(row, Spot(cell), page) for cell in cells), rect, page)


def _choose_patterns(renderer: Renderer) -> dict[str, str]:
    """By deck. One that names no pattern gets one that no other deck has, printed today or not."""
    template = "cards/patterns.j2"
    tiles = renderer.environment(template).get_template(template).module.tiles  # type: ignore[attr-defined]
    names = {name: name for name in tiles}
    decks = load_decks(renderer.project)
    problems, chosen = Problems(), {}
    for deck in decks.values():
        if deck.pattern:
            with problems.gathering():
                chosen[deck.id] = find(names, deck.pattern, "pattern", deck.at("pattern"))
    problems.raise_if_any()
    spare = cycle(sorted(names, key=lambda name: name in chosen.values()))
    return {name: chosen.get(name) or next(spare) for name in decks}
