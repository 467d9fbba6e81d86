"""The characters that a command's options ask for."""

from itertools import islice

from generator.loading.project import Project
from generator.model.game import Game
from generator.model.options import MOST_CHARACTERS, PartyOptions
from generator.problems import Problem, refuse, warn
from generator.progress import track
from generator.rolling.code import content_has_changed
from generator.rolling.party import character_from_code, roll_party
from generator.rolling.profile import Profile

_CHOICES = {
    "count": "count",
    "method": "method",
    "character_class": "class",
    "people": "people",
    "level": "level",
}


def choose_party(
    game: Game,
    options: PartyOptions,
    default_count: int,
    project: Project,
    most: int = MOST_CHARACTERS,
) -> list[Profile]:
    """`project` is where a roster's portraits may be, if not beside it. `most` caps its rows."""
    if options.code:
        _refuse_beside("code", options, _CHOICES | {"roster": "roster"})
        return [Profile(game, character_from_code(game, options.code, options.at("code")))]
    if options.roster:
        from generator.loading.rosters.entries import load_roster  # Spares `roll` the readers.
        from generator.rolling.roster import complete_roster

        _refuse_beside("roster", options, {"count": "count"})
        entries = load_roster(game, options, project, most)
        party = [Profile(game, each) for each in complete_roster(game, entries, options)]
        _warn_of_changes(party)
        return party
    count = options.count or default_count
    rolled = track(islice(roll_party(game, options), count), "Rolling", count, quiet_below=1000)
    return [Profile(game, character) for character in rolled]


def _refuse_beside(source: str, options: PartyOptions, choices: dict[str, str]) -> None:
    for field, name in choices.items():
        at = options.at(name)
        # A default in the settings gives way.
        is_beside = at.line == options.at(source).line
        if field in options.model_fields_set and is_beside:
            raise refuse(at, f"the {source} already settles this", "leave one of them out")


def _warn_of_changes(party: list[Profile]) -> None:
    for profile in party:
        saved = profile.character
        if saved.code and content_has_changed(profile.game, profile.ruleset, saved.code):
            message = "the content has changed since these characters were saved"
            warn(Problem(saved.at(), message, "what was rolled is kept, with today’s rules"))
            return
