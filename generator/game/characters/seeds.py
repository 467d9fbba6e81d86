"""The seed of a command that takes characters."""

import contextlib
from typing import Any

from generator.core.flags import choose_seed
from generator.core.options import options_from_flags
from generator.core.problems import Location, Problem, ProblemError, collect_warnings, warn
from generator.core.project import find_project
from generator.game.loading import load_game
from generator.game.options import MOST_CHARACTERS, PartyOptions


def choose_party_seed(
    flags: dict[str, Any], command: str, kind: type[PartyOptions], most: int = MOST_CHARACTERS
) -> None:
    """Pick a seed and say which, if none was given and anything is to be rolled.

    `most` is the command's limit, past which a roster is not read.
    """
    if flags["seed"] is not None or flags["code"]:
        return
    if not flags["roster"] or _leaves_gaps(flags, command, kind, most):
        choose_seed(flags)


def warn_of_fresh_rolls(
    flags: dict[str, Any], command: str, kind: type[PartyOptions], most: int = MOST_CHARACTERS
) -> None:
    """Warn that a roster's gaps may be rolled otherwise than on its sheets, which had a seed."""
    if flags["roster"] and flags["seed"] is None and _leaves_gaps(flags, command, kind, most):
        message = "what this roster leaves empty is rolled afresh, and may not match your sheets"
        hint = "give the .json file that was saved beside the sheets, or their --seed"
        warn(Problem(Location("--roster"), message, hint))


def _leaves_gaps(flags: dict[str, Any], command: str, kind: type[PartyOptions], most: int) -> bool:
    from generator.game.rosters.loading import load_roster  # Spares `roll` the readers.

    # The command itself reports whatever is wrong.
    with contextlib.suppress(ProblemError), collect_warnings():
        project = find_project()
        given = {key: flags.get(key) for key in ("roster", "rules", "invent")}
        game = load_game(project)
        entries = load_roster(
            game, options_from_flags(kind, command, given, project), project, most
        )
        return not all(entry.is_whole(game.rulesets[entry.rules]) for entry in entries)
    return False
