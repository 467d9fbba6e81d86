import click

from generator.core.progress import clear_bar


@click.command("check")
def command() -> None:
    """Find every mistake in your content and templates, and write nothing.

    It reads every file, then lays out what “plumton build” makes to see that it fits.
    Each line gives the file, line and column, what is wrong, and how to mend it.

    \b
    Example:  plumton check
    """
    from generator.build.checks import check_project
    from generator.build.output import output_folder
    from generator.core.notation import counted
    from generator.core.project import BUNDLED, find_project

    project = find_project()
    findings = check_project(project, output_folder(project))
    clear_bar()
    for label, found in (("warning: ", findings.warnings), ("", findings.problems)):
        for each in found:
            at, advice = each.location, " ".join(each.advice.split())
            click.echo(f"{at.file}:{at.line}:{at.column}: {label}{advice}", err=True)
    if findings.problems:
        rest = "" if findings.measured else " What will fit is checked once the game can be read."
        click.echo(f"Found {counted(len(findings.problems), 'problem')}.{rest}")
        raise SystemExit(1)
    where = " in the bundled content" if project.root == BUNDLED else ""
    warnings = f", but see {counted(len(findings.warnings), 'warning')}" * bool(findings.warnings)
    click.echo(f"No problems found{where}{warnings}.")
