from typing import Any

import click

from generator.cli import options


@click.command("roll")
@options.party
@options.choice("--format", "text|markdown|json", "How to print them; by default, text.")
def command(**flags: Any) -> None:
    """Roll characters and show them here.

    \b
    Example:  plumton roll --count 4 --level 2 --seed friday
    """
    from generator.build.party import choose_party
    from generator.cli.party_seed import choose_party_seed
    from generator.loading.game import load_game
    from generator.loading.options import options_from_flags
    from generator.loading.project import find_project
    from generator.markdown.characters import characters_json, characters_markdown, characters_text
    from generator.model.options import RollOptions
    from generator.rendering.renderer import Renderer

    choose_party_seed(flags, "roll", RollOptions)
    project = find_project()
    chosen = options_from_flags(RollOptions, "roll", flags, project)
    party = choose_party(load_game(project), chosen, default_count=1, project=project)
    if chosen.format == "json":
        text = characters_json(profile.character for profile in party)
    elif chosen.format == "markdown":
        text = characters_markdown(Renderer(project), party[0].ruleset, party)
    else:
        text = characters_text(Renderer(project), party)
    click.echo(text, nl=False)
