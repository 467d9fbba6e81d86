"""Frames laid out empty, which gives each slot its rectangle and its type."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import Any

from markupsafe import Markup

from generator.core.visibility import for_templates
from generator.pdf.geometry import Rect
from generator.pdf.layout import Pen, TextStyle
from generator.pdf.merging import write_pdf
from generator.pdf.renderer import PdfRenderer
from generator.products.sheets.forms.paragraphs import STYLED_TAGS
from generator.products.sheets.forms.slots import Form
from generator.products.sheets.forms.tracks import split_into_layers
from generator.render.fonts import Face
from generator.render.themes import Theme, parse_colour

PICTURE_SIDE = 100.0  # Pictures are laid out this size, then scaled to their slots.


@for_templates
@dataclass(frozen=True, eq=False)
class Slot:
    name: str
    rect: Rect
    style: TextStyle
    title: str
    ruled: bool
    fixed: bool
    pens: dict[str, Pen] = field(default_factory=dict)  # By tag, and for plain text under "".

    def pen(self, tags: Sequence[str]) -> Pen:
        """Return the pen inside these tags. Each changes what it would change alone."""
        pen = plain = self.pens[""]
        for own in map(self.pens.__getitem__, tags):
            face = Face(*_apply_changes(pen.face, plain.face, own.face))
            pen = Pen(*_apply_changes(pen, plain, own))._replace(face=face)
        return pen


def _apply_changes(so_far: Iterable[Any], plain: Iterable[Any], own: Iterable[Any]) -> list[Any]:
    return [a if c == b else c for a, b, c in zip(so_far, plain, own, strict=True)]


@for_templates
@dataclass
class FramePage:
    numbers: list[int]  # Its layers, in the PDF of all frames.
    slots: list[Slot] = field(default_factory=list)
    pictures: dict[str, Rect] = field(default_factory=dict)


@dataclass(frozen=True)
class Frames:
    pdf: bytes
    pages: dict[str, list[FramePage]]  # By frame.
    picture_pages: dict[str, int]  # By picture.


def lay_out_frames(
    pdf_renderer: PdfRenderer, forms: Sequence[Form], size: tuple[float, float], **values: object
) -> Frames:
    layers_of = split_into_layers(list(dict.fromkeys(form.frame for form in forms)))
    layers = list(dict.fromkeys(layer for each in layers_of.values() for layer in each))
    shown = (html for f in forms for name, html in f.pictures.items() if name not in f.busts)
    pictures = list(dict.fromkeys(filter(None, shown)))
    is_restyled = (
        pdf_renderer.renderer.has_own_templates
    )  # Specimens take time, and ours are known.
    layout = pdf_renderer.lay_out(
        "sheet/frames.html.j2",
        frames=(Markup(_add_specimens(layer) if is_restyled else layer) for layer in layers),
        pictures=map(Markup, pictures),
        size=size,
        picture_side=PICTURE_SIDE,
        **values,
    )
    pages = [FramePage([number]) for number in range(layout.page_count)]
    specimens: dict[tuple[int, str], dict[str, Pen]] = {}
    for box in layout.boxes("data-specimen"):
        pens = specimens.setdefault((box.page, box.attributes["data-of"]), {})
        pens[box.attributes["data-specimen"]] = box.pen
    for box in layout.boxes("data-slot"):
        classes = box.attributes["class"].split()
        name, title = box.attributes["data-slot"], box.attributes["data-title"]
        pens = _make_default_pens(box.pen, pdf_renderer.renderer.theme) | specimens.get(
            (box.page, name), {}
        )
        slot = Slot(
            name, box.inner, box.text_style, title, "ruled" in classes, "fixed" in classes, pens
        )
        pages[box.page].slots.append(slot)
    for box in layout.boxes("data-picture"):
        pages[box.page].pictures[box.attributes["data-picture"]] = box.inner
    by_layer: dict[str, list[FramePage]] = {layer: [] for layer in layers}
    for box in layout.boxes("data-frame"):
        by_layer[layers[int(box.attributes["data-frame"])]].append(pages[box.page])
    by_frame = {
        frame: list(map(_overlay_pages, zip(*map(by_layer.__getitem__, own), strict=True)))
        for frame, own in layers_of.items()
    }
    first_picture = layout.page_count - len(pictures)
    return Frames(
        write_pdf(layout), by_frame, {html: n for n, html in enumerate(pictures, first_picture)}
    )


def _overlay_pages(layers: Sequence[FramePage]) -> FramePage:
    return FramePage(
        [number for layer in layers for number in layer.numbers],
        [slot for layer in layers for slot in layer.slots],
        {name: rect for layer in layers for name, rect in layer.pictures.items()},
    )


def _add_specimens(frame: str) -> str:
    """Give each slot an empty paragraph and one of each tag, to learn how they are styled."""
    tags = "".join(f'<{tag} data-specimen="{tag}" data-of="\\1"></{tag}>' for tag in STYLED_TAGS)
    hidden = 'style="visibility:hidden;position:absolute"'
    filled = rf'data-slot="\1"><p data-specimen="" data-of="\1" {hidden}>{tags}</p></div>'
    return re.sub('data-slot="([^"]+)"></div>', filled, frame)


def _make_default_pens(plain: Pen, theme: Theme) -> dict[str, Pen]:
    bold = plain._replace(face=plain.face._replace(bold=True))
    italic = plain._replace(face=plain.face._replace(italic=True))
    strong = bold._replace(colour=parse_colour(theme.accent), is_accent=True)
    return {"": plain, "b": bold, "strong": strong, "i": italic, "em": italic}
