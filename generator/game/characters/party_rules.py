"""Saved characters and codes bring their own ruleset, which all that is made for them must use."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import islice

from generator.core.problems import Location, ProblemError, holding_warnings, refuse
from generator.core.project import Project
from generator.game.characters.codes import decode_recipe
from generator.game.game import Game
from generator.game.loading import load_game
from generator.game.options import PartyOptions
from generator.game.rules.ruleset import Ruleset


def find_party_rules(project: Project, options: PartyOptions, *, is_asked_for: bool) -> str:
    """Give the ruleset for a roster or a code. A default gives way to it; a request is refused."""
    clash = None
    with suppress(ProblemError), holding_warnings():  # Whatever reads them next reports these.
        game = load_game(project)
        wanted = game.ruleset(options.rules, options.at("rules"))
        played = _rulesets_played(game, options, project)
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


def _rulesets_played(game: Game, options: PartyOptions, project: Project) -> Iterator[Ruleset]:
    if options.code:
        yield decode_recipe(game, options.code, options.at("code")).ruleset
        return
    from generator.game.rosters.loading import RosterReader  # Spares `roll --code` the readers.

    roster = RosterReader(game, options, project)
    yield from roster.rulesets_played(roster.rows())
