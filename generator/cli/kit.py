from pathlib import Path
from typing import Any

import click

from generator.core.flags import flags_of, out_folder
from generator.products.kit.options import KitOptions


@click.command("kit")
@flags_of(KitOptions)
@out_folder
def command(out: Path | None, **flags: Any) -> None:
    """Make all that one table needs for a game.

    Sheets with two spares, blanks, the party’s cards and name tents, the GM’s summary and
    game-night page, the screen, a storm or your own adventure, paper miniatures and a battle map.
    print-me-first.pdf says how to print the rest.

    \b
    Example:  plumton kit --players 5 --paper a4
              plumton kit --adventure dark-of-the-moon --without screen,cards
    """
    from generator.build.everything import build_jobs
    from generator.build.output import output_folder
    from generator.cli.writing import print_paths
    from generator.core.flags import choose_seed
    from generator.core.options import options_from_flags
    from generator.core.project import find_project
    from generator.products.catalog import Job
    from generator.products.kit import GUIDE, PRODUCT, SHEETS
    from generator.products.sheets.options import PackOptions
    from generator.products.sheets.reprinting import usual_printing

    choose_seed(flags)
    project = find_project()
    chosen = options_from_flags(PRODUCT.options, "kit", flags, project)
    folder = out or output_folder(project) / PRODUCT.file_name(chosen)
    parts = PRODUCT.parts(project, chosen)
    sheets = next((job.options for job in parts if job.out == SHEETS), None)
    printing = usual_printing(project, sheets) if isinstance(sheets, PackOptions) else None
    build_jobs(project, [Job("kit", chosen, ".")], folder)
    if printing:
        printing.note()
    print_paths(folder / name for name in (GUIDE, *(job.out for job in parts)))
