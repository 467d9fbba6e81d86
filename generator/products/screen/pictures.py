"""A picture spread across the panels that share it. It is drawn once, and each shows its part."""

from collections.abc import Mapping
from pathlib import PurePath

from pikepdf import Name, Pdf

from generator.pdf.editing import copy_as_stamps
from generator.pdf.geometry import Rect
from generator.pdf.merging import write_pdf
from generator.pdf.renderer import PdfRenderer
from generator.render.renderer import Renderer

_BLEED = 0.012  # Of its width, lost on every side: a drawing's own border would show in part.
_CROP_ABOVE = 0.6  # Of what cannot be shown, this share is sky.


def window(picture: Rect, part: int, parts: int, shape: float) -> Rect:
    """The largest piece of one upright slice of a picture that is `shape` times as wide as tall."""
    bleed = min(picture.width * _BLEED, picture.height / 4)
    across, down = (picture.width - 2 * bleed) / parts, picture.height - 2 * bleed
    width = min(across, down * shape)
    height = width / shape
    left = picture.left + bleed + part * across + (across - width) / 2
    return Rect(left, picture.top + bleed + (down - height) * _CROP_ABOVE, width, height)


def whole_window(picture: Rect, part: int, parts: int, shape: float) -> Rect:
    """One of a row of windows of this shape, which together show all of the picture."""
    width = max(picture.width / parts, picture.height * shape)
    left = picture.left + (picture.width - parts * width) / 2 + part * width
    return Rect(left, picture.top + (picture.height - width / shape) / 2, width, width / shape)


def spread_picture(
    pdf_renderer: PdfRenderer, pdf: Pdf, name: str, places: Mapping[int, Rect], crop: bool = True
) -> None:
    """`places` says, by page, where a part goes. It lies under what is there already."""
    layout = pdf_renderer.lay_out("screen/picture.html.j2", picture=name)
    picture = layout.boxes("data-picture")[0].outer
    stamp = copy_as_stamps(write_pdf(layout), pdf)[0]
    label = f"/Picture{min(places)}"
    choose = window if crop else whole_window
    for part, (number, place) in enumerate(places.items()):
        page = pdf.pages[number]
        shown = choose(picture, part, len(places), place.width / place.height)
        scale = place.width / shown.width
        # A PDF measures up from the foot of the page.
        foot = float(page.mediabox[3]) - place.bottom
        x = place.left - shown.left * scale
        y = foot - (float(stamp.BBox[3]) - shown.bottom) * scale
        page.add_resource(stamp, Name.XObject, Name(label))
        clip = f"{place.left:.2f} {foot:.2f} {place.width:.2f} {place.height:.2f} re W n"
        drawing = f"q {clip} {scale:.5f} 0 0 {scale:.5f} {x:.2f} {y:.2f} cm {label} Do Q\n"
        page.contents_add(drawing.encode(), prepend=True)


def is_bundled(renderer: Renderer, name: str) -> bool:
    return not PurePath(name).suffix and not renderer.is_replaced(f"art/{name}.svg")
