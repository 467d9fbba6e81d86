"""Each card's text in the largest type that suits it, running on to more cards if it must."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import NamedTuple

from markupsafe import Markup

from generator.core.problems import Problems
from generator.core.visibility import for_templates
from generator.pdf.geometry import Rect
from generator.pdf.layout import Layout
from generator.pdf.renderer import PdfRenderer
from generator.products.cards.shapes import Shape, Step
from generator.products.cards.tables import with_strips, without_tables
from generator.products.cards.wording import Card
from generator.render.html import inner_html, parse_fragment
from generator.render.lines import count_lines

# Smaller type makes lines both lower and fewer. Guessing low here would skip a size that fits.
_SHRINKAGE = 1.8
_NARROW_LETTER, _LOW_LINE = 0.38, 1.28  # In ems, with a share of the space between paragraphs.
_INSET_COST = 0.45  # The share of its height that text beside it does not win back.


class TextPage(NamedTuple):
    layout: Layout
    number: int
    height: float

    @property
    def inset(self) -> Rect | None:
        """The place that it leaves for the card's picture."""
        boxes = self.layout.boxes("data-inset")
        return next((box.inner for box in boxes if box.page == self.number), None)


@for_templates
@dataclass(frozen=True)
class _Trial:
    number: int
    kind: str
    html: Markup
    step: Step
    may_continue: bool = False
    inset: float = 0

    @property
    def marked_html(self) -> Markup:
        text = parse_fragment(str(self.html))
        for piece in text.iter("p", "li", "tr", "pre", *(f"h{level}" for level in range(1, 7))):
            piece.set("data-piece", "")
        return inner_html(text)


def fit_texts(
    pdf_renderer: PdfRenderer, cards: Sequence[Card], shape: Shape
) -> list[list[TextPage]]:
    """The pages of each card's text. Only the texts that did not fit are laid out again."""
    trials = [
        _Trial(number, card.block.kind, html, _first_step(html, shape, inset), inset=inset)
        for number, card in enumerate(cards)
        for html in [with_strips(card.block.html)]
        for inset in [shape.inset(card.block.kind) if card.emblem else 0]
    ]
    fitted: list[list[TextPage]] = [[] for _ in cards]
    problems = Problems()
    while trials:
        # Under one number, so that a card is the same wherever it comes in the deck.
        alone = ({"trials": [replace(trial, number=0)], "shape": shape} for trial in trials)
        layouts = pdf_renderer.lay_out_each(
            "cards/texts.html.j2", alone, known_by=lambda values: (*values["trials"], shape)
        )
        tried, trials = trials, []
        for trial, layout in zip(tried, layouts, strict=True):
            boxes, card = layout.boxes("data-card"), cards[trial.number]
            ends = {box.page: box.outer.bottom for box in layout.boxes("data-piece")}
            # Where a text runs on, its box is stretched to the foot of the page.
            heights = [ends.get(box.page, box.outer.bottom) - box.outer.top for box in boxes[:-1]]
            heights.append(boxes[-1].outer.height)
            spills = any(box.overflows for box in boxes) or max(heights) > shape.room + 0.5
            fits = len(boxes) == 1 and heights[0] + trial.step.picture <= shape.room + 0.01
            if not spills and (fits or trial.may_continue):
                fitted[trial.number] = [
                    TextPage(layout, box.page, height)
                    for box, height in zip(boxes, heights, strict=True)
                ]
            elif another := _next_trial(trial, sum(heights), spills, shape):
                trials.append(another)
            else:
                message = f"“{card.block.title}” cannot be set on {shape.size} cards"
                problems.add(card.location, message, "shorten it, or use a larger size")
    problems.raise_if_any()
    return fitted


@lru_cache(maxsize=1024)
def _first_step(html: Markup, shape: Shape, inset: float = 0) -> Step:
    """Layout is slow, so pass over the sizes at which even a low estimate does not fit."""
    text = parse_fragment(html)
    paragraphs = [len(" ".join(each.text_content().split())) for each in text.iter("p", "pre")]
    rows = len(text.findall(".//tr"))

    def might_fit(step: Step) -> bool:
        letters = shape.text_width / (step.type_size * _NARROW_LETTER)
        lines = rows + sum(count_lines([length], 0, letters) for length in paragraphs)
        picture = inset * _INSET_COST if inset else step.picture
        is_spare = not (inset and step.picture)
        return is_spare and lines * step.type_size * _LOW_LINE + picture <= shape.room

    return next(filter(might_fit, shape.steps), shape.steps[-1])


def _next_trial(trial: _Trial, height: float, spills: bool, shape: Shape) -> _Trial | None:
    """Another size; failing that, more cards; and for a table that is too wide, no columns."""
    size = trial.step.type_size
    smaller = [step for step in shape.steps if step.type_size < size]
    if not trial.may_continue:
        later = shape.steps[shape.steps.index(trial.step) + 1 :]
        for step in (step for step in later if step in smaller or not spills):
            if height * (step.type_size / size) ** _SHRINKAGE + step.picture <= shape.room:
                return replace(trial, step=step)
        if smaller or not spills:
            return replace(trial, step=Step(shape.continued_type, 0), may_continue=True)
    if smaller:
        return replace(trial, step=smaller[0])
    if (plain := without_tables(trial.html)) != trial.html:
        return _Trial(trial.number, trial.kind, plain, _first_step(plain, shape))
    return None
