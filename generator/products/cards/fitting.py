"""Each card's text in the largest type that suits it, running on to more cards if it must."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache, lru_cache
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
from generator.render.fitting import count_lines, shrink_to_fit
from generator.render.html import inner_html, parse_fragment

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
    kind: str
    html: Markup
    step: Step
    may_continue: bool = False
    inset: float = 0
    number: int = 0  # The template numbers its boxes by this.

    @property
    def marked_html(self) -> Markup:
        text = parse_fragment(str(self.html))
        for piece in text.iter("p", "li", "tr", "pre", *(f"h{level}" for level in range(1, 7))):
            piece.set("data-piece", "")
        return inner_html(text)


class _Outcome(NamedTuple):
    pages: list[TextPage]
    spills: bool  # Something is too wide, or cannot be broken.
    fits: bool


def fit_texts(
    pdf_renderer: PdfRenderer, cards: Sequence[Card], shape: Shape
) -> list[list[TextPage]]:
    """Lay out each card's text, and return the pages of each."""
    first_trials = [_make_first_trial(card, shape) for card in cards]
    # Most fit at once. Laid out together, they are shared among the workers that need them.
    _lay_out_trials(pdf_renderer, first_trials, shape)

    @cache
    def measure(trial: _Trial) -> _Outcome:
        (layout,) = _lay_out_trials(pdf_renderer, [trial], shape)
        return _judge_layout(trial, layout, shape)

    def list_trials(trial: _Trial | None) -> Iterator[_Trial]:
        while trial:
            yield trial
            trial = _next_trial(trial, measure(trial), shape)

    problems, fitted = Problems(), []
    for card, first in zip(cards, first_trials, strict=True):
        outcome = measure(shrink_to_fit(list_trials(first), lambda trial: measure(trial).fits))
        if not outcome.fits:
            message = f"“{card.block.title}” cannot be set on {shape.size} cards"
            problems.add(card.location, message, "shorten it, or use a larger size")
        fitted.append(outcome.pages)
    problems.raise_if_any()
    return fitted


def _make_first_trial(card: Card, shape: Shape) -> _Trial:
    html = with_strips(card.block.html)
    inset = shape.inset(card.block.kind) if card.emblem else 0
    return _Trial(card.block.kind, html, _first_step(html, shape, inset), inset=inset)


def _lay_out_trials(
    pdf_renderer: PdfRenderer, trials: Sequence[_Trial], shape: Shape
) -> list[Layout]:
    alone = ({"trials": [trial], "shape": shape} for trial in trials)
    return pdf_renderer.lay_out_each(
        "cards/texts.html.j2", alone, known_by=lambda values: (*values["trials"], shape)
    )


def _judge_layout(trial: _Trial, layout: Layout, shape: Shape) -> _Outcome:
    boxes = layout.boxes("data-card")
    ends = {box.page: box.outer.bottom for box in layout.boxes("data-piece")}
    # Where a text runs on, its box is stretched to the foot of the page.
    heights = [ends.get(box.page, box.outer.bottom) - box.outer.top for box in boxes[:-1]]
    heights.append(boxes[-1].outer.height)
    pages = [TextPage(layout, box.page, height) for box, height in zip(boxes, heights, strict=True)]
    spills = any(box.overflows for box in boxes) or max(heights) > shape.room + 0.5
    is_one_card = len(boxes) == 1 and heights[0] + trial.step.picture <= shape.room + 0.01
    return _Outcome(pages, spills, fits=not spills and (is_one_card or trial.may_continue))


@lru_cache(maxsize=1024)
def _first_step(html: Markup, shape: Shape, inset: float = 0) -> Step:
    """Skip the sizes at which even a low estimate does not fit, since layout is slow."""
    text = parse_fragment(html)
    paragraphs = [len(" ".join(each.text_content().split())) for each in text.iter("p", "pre")]
    rows = len(text.findall(".//tr"))

    def might_fit(step: Step) -> bool:
        letters = shape.text_width / (step.type_size * _NARROW_LETTER)
        lines = rows + sum(count_lines([length], 0, letters) for length in paragraphs)
        picture = inset * _INSET_COST if inset else step.picture
        is_spare = not (inset and step.picture)
        return is_spare and lines * step.type_size * _LOW_LINE + picture <= shape.room

    return shrink_to_fit(shape.steps, might_fit)


def _next_trial(trial: _Trial, outcome: _Outcome, shape: Shape) -> _Trial | None:
    """Choose another size; failing that, more cards; and for too wide a table, no columns."""
    size, spills = trial.step.type_size, outcome.spills
    height = sum(page.height for page in outcome.pages)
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
    plain = without_tables(trial.html)
    if plain != trial.html:
        return _Trial(trial.kind, plain, _first_step(plain, shape))
    return None
