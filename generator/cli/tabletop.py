from pathlib import Path
from typing import Any

import click

from generator.core.flags import flags_of, out_folder
from generator.products.night.options import infer_what_is_wanted
from generator.products.tabletop import GUIDE, PRODUCT, TabletopOptions


@click.command("tabletop")
@flags_of(TabletopOptions)
@out_folder
def command(out: Path | None, **flags: Any) -> None:
    """Make a folder for a virtual table, such as Roll20.

    Maps, tokens, handouts, sheets and chat macros, from a kit’s seed and options, an adventure or
    a roster. read-me.txt says what to do with each.

    \b
    Example:  plumton tabletop --seed friday --players 5
              plumton tabletop --adventure dark-of-the-moon --roster party.json
    """
    from generator.build.everything import build_jobs
    from generator.build.output import output_folder
    from generator.cli.writing import print_paths
    from generator.core.options import options_from_flags
    from generator.core.project import find_project
    from generator.game.characters.seeds import warn_of_fresh_rolls
    from generator.products.catalog import Job
    from generator.products.sheets.options import PackOptions

    infer_what_is_wanted(flags)
    warn_of_fresh_rolls(flags, "pack", PackOptions)
    project = find_project()
    chosen = options_from_flags(TabletopOptions, "tabletop", flags, project)
    folder = out or output_folder(project) / PRODUCT.file_name(chosen)
    build_jobs(project, [Job("tabletop", chosen, ".")], folder)
    print_paths([folder / GUIDE])
