from pathlib import Path
from typing import Any

import click

from generator.core.flags import flags_of, out_folder
from generator.game.changes.options import ChangesOptions


@click.command("changes")
@click.option("--mark", is_flag=True, help="Remember the game as it stands on paper now.")
@flags_of(ChangesOptions)
@out_folder
def command(mark: bool, out: Path | None, **flags: Any) -> None:
    """Say what differs since the mark, and reprint only that.

    It makes a page for the players, and a reprint of the cards, screen panels, book pages and
    sheets under “build:” that have changed.

    \b
    Examples:  plumton changes --mark --roster friday.json
               plumton changes
    """
    from generator.build.changes import find_changes, set_mark
    from generator.build.output import output_folder, write_all
    from generator.cli.writing import print_paths
    from generator.core.options import options_from_flags, warn_of_idle_flags
    from generator.core.problems import Location, refuse
    from generator.core.progress import clear_bar
    from generator.core.project import find_project
    from generator.core.text import shown
    from generator.render.renderer import Renderer

    project = find_project()
    if not Path.cwd().resolve().is_relative_to(project.root):
        message = "there is no project here to keep a mark in"
        raise refuse(Location("plumton changes"), message, "start one with “plumton init”")
    options = options_from_flags(ChangesOptions, "changes", flags, project)
    if mark:
        if options.trial or out:
            at = Location("--set" if options.trial else "--out")
            raise refuse(
                at, "a mark is of the project’s own files, and stays there", "leave it out"
            )
        warn_of_idle_flags(options, ("rules", "paper", "theme"), "the mark goes by the settings")
        path = set_mark(project, options)
        clear_bar()
        click.echo(f"Marked the game as it stands, in {shown(path)}.")
        return
    found = find_changes(project, options)
    written = write_all(out or output_folder(project), found.files, project)
    clear_bar()
    click.echo(Renderer(project).render("changes/report.txt.j2", found=found), nl=False)
    print_paths(written)
