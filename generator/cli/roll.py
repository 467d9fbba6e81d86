from typing import Any

import click

from generator.core.flags import flags_of
from generator.core.progress import clear_bar
from generator.game.options import RollOptions


@click.command("roll")
@flags_of(RollOptions)
def command(**flags: Any) -> None:
    """Roll characters and show them here.

    \b
    Example:  plumton roll --count 4 --level 2 --seed friday
    """
    from generator.core.options import options_from_flags
    from generator.core.project import find_project
    from generator.game.characters.choosing import choose_party
    from generator.game.characters.seeds import choose_party_seed
    from generator.game.loading import load_game
    from generator.game.trials import apply_trial_options
    from generator.render.characters import characters_json, characters_markdown, characters_text
    from generator.render.renderer import Renderer

    choose_party_seed(flags, "roll", RollOptions)
    project = find_project()
    chosen = options_from_flags(RollOptions, "roll", flags, project)
    project = apply_trial_options(project, chosen)
    party = choose_party(load_game(project), chosen, default_count=1, project=project)
    if chosen.format == "json":
        text = characters_json(profile.character for profile in party)
    elif chosen.format == "markdown":
        text = characters_markdown(Renderer(project), party[0].ruleset, party)
    else:
        text = characters_text(Renderer(project), party)
    clear_bar()
    click.echo(text, nl=False)
