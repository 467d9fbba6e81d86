from pathlib import Path
from typing import Any

import click

from generator.cli import options


@click.command("table")
@click.argument("name", nargs=-1)
@click.option("--count", metavar="N", help="How many times to roll; by default, once.")
@options.seed
@options.rules
def command(name: tuple[str, ...], **flags: Any) -> None:
    """Roll on a table or, with no NAME, list the tables.

    Each file in content/tables/ is a table, named after the file.

    \b
    Example:  plumton table bad-things --count 3
    """
    from generator.cli.running import choose_seed
    from generator.loading.game import load_game
    from generator.loading.options import options_from_flags
    from generator.loading.project import find_project
    from generator.loading.tables.files import TABLE_SUFFIXES
    from generator.markdown.tables import table_list, table_results
    from generator.model.base import find
    from generator.model.options import TableOptions
    from generator.problems import Location

    project = find_project()
    game = load_game(project)
    if not name:
        click.echo("\n".join(table_list(game)))
        return
    wanted = " ".join(name)
    if Path(wanted).suffix.lower() in TABLE_SUFFIXES:
        wanted = Path(wanted).stem
    table = find(game.tables, wanted, "table", Location("plumton table"))
    choose_seed(flags)
    chosen = options_from_flags(TableOptions, "table", flags, project)
    click.echo("\n".join(table_results(game, table, chosen)))
