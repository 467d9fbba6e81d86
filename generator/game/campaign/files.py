"""A party's file, in either format. Reading it never writes it."""

from pathlib import Path
from typing import Any

from generator.core.located import Fields
from generator.core.notation import slug
from generator.core.problems import Location, holding_warnings, refuse
from generator.core.project import Project
from generator.core.sync_copies import warn_of_copies_beside
from generator.core.text import read_text, shown
from generator.core.validation import plain_keys, validate
from generator.game.campaign.own_keys import extract_own_keys, list_under, restore_own_keys
from generator.game.campaign.party import MOST_MEMBERS, LogEntry, Party, enrolled
from generator.game.characters.character import SAVED_FORMAT
from generator.game.characters.saving import document_json, facts_of
from generator.game.game import Game
from generator.game.loading import load_game
from generator.game.options import PartyOptions
from generator.game.rosters.completing import complete_roster
from generator.game.rosters.files import MOST_SAVED_BYTES, listed_rows, saved_tree
from generator.game.rosters.json_tree import Unread
from generator.game.rosters.loading import Roster
from generator.game.rosters.own_keys import keys_of, warn_of_own_key


def refuse_other_files(path: Path) -> None:
    if path.suffix.lower() != ".json":
        hint = "name it like friday.json; “party new” makes one from a spreadsheet"
        raise refuse(Location(shown(path)), "a party is kept in a .json file", hint)


def read_party(path: Path, game: Game, project: Project) -> Party:
    refuse_other_files(path)
    warn_of_copies_beside(path)
    return parse_party(read_text(path, MOST_SAVED_BYTES), path, game, project)


def parse_party(text: str, path: Path, game: Game, project: Project) -> Party:
    """Format 1 lacks only ids, present health and the log, and so begins here, unhurt."""
    top = Location(shown(path), 1, 1)
    tree = saved_tree(text, top.file)
    options = usual_options(path, project)
    roster = Roster(game, options, project)
    rows = listed_rows(tree, roster.problems)
    if not rows:
        raise refuse(top, "there are no characters here", "start a party with “party new”")
    refuse_a_crowd(len(rows), top)
    characters = enrolled(complete_roster(game, roster.settled(roster.entries(rows)), options))
    facts = plain_keys(tree) if isinstance(tree, Fields) else Fields()
    document = Unread(text, top).plain()
    own_keys = extract_own_keys(document, characters, game, roster.fact_named)
    saved_log = facts.get("log", ())
    plain_log = list_under("log", document) if saved_log else []
    log = tuple(map(_log_entry, saved_log, plain_log))
    for steps, keys in own_keys.items():
        if steps[:1] == ("log",):  # The roster has warned of the others.
            for key in keys:
                warn_of_own_key(key, keys_of(LogEntry), log[int(steps[1]) - 1].at())
    title, party_id = (str(facts.get(key, "")) for key in ("title", "id"))
    return Party(tuple(characters), title, log, own_keys, party_id, slug(path.stem))


def party_json(party: Party, game: Game) -> str:
    document: dict[str, Any] = {"format": SAVED_FORMAT}
    if party.id:
        document["id"] = party.id
    if party.title:
        document["title"] = party.title
    document["characters"] = list(map(facts_of, party.characters))
    document["log"] = [entry.model_dump(mode="json", exclude_defaults=True) for entry in party.log]
    restore_own_keys(document, party.own_keys, party.characters, game)
    return document_json(document)


def usual_options(path: Path, project: Project) -> PartyOptions:
    """For a row that was added by hand, and leaves something to be rolled."""
    return PartyOptions(rules=project.settings.rules, seed=project.settings.seed, roster=str(path))


def refuse_a_crowd(count: int, location: Location) -> None:
    if count > MOST_MEMBERS:
        message = f"{count:,} characters is over the limit for a party"
        raise refuse(location, message, f"keep {MOST_MEMBERS} at most in one file")


def refuse_a_long_roster(path: Path, project: Project) -> None:
    with holding_warnings():  # Whatever reads it gives them.
        Roster(load_game(project), usual_options(path, project), project).rows(MOST_MEMBERS)


def _log_entry(saved: object, plain: Any) -> LogEntry:
    """Read an entry from its plain JSON, whose types are kept since undo puts the values back."""
    if isinstance(saved, Unread):
        saved.read()  # Finds what could not be printed.
        saved = Fields(plain, saved.location)
    return validate(LogEntry, saved)
