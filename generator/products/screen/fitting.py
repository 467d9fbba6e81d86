"""Finds, by measuring, the frame and the size of type in which each section fits best.

Blocks keep their order, and columns are cut where they come out most even. A block too big for a
column makes its panel use fewer, wider ones. A picture takes a page to itself when the blocks do
not fit below or beside it.
"""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from generator.core.problems import Problems
from generator.core.visibility import for_templates
from generator.pdf.renderer import PdfRenderer
from generator.products.screen.frames import Frame, Frames
from generator.products.screen.packing import Extent, panels_needed
from generator.products.screen.sections import Item, Section

_STEP = 0.5
_MOST_GROWTH = 1.5  # More, and neighbouring panels would not look like a set.
_MOST_GROWTH_BY_PICTURE = 7.0  # Those few lines are read from across the table.
_NARROWEST = 20  # In ems. Larger type than this allows would break most rows of a table.
_ROW = re.compile("<(?:tr|p|li)>")  # What screen.css.j2 pads with --air.


@for_templates
@dataclass(frozen=True)
class Fit:
    section: Section
    frame: Frame
    type_size: float
    extents: tuple[Extent, ...] = ()
    too_wide: tuple[Item, ...] = ()

    @property
    def heights(self) -> list[float]:
        return [extent.height for extent in self.extents]

    @property
    def too_tall(self) -> list[Item]:
        pairs = zip(self.section.items, self.heights, strict=True)
        return [item for item, height in pairs if height > self.frame.body.height]

    @property
    def panels(self) -> int:
        return panels_needed(self.heights, self.frame.body.height, self.frame.across)

    def holds(self, most_panels: int | None) -> bool:
        return not (self.too_wide or self.too_tall) and self.panels <= (most_panels or self.panels)


def fit_sections(
    pdf_renderer: PdfRenderer, sections: Sequence[Section], frames: Frames, least_type: float
) -> list[Fit]:
    """On the fewest panels that the least type allows, in the largest type that adds none."""
    fits = _framed(pdf_renderer, sections, frames, least_type)
    trials = {section: _likely_largest(fit) for section, fit in fits.items()}
    while trials := {s: fit for s, fit in trials.items() if fit.type_size > least_type}:
        for section, fit in _measured(pdf_renderer, trials).items():
            if fit.holds(fits[section].panels):
                fits[section] = fit
                del trials[section]
            else:
                trials[section] = replace(fit, type_size=fit.type_size - _STEP)
    return [fits[section] for section in sections]


def _framed(
    pdf_renderer: PdfRenderer, sections: Sequence[Section], frames: Frames, size: float
) -> dict[Section, Fit]:
    untried = {
        section: [frames.illustrated()] * bool(section.panel.picture and section.items)
        + frames.plain()
        for section in sections
    }
    fits: dict[Section, Fit] = {}
    while trials := {s: Fit(s, left.pop(0), size) for s, left in untried.items() if left}:
        fits |= _measured(pdf_renderer, trials)
        for section in trials:
            if fits[section].holds(1 if fits[section].frame.picture else None):
                del untried[section]
    problems = Problems()
    for section in untried:
        for fault, items in (("wide", fits[section].too_wide), ("tall", fits[section].too_tall)):
            for item in items:
                problems.add(
                    item.entry.at(),
                    f"“{item.block.title}” is too {fault} for this panel, even in {size:g} pt type",
                    "shorten it, take it out, or use a larger panel",
                )
    problems.raise_if_any()
    return fits


def _likely_largest(fit: Fit) -> Fit:
    """Measuring is slow, so start from a guess: blocks grow a little faster than their type."""
    if fit.frame.picture:
        size = fit.type_size + _MOST_GROWTH_BY_PICTURE
    else:
        size = min(
            fit.type_size + _MOST_GROWTH, fit.frame.column_width / _NARROWEST // _STEP * _STEP
        )
    while size > fit.type_size:
        growth = (size / fit.type_size) ** 1.15
        extents = tuple(each._replace(height=each.height * growth) for each in fit.extents)
        if replace(fit, extents=extents).holds(fit.panels):
            break
        size -= _STEP
    return replace(fit, type_size=size)


def _measured(pdf_renderer: PdfRenderer, trials: Mapping[Section, Fit]) -> dict[Section, Fit]:
    alone = (
        {"fits": [replace(fit, section=replace(section, items=(item,)))]}
        for section, fit in trials.items()
        for item in section.items
    )
    layouts = iter(pdf_renderer.lay_out_each("screen/measure.html.j2", alone, "measurements"))
    measured = {}
    for section, fit in trials.items():
        own = {item: next(layouts).boxes("data-measure")[0] for item in section.items}
        measured[section] = replace(
            fit,
            extents=tuple(
                Extent(box.outer.height, len(_ROW.findall(item.block.html)))
                for item, box in own.items()
            ),
            too_wide=tuple(item for item, box in own.items() if box.overflows),
        )
    return measured
