"""`compare`: what differs between rulesets, and what it does to the game."""

from dataclasses import replace

from generator.core.artifacts import Artifact, get_suffix
from generator.core.notation import slug
from generator.core.project import Project
from generator.game.comparing.options import CompareOptions
from generator.game.loading import load_game, load_monsters
from generator.products.product import Product
from generator.render.renderer import Renderer


def make(project: Project, options: CompareOptions, name: str) -> list[Artifact]:
    from generator.game.comparing.comparison import compare
    from generator.products.compare.report import format_comparison

    project = replace(project, trial=None)  # The trial is only one of the sides.
    game, renderer = load_game(project), Renderer(project, options.theme)
    comparison = compare(project, game, load_monsters(project, game), options)
    if options.format != "pdf":
        return [Artifact(name, format_comparison(renderer, comparison).encode())]
    from generator.pdf.editing import finish_pdf, open_pdf
    from generator.pdf.merging import write_pdf
    from generator.pdf.renderer import PdfRenderer

    layout = PdfRenderer(renderer).lay_out("lab/compare.html.j2", c=comparison)
    with open_pdf(write_pdf(layout)) as pdf:
        return [Artifact(name, finish_pdf(pdf, options.title or " and ".join(comparison.names)))]


def file_name(options: CompareOptions) -> str:
    suffix = ".txt" if options.format == "text" else get_suffix(options.format)
    return slug(" ".join(("compare", *(options.rulesets or [options.rules]))))[:100] + suffix


_HELP = """Set two to four rulesets side by side, or one beside a change to it.

The comparison is shown here, unless it is a PDF or is given --out.
"""

PRODUCT = Product(
    options=CompareOptions,
    make=make,
    file_name=file_name,
    for_players=lambda options: options,
    applies_trial=False,
    help=_HELP,
    examples=(
        "plumton compare lucky7 unlucky13",
        "plumton compare --set fighting.weapon_damage=1d6 --format pdf",
    ),
    argument="rulesets",
)
