"""`map`: the coast, on a page of its own."""

from typing import Annotated, Literal

from generator.core.artifacts import Artifact, get_suffix
from generator.core.flags import Flag
from generator.core.options import USUAL_DPI, Dpi, Options, PaperChoice, ThemeChoice
from generator.core.project import Project
from generator.core.settings import AnyCase
from generator.products.product import Product
from generator.render.renderer import Renderer


class MapOptions(Options):
    players: Annotated[bool, Flag("Leave out the places that are marked for the GM.")] = False
    paper: PaperChoice
    theme: ThemeChoice
    dpi: Dpi = USUAL_DPI
    format: Annotated[Literal["pdf", "svg"], AnyCase, Flag("By default, pdf.")] = "pdf"


def make(project: Project, options: MapOptions, name: str) -> list[Artifact]:
    from generator.maps.coast.map import CoastEdition

    renderer = Renderer(project, options.theme)
    chart = CoastEdition(renderer, options.at(), players=options.players)
    if options.format == "svg":
        return [Artifact(name, chart.svg.encode())]
    from generator.pdf.editing import finish_pdf
    from generator.pdf.merging import merge_layout  # A drawing needs no Pango.
    from generator.pdf.renderer import PdfRenderer

    with merge_layout(
        PdfRenderer(renderer).lay_out("maps/coast.html.j2", chart=chart, paper=options.paper)
    ) as pdf:
        return [Artifact(name, finish_pdf(pdf, chart.title))]


def file_name(options: MapOptions) -> str:
    stem = "map-players" if options.players else "map"
    return stem + get_suffix(options.format)


_HELP = """Print the map of the coast, from content/places.yaml."""

PRODUCT = Product(
    options=MapOptions,
    make=make,
    file_name=file_name,
    for_players=lambda options: options.model_copy(update={"players": True}),
    help=_HELP,
    examples=("plumton map --players",),
)
