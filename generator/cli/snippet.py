from pathlib import Path
from typing import Any

import click

from generator.core.flags import flags_of
from generator.core.project import Project
from generator.site.blogger.snippet.fragment import SnippetOptions


@click.command("snippet")
@click.argument("what", nargs=-1, required=True)
@flags_of(SnippetOptions)
@click.option("--out", metavar="FILE", help="Write it to a .html or .txt file instead.")
def command(what: tuple[str, ...], out: str | None = None, **flags: Any) -> None:
    """Print HTML to paste into the HTML view of Blogger’s editor.

    WHAT is a post, by its file name or address, or anything that a post can embed.

    \b
    Examples:  plumton snippet table bad-things
               plumton snippet rule check --rules unlucky13
               plumton snippet monster goblin raider
               plumton snippet character 7
               plumton snippet party friday
               plumton snippet /2022/04/first-landing.html
    """
    from generator.core.options import options_from_flags
    from generator.core.project import find_project
    from generator.game.trials import apply_trial_options
    from generator.products.jobs import site_job
    from generator.site.blogger.snippet.fragment import Snippet
    from generator.site.options import SiteOptions
    from generator.site.posts import Post

    project = find_project()
    chosen = options_from_flags(SnippetOptions, "snippet", flags, project)
    site = site_job(project).options
    assert isinstance(site, SiteOptions)
    snippet = Snippet(apply_trial_options(project, chosen), " ".join(what), chosen, site.base_url)
    if out:
        _write(snippet.html(), Path(out), project)
    else:
        click.echo(snippet.html())
    if isinstance(snippet.subject, Post):  # Blogger has boxes of their own for these.
        facts = snippet.subject.facts
        for label, text in (("Title", facts.title), ("Labels", ", ".join(facts.tags))):
            if text:
                click.echo(f"{label}: {text}", err=True)


def _write(html: str, target: Path, project: Project) -> None:
    from generator.build.output import write_all
    from generator.cli.writing import print_paths
    from generator.core.artifacts import Artifact
    from generator.core.problems import Location, refuse

    if target.suffix.lower() not in (".html", ".htm", ".txt"):
        raise refuse(Location("--out"), "a snippet is HTML", "end the name in .html or .txt")
    print_paths(write_all(target.parent, [Artifact(target.name, f"{html}\n".encode())], project))
