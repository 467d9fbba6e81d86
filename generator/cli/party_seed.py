"""The seed of a command that takes characters."""

import contextlib
from typing import Any

from generator.cli.running import choose_seed
from generator.loading.game import load_game
from generator.loading.options import from_flags
from generator.loading.project import find_project
from generator.loading.roster import load_roster
from generator.loading.validation import validate
from generator.model.options import PartyOptions
from generator.problems import ProblemError, holding_warnings


def choose_party_seed(flags: dict[str, Any]) -> None:
    """If no seed was given and anything is to be rolled, pick one and say which."""
    if flags.get("seed") is None and not flags.get("code") and _rolls_anything(flags):
        choose_seed(flags)


def _rolls_anything(flags: dict[str, Any]) -> bool:
    if not flags.get("roster"):
        return True
    # The command itself reports whatever is wrong.
    with contextlib.suppress(ProblemError), holding_warnings():
        project = find_project()
        rules = flags.get("rules") or project.settings.rules
        given = from_flags("roll", {"roster": flags["roster"], "rules": rules, "seed": "none"})
        game = load_game(project)
        entries = load_roster(game, validate(PartyOptions, given), project)
        return not all(entry.is_whole(game.rulesets[entry.rules]) for entry in entries)
    return False
