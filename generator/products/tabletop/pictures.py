"""Maps and tokens at the sizes that Roll20 asks for, and within what a free account may upload.

The figures are from “Best Practices for Files on Roll20”, in its help centre.
"""

import io
from collections.abc import Sequence
from pathlib import PurePosixPath

from markupsafe import Markup
from PIL import Image, ImageOps

from generator.core.artifacts import Artifact, is_picture
from generator.core.options import USUAL_DPI
from generator.core.problems import Location, refuse
from generator.pdf.geometry import INCH
from generator.pdf.merging import write_pdf
from generator.pdf.reading import encode_png, render_page_pictures
from generator.pdf.renderer import PdfRenderer, render_drawing
from generator.products.adventure.maps import GridMap
from generator.products.night.planning import Figure

PIXELS_A_SQUARE = 70
TOKEN_PIXELS = 4 * PIXELS_A_SQUARE  # So that it stays sharp when the table is zoomed in.
MOST_IN_A_FILE, MOST_IN_ALL = 10_000_000, 100_000_000  # Bytes.
MOST_SQUARES = 100 * 100
_EDGE = 20  # Pixels.


def draw_map(pdf_renderer: PdfRenderer, grid: GridMap, location: Location) -> bytes:
    across, down = grid.squares
    if across * down > MOST_SQUARES:
        message = f"a map of {across} by {down} squares is too large for a virtual table"
        raise refuse(location, message, f"keep it to {MOST_SQUARES:,} squares")
    drawing = render_drawing(pdf_renderer, Markup(grid.svg()), (across * INCH, down * INCH))
    return render_page_pictures(drawing, PIXELS_A_SQUARE)[0]


def draw_tokens(pdf_renderer: PdfRenderer, figures: Sequence[Figure]) -> list[bytes]:
    if not figures:
        return []
    layout = pdf_renderer.lay_out("tabletop/tokens.html.j2", figures=figures, side=INCH)
    return render_page_pictures(write_pdf(layout), TOKEN_PIXELS, transparent=True)


def trim_margins(file: Artifact) -> Artifact:
    """Trim the blank paper round a short letter."""
    with Image.open(io.BytesIO(file.data)) as page:
        left, top, right, bottom = ImageOps.invert(page).getbbox() or (0, 0, *page.size)
        inked = ImageOps.expand(page.crop((left, top, right, bottom)), _EDGE, "white")
        return Artifact(file.path, encode_png(inked, USUAL_DPI))


def shrink_for_upload(file: Artifact, location: Location) -> Artifact:
    """Give a PNG that is too large, as of a photograph, fewer colours, or make it a JPEG."""
    if len(file.data) <= MOST_IN_A_FILE or not is_picture(file.path):
        return file
    with Image.open(io.BytesIO(file.data)) as picture:
        smaller = io.BytesIO()
        picture.quantize(method=Image.Quantize.FASTOCTREE).save(smaller, "PNG")
        if smaller.tell() <= MOST_IN_A_FILE:
            return Artifact(file.path, smaller.getvalue())
        for quality in (85, 60, 35):
            smaller = io.BytesIO()
            picture.save(smaller, "JPEG", quality=quality)
            if smaller.tell() <= MOST_IN_A_FILE:
                return Artifact(
                    str(PurePosixPath(file.path).with_suffix(".jpg")), smaller.getvalue()
                )
    message = f"{file.path} cannot be brought under {MOST_IN_A_FILE // 10**6} MB"
    raise refuse(location, message, "use a smaller or plainer picture")
