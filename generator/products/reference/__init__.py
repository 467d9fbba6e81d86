"""`reference`: the rules on one page, and making a character on another."""

from typing import Annotated, Literal

from generator.core.artifacts import Artifact
from generator.core.flags import Flag
from generator.core.notation import slug
from generator.core.project import Project
from generator.core.settings import AnyCase
from generator.game.loading import load_game
from generator.game.options import PrintOptions
from generator.products.product import Product
from generator.render.renderer import Renderer


class ReferenceOptions(PrintOptions):
    page: Annotated[
        Literal["rules", "character", "both"],
        AnyCase,
        Flag("How to play, how to make a character, or both (the default)."),
    ] = "both"


def make(project: Project, options: ReferenceOptions, name: str) -> list[Artifact]:
    from generator.pdf.editing import finish_pdf
    from generator.pdf.layout import join_layouts
    from generator.pdf.merging import merge_layout
    from generator.pdf.renderer import PdfRenderer
    from generator.products.reference.pages import Guide, lay_out_reference

    game, pdf_renderer = load_game(project), PdfRenderer(Renderer(project, options.theme))
    ruleset = game.ruleset(options.rules, options.at("rules"))
    guides: list[Guide] = ["rules", "character"] if options.page == "both" else [options.page]
    pages = [
        lay_out_reference(pdf_renderer, game, ruleset, guide, options.paper) for guide in guides
    ]
    with merge_layout(join_layouts(pages)) as pdf:
        return [Artifact(name, finish_pdf(pdf, f"{ruleset.name} reference"))]


def file_name(options: ReferenceOptions) -> str:
    return slug(f"reference {options.rules} {options.page}".removesuffix(" both")) + ".pdf"


_HELP = """Print the rules on one page, and making a character on another."""

PRODUCT = Product(
    options=ReferenceOptions,
    make=make,
    file_name=file_name,
    for_players=lambda options: options,
    help=_HELP,
    examples=("plumton reference --page character",),
)
