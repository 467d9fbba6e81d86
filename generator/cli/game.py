"""The commands that ask the game a question."""

from typing import Any

import click

from generator.actions import game
from generator.cli.output import print_result
from generator.core.flags import choose_seed, choosing_seed, make_click_options
from generator.core.options import options_from_flags
from generator.core.project import find_project
from generator.game.characters.seeds import choose_party_seed
from generator.game.fights.options import FightOptions
from generator.game.options import OddsOptions, RollOptions, TableOptions


@click.command()
@make_click_options(RollOptions)
def roll(**flags: Any) -> None:
    """Roll characters and show them here.

    \b
    Example:  plumton roll --count 4 --level 2 --seed friday
    """
    choose_party_seed(flags, "roll", RollOptions)
    project = find_project()
    options = options_from_flags(RollOptions, "roll", flags, project)
    print_result(game.roll_characters(project, options))


@click.command()
@click.argument("what", nargs=-1)
@make_click_options(OddsOptions)
def odds(what: tuple[str, ...], **flags: Any) -> None:
    """Show exact odds.

    WHAT is dice (or several to compare), “checks” (the default), “casting”, or an attribute method.

    \b
    Examples:  plumton odds 6d12kh2
               plumton odds checks --rules unlucky13
               plumton odds 1d6 1d8 2d4
               plumton odds quick
               plumton odds casting --level 3 --score +1
    """
    project = find_project()
    options = options_from_flags(OddsOptions, "odds", flags, project)
    print_result(game.work_out_odds(project, " ".join(what), options, bool(flags["rules"])))


@click.command()
@click.argument("foes", nargs=-1, required=True)
@make_click_options(FightOptions)
def fight(**flags: Any) -> None:
    """Play a fight many times by the rules, and say how it goes.

    \b
    Examples:  plumton fight "6 orc warrior" "1 orc chief" --heroes 4 --level 2
               plumton fight "bramble bear" --roster friday.json --show
    """
    choose_seed(flags)
    project = find_project()
    options = options_from_flags(FightOptions, "fight", flags, project)
    print_result(game.play_fights(project, options))


@click.command()
@click.argument("name", nargs=-1)
@make_click_options(TableOptions)
def table(name: tuple[str, ...], **flags: Any) -> None:
    """Roll on a table or, with no NAME, list the tables.

    Each file in content/tables/ is a table, named after the file.

    \b
    Example:  plumton table bad-things --count 3
    """
    project = find_project()
    if not name:
        print_result(game.list_tables(project))
        return
    with choosing_seed(flags):
        options = options_from_flags(TableOptions, "table", flags, project)
        rolls = game.roll_on_table(project, " ".join(name), options)
    print_result(rolls)
