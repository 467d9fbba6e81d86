"""`calibrate`: a two-sided page that shows how far a printer's backs drift."""

from typing import Annotated

from generator.core.artifacts import Artifact
from generator.core.flags import Flag
from generator.core.options import USUAL_DPI, Dpi, Options, PaperChoice, ThemeChoice
from generator.core.project import Project
from generator.core.settings import AnyCase
from generator.pdf.duplex import DUPLEX, MOST_OFFSET, Edge, Offset, WrittenOffset
from generator.pdf.geometry import MM
from generator.products.product import Product
from generator.render.renderer import Renderer


class CalibrateOptions(Options):
    paper: PaperChoice
    dpi: Dpi = USUAL_DPI
    theme: ThemeChoice
    backs: Annotated[Edge, AnyCase, Flag("The edge to flip on; by default, long-edge.")] = (
        "long-edge"
    )
    offset: Annotated[
        WrittenOffset, Flag("Try an offset, in mm. It should then read 0.", "RIGHT,DOWN")
    ] = Offset()


def make(project: Project, options: CalibrateOptions, name: str) -> list[Artifact]:
    return [Artifact(name, make_calibration_pdf(Renderer(project, options.theme), options))]


def make_calibration_pdf(renderer: Renderer, options: CalibrateOptions) -> bytes:
    """Draw a cross on a sheet's front, and on its back the scales that say where the cross fell."""
    from generator.pdf.editing import finish_pdf, open_pdf
    from generator.pdf.merging import write_pdf
    from generator.pdf.renderer import PdfRenderer

    layout = PdfRenderer(renderer).lay_out(
        "cards/calibrate.html.j2", options=options, mm=MM, reach=MOST_OFFSET
    )
    return finish_pdf(open_pdf(write_pdf(layout)), "Printer calibration", DUPLEX[options.backs])


def for_players(options: CalibrateOptions) -> CalibrateOptions:
    return options.model_copy(update={"offset": Offset()})


_HELP = """Measure how far your printer's backs drift.

Print the page on both sides, hold it up to a light, and read off the --offset for your cards.
"""

PRODUCT = Product(
    options=CalibrateOptions,
    make=make,
    file_name=lambda options: "calibrate.pdf",
    for_players=for_players,
    help=_HELP,
    examples=("plumton calibrate --paper a4",),
)
