from pathlib import Path
from typing import Any

import click

from generator.core.flags import flags_of
from generator.core.problems import Location, refuse
from generator.site.options import SiteOptions


@click.command("site")
@flags_of(SiteOptions)
@click.option(
    "--out",
    type=click.Path(path_type=Path),
    metavar="DIR",
    help="Where to write; by default, output/site/, or output/site-gm/ for the GM.",
)
def command(out: Path | None, **flags: Any) -> None:
    """Make the blog and the game’s reference pages as a website.

    Open its index.html in a browser, or publish the folder as it is.

    \b
    Example:  plumton site --base-url https://example.org/blog/
    """
    from generator.build.everything import build_jobs
    from generator.build.output import output_folder
    from generator.cli.writing import print_paths
    from generator.core.options import options_from_flags
    from generator.core.project import find_project
    from generator.products.catalog import Job

    project = find_project()
    chosen = options_from_flags(SiteOptions, "site", flags, project)
    published = output_folder(project) / "site"
    if out and chosen.for_gm and out.resolve().is_relative_to(published.resolve()):
        message = "this is the folder that you publish, and the GM’s edition holds your secrets"
        raise refuse(Location("--out"), message, "leave it out, or name another folder")
    if out:
        (folder,) = build_jobs(project, [Job("site", chosen, ".")], out)
    else:
        # Under the same record as `plumton build`, so that each tidies up after the other.
        job = Job(
            "site", chosen, f"{chosen.folder_name}-trial" if chosen.trial else chosen.folder_name
        )
        (folder,) = build_jobs(project, [job], output_folder(project), scope=f"{job.out}/")
    print_paths([folder / "index.html"])
    if chosen.for_gm:
        click.echo("This edition holds your drafts and secrets. Keep it to yourself.", err=True)
    elif not chosen.base_url:
        click.echo(
            "To publish it, give --base-url: the sitemap and social cards need it.", err=True
        )
