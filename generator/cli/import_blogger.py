from pathlib import Path

import click


@click.command("import-blogger")
@click.argument("file", type=click.Path(path_type=Path))
@click.option("--blog", metavar="TITLE", default="", help="Which blog, if a Takeout has several.")
@click.option("--restore", is_flag=True, help="Bring back posts that you have deleted.")
def command(file: Path, blog: str, restore: bool) -> None:
    """Bring a Blogger blog into this project, as Markdown.

    FILE is a Takeout zip or its feed.atom, a classic export, or a saved public feed.
    It is safe to run again: a post that you have edited is never overwritten.

    \b
    Example:  plumton import-blogger takeout.zip
    """
    from generator.core.problems import Location, refuse, warn
    from generator.core.project import find_project
    from generator.core.safe_write import write_files
    from generator.site.blogger.exports import read_export
    from generator.site.blogger.plan import Plan, report

    project = find_project()
    # An installed package's own content is never written to, even from inside it.
    is_installed = project.root.parts[-2:] == ("generator", "bundled")
    if is_installed or not Path.cwd().resolve().is_relative_to(project.root):
        raise refuse(
            Location("plumton import-blogger"),
            "there is no project in or above this folder",
            "start one with “plumton init my-blog”, and run this again inside it",
        )
    plan = Plan(project, read_export(file, blog), restore=restore)
    write_files(plan.files)
    for warning in plan.warnings:
        warn(warning)
    click.echo("\n".join(report(plan, "with --restore")))
