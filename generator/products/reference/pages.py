"""The players' one-page guides, in the largest type that keeps each to its page."""

from functools import cache
from typing import Literal

from generator.core.problems import Location
from generator.game.game import Game
from generator.game.rules.ruleset import Ruleset
from generator.pdf.layout import Layout
from generator.pdf.renderer import PdfRenderer
from generator.products.blocks import make_blocks
from generator.render.blocks import Block, remove_house_marks
from generator.render.fitting import list_type_sizes, shrink_to_fit
from generator.render.themes import PAPER_POINTS

Guide = Literal["rules", "character"]

_LARGEST_TYPE = 11.5
_STEP = 0.25
_GROWTH = 1.6  # Larger type makes lines both taller and more.
_FOOT = 34.0


def lay_out_reference(
    pdf_renderer: PdfRenderer, game: Game, ruleset: Ruleset, guide: Guide, paper: str
) -> Layout:
    """Lay out one guide. What is too long even in the least type runs on to another page."""
    template = f"reference/{guide}.html.j2"
    blocks = make_blocks(pdf_renderer.renderer, game, ruleset)

    def block(words: str) -> Block:
        return remove_house_marks(blocks.get(words, Location(f"templates/{template}")))

    @cache
    def set_in(size: float) -> Layout:
        return pdf_renderer.lay_out(
            template, game=game, ruleset=ruleset, block=block, paper=paper, size=size
        )

    least = pdf_renderer.renderer.theme.least_type
    if least >= _LARGEST_TYPE or set_in(least).page_count > 1:
        return set_in(least)
    # Layout is slow, so start from how much of the page the least type fills.
    filled = set_in(least).boxes("data-end")[0].outer.top / (PAPER_POINTS[paper][1] - _FOOT)
    size = min(_LARGEST_TYPE, least / filled ** (1 / _GROWTH)) // _STEP * _STEP
    sizes = list_type_sizes(max(size, least), least, _STEP)
    return set_in(shrink_to_fit(sizes, lambda size: set_in(size).page_count == 1))
