"""`compare`: what differs between rulesets, and what it does to the game."""

from dataclasses import replace
from typing import Any

import click

from generator.core.artifacts import Artifact, format_of, suffix_for
from generator.core.flags import flags_of, out_file
from generator.core.notation import slug
from generator.core.options import options_from_flags
from generator.core.problems import Location, refuse
from generator.core.project import Project, find_project
from generator.game.comparing.options import CompareOptions
from generator.game.loading import load_game, load_monsters
from generator.products.product import Order, Product
from generator.render.renderer import Renderer


def make(project: Project, options: CompareOptions, name: str) -> list[Artifact]:
    from generator.game.comparing.comparison import compare
    from generator.render.comparisons import comparison_text

    project = replace(project, trial=None)  # The trial is only one of the sides.
    game, renderer = load_game(project), Renderer(project, options.theme)
    comparison = compare(project, game, load_monsters(project, game), options)
    if options.format != "pdf":
        return [Artifact(name, comparison_text(renderer, comparison).encode())]
    from generator.pdf.editing import finish_pdf, open_pdf
    from generator.pdf.merging import write_pdf
    from generator.pdf.renderer import PdfRenderer

    layout = PdfRenderer(renderer).lay_out("lab/compare.html.j2", c=comparison)
    with open_pdf(write_pdf(layout)) as pdf:
        return [Artifact(name, finish_pdf(pdf, options.title or " and ".join(comparison.names)))]


def file_name(options: CompareOptions) -> str:
    suffix = ".txt" if options.format == "text" else suffix_for(options.format)
    return slug(" ".join(("compare", *(options.rulesets or [options.rules]))))[:100] + suffix


@click.command("compare")
@click.argument("rulesets", nargs=-1)
@flags_of(CompareOptions)
@out_file
def command(**flags: Any) -> Order | None:
    """Set two to four rulesets side by side, or one beside a change to it.

    The comparison is shown here, unless it is a PDF or is given --out.

    \b
    Examples:  plumton compare lucky7 unlucky13
               plumton compare --set fighting.weapon_damage=1d6 --format pdf
    """
    out = flags["out"]
    flags["format"] = flags["format"] or (format_of(out) or "pdf" if out else "text")
    if out and (flags["format"].lower() == "json" or out.lower().endswith(".json")):
        raise refuse(Location("--out"), "JSON is only shown", "use --format json > FILE")
    if out and out.lower().endswith(".txt"):
        flags["format"] = "text"
    if out or flags["format"].lower() == "pdf":
        return Order("compare", flags)
    del flags["out"]
    project = find_project()
    (shown,) = make(project, options_from_flags(CompareOptions, "compare", flags, project), "")
    click.echo(shown.data.decode(), nl=False)
    return None


PRODUCT = Product(CompareOptions, make, file_name, lambda options: options, command)
