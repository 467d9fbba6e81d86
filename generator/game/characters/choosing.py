"""The characters that a command's options, or a block's words, ask for."""

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import islice

from generator.core.located import Fields, Scalar
from generator.core.models import find
from generator.core.problems import Location, Problem, ProblemError, collect_warnings, refuse, warn
from generator.core.progress import track_progress
from generator.core.project import Project
from generator.core.validation import validate
from generator.game.characters.codes import content_has_changed, decode_recipe
from generator.game.characters.party_rolling import character_from_code, roll_party
from generator.game.characters.profile import Profile
from generator.game.game import Game
from generator.game.loading import load_game
from generator.game.options import MOST_CHARACTERS, PartyOptions
from generator.game.rules.ruleset import Ruleset

_SETTLED_BY_A_CODE = {
    "roster": "roster",
    "count": "count",
    "method": "method",
    "character_class": "class",
    "people": "people",
    "level": "level",
}

_NO_PICTURE = {"portrait": "", "portrait_copy": None}
_CHOICE = re.compile(r"(\w+)=(\S+)")
_CHOICES = {name: name for name in ("seed", "class", "people", "level", "method")}


def choose_party(
    game: Game,
    options: PartyOptions,
    default_count: int,
    project: Project,
    most: int = MOST_CHARACTERS,
) -> list[Profile]:
    """Roll or read the characters that some options ask for.

    `project` is where a roster's portraits may be, if not beside it. `most` caps its rows.
    """
    if options.code:
        _refuse_beside("code", options, _SETTLED_BY_A_CODE)
        return [Profile(game, character_from_code(game, options.code, options.at("code")))]
    if options.roster:
        from generator.game.rosters.completing import complete_roster
        from generator.game.rosters.loading import load_roster  # Spares `roll` the readers.

        _refuse_beside("roster", options, {"count": "count"})
        entries = load_roster(game, options, project, most)
        everyone = complete_roster(game, entries, options)
        if options.anonymous:
            everyone = [each.in_public().model_copy(update=_NO_PICTURE) for each in everyone]
        party = [Profile(game, each) for each in everyone if not each.left]
        if not party:
            hint = "bring someone in with “plumton party add”"
            raise refuse(everyone[0].at("left"), "everyone here has left", hint)
        _warn_of_changes(party)
        return party
    count = options.count or default_count
    rolled = track_progress(
        islice(roll_party(game, options), count), "Rolling", count, quiet_below=1000
    )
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
        if not saved.code or saved.id:  # A party's members have outgrown their codes.
            continue
        if content_has_changed(profile.game, profile.ruleset, saved.code):
            message = "the content has changed since these characters were saved"
            warn(Problem(saved.at(), message, "what was rolled is kept, with today’s rules"))
            return


def roll_block_character(words: str, game: Game, ruleset: Ruleset, location: Location) -> Profile:
    """Roll the first character that `plumton roll` gives for a block's seed and choices."""
    given = {"rules": ruleset.id, "seed": " ".join(_CHOICE.sub("", words).split())}
    for name, value in _CHOICE.findall(words):
        given[find(_CHOICES, name, "choice", location)] = value
    if not given["seed"]:
        raise refuse(location, "this character has no seed", "write it like “character 7”")
    fields = Fields({key: Scalar.at(value, location) for key, value in given.items()}, location)
    return Profile(game, next(roll_party(game, validate(PartyOptions, fields))))


def find_party_rules(project: Project, options: PartyOptions, *, is_asked_for: bool) -> str:
    """Return the ruleset that a roster or a code brings, which all made for them must use.

    A default gives way to it, and a request for another is refused.
    """
    clash = None
    with suppress(ProblemError), collect_warnings():  # Whatever reads them next reports these.
        game = load_game(project)
        wanted = game.ruleset(options.rules, options.at("rules"))
        played = _find_rulesets_in_use(game, options, project)
        if options.roster.lower().endswith(".json") and not is_asked_for:
            played = islice(played, 1)  # The first speaks for all, so a long file is read once.
        if own := find_other_ruleset(wanted, played):
            clash = own, wanted
    if not clash:
        return options.rules
    if is_asked_for:
        raise refuse_clash(*clash, options.at("rules"))
    return clash[0].id


def find_other_ruleset(wanted: Ruleset, played: Iterable[Ruleset]) -> Ruleset | None:
    """Give the first that is played, unless someone plays the one that is wanted."""
    first = None
    for ruleset in played:
        if ruleset.id == wanted.id:
            return None
        first = first or ruleset
    return first


def refuse_clash(own: Ruleset, wanted: Ruleset, location: Location) -> ProblemError:
    message = f"this asks for {wanted.name}, and these characters play {own.name}"
    return refuse(location, message, "leave it out, and their own rules are used")


def _find_rulesets_in_use(game: Game, options: PartyOptions, project: Project) -> Iterator[Ruleset]:
    if options.code:
        yield decode_recipe(game, options.code, options.at("code")).ruleset
        return
    from generator.game.rosters.loading import RosterReader  # Spares `roll --code` the readers.

    roster = RosterReader(game, options, project)
    yield from roster.rulesets_played(roster.rows())
