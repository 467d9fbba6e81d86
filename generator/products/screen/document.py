"""The screen as a PDF."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from generator.core.visibility import for_templates
from generator.game.rules.ruleset import Ruleset
from generator.pdf.editing import finish_pdf
from generator.pdf.geometry import MM, Rect
from generator.pdf.merging import merge_layout
from generator.pdf.renderer import PdfRenderer
from generator.products.screen.fitting import Fit, fit_sections
from generator.products.screen.frames import Frame, Frames
from generator.products.screen.options import ScreenOptions
from generator.products.screen.packing import Spacing, pack, spread
from generator.products.screen.pictures import is_bundled, spread_picture
from generator.products.screen.sections import Item, Section
from generator.products.screen.sheet import place_panel
from generator.render.renderer import Renderer

_LEAST_TYPE = 9.0  # A screen is read at arm's length.
_LINE = 6.5 * MM  # Between lines to write on.


@for_templates
@dataclass(frozen=True)
class Column:
    place: Rect
    items: Sequence[Item]
    spacing: Spacing


@for_templates
@dataclass(frozen=True)
class PanelPage:
    section: Section
    frame: Frame
    type_size: float
    columns: Sequence[Column] = ()


def screen_pdf(
    renderer: Renderer, ruleset: Ruleset, sections: Sequence[Section], options: ScreenOptions
) -> bytes:
    sheet = place_panel(options.panel, options.paper, options.at("panel"))
    least_type = max(_LEAST_TYPE, renderer.theme.least_type)
    frames = Frames(sheet.face, least_type)
    pdf_renderer = PdfRenderer(renderer)
    fits = fit_sections(pdf_renderer, [each.parted() for each in sections], frames, least_type)
    pages = [page for fit in fits for page in _pages(fit, frames)]
    layout = pdf_renderer.lay_out(
        "screen/screen.html.j2",
        ruleset=ruleset,
        sheet=sheet,
        foot=frames.foot,
        pages=pages,
        least_type=least_type,
        line=_LINE,
    )
    pictures: dict[tuple[str, str], dict[int, Rect]] = defaultdict(dict)
    for number, page in enumerate(pages):
        if page.frame.picture:
            pictures[page.section.side, page.section.panel.picture][number] = page.frame.picture
    with merge_layout(layout) as pdf:
        for (_, name), places in pictures.items():
            asked = (pages[number].section.panel.crop for number in places)
            crop = next((each for each in asked if each is not None), is_bundled(renderer, name))
            spread_picture(pdf_renderer, pdf, name, places, crop)
        title = f"{renderer.project.settings.title}: screen for {ruleset.name}"
        return finish_pdf(pdf, title, "Simplex")


def _pages(fit: Fit, frames: Frames) -> Iterator[PanelPage]:
    section, frame = fit.section, fit.frame
    if section.panel.picture and not frame.picture:
        yield PanelPage(section, frames.picture_alone(), fit.type_size)
        if not section.items:
            return
    room = frame.body.height
    for panel in pack(fit.heights, room, frame.across):
        columns = [
            Column(
                frame.column(number),
                [section.items[index] for index in held],
                spread([fit.extents[index] for index in held], room, least_filler=3 * _LINE),
            )
            for number, held in enumerate(panel)
        ]
        yield PanelPage(section, frame, fit.type_size, columns)
