from typing import Any

import click

from generator.cli import options


@click.command("odds")
@click.argument("what", nargs=-1)
@options.rules
@options.method
@click.option("--level", metavar="L", help="For casting: the caster’s level; by default, each.")
@click.option("--score", metavar="N", help="For casting: the caster’s score; by default, 0.")
def command(what: tuple[str, ...], **flags: Any) -> None:
    """Show exact odds.

    WHAT is dice, “checks” (the default), “casting”, or an attribute method.

    \b
    Examples:  plumton odds 6d12kh2
               plumton odds checks --rules unlucky13
               plumton odds quick
               plumton odds casting --level 3 --score +1
    """
    from generator.loading.options import options_from_flags
    from generator.loading.project import find_project
    from generator.markdown.odds import odds_text
    from generator.model.options import OddsOptions

    project = find_project()
    chosen = options_from_flags(OddsOptions, "odds", flags, project)
    click.echo(
        odds_text(project, " ".join(what), chosen, rules_given=bool(flags["rules"])), nl=False
    )
