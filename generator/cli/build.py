from pathlib import Path
from typing import Any

import click

from generator.core.flags import flags_of, out_folder
from generator.game.options import RulesOptions


@click.command("build")
@flags_of(RulesOptions, "set")
@out_folder
def command(out: Path | None, **flags: Any) -> None:
    """Make everything that content/settings.yaml lists.

    \b
    Example:  plumton build --out tomorrow
    """
    from generator.build.workers import head_start

    click.get_current_context().with_resource(head_start())

    from generator.build.everything import build_everything
    from generator.build.output import output_folder
    from generator.cli.writing import print_paths
    from generator.core.project import find_project

    project = find_project()
    if flags.get("set"):
        from generator.build.everything import build_jobs
        from generator.core.options import options_from_flags
        from generator.products.catalog import with_trial
        from generator.products.jobs import listed_jobs

        trial = options_from_flags(RulesOptions, "build", flags, project)
        jobs = with_trial(listed_jobs(project), trial)
        print_paths(build_jobs(project, jobs, out or output_folder(project) / "trial"))
        return
    print_paths(build_everything(project, out or output_folder(project)))
