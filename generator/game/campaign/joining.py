"""Characters who join a party, and those who leave it."""

import secrets
from collections.abc import Sequence
from datetime import date
from itertools import islice

from generator.core.located import Fields
from generator.core.notation import article, listed
from generator.core.problems import refuse
from generator.core.project import Project
from generator.game.campaign.files import refuse_a_crowd
from generator.game.campaign.options import JoinOptions, RetireOptions
from generator.game.campaign.party import LogEntry, Party, Step, enrolled
from generator.game.campaign.paying import sentence
from generator.game.characters.character import Character
from generator.game.characters.party import roll_party
from generator.game.game import Game
from generator.game.rosters.completing import complete_roster
from generator.game.rosters.entry import RosterEntry
from generator.game.rosters.inventing import as_a_gm_expects
from generator.game.rosters.loading import Roster

USUAL_SIZE = 4


def founded(game: Game, options: JoinOptions, project: Project, day: date) -> tuple[Party, Step]:
    if options.roster:
        characters, remarks = _from_roster(game, options, project, ())
    else:
        refuse_a_crowd(count := options.count or USUAL_SIZE, options.at("count"))
        characters, remarks = list(islice(roll_party(game, options), count)), [_seed(options)]
    everyone = tuple(enrolled(characters))
    story = f"{listed(each.name for each in everyone if not each.left) or 'Nobody'} set out."
    entry = LogEntry(date=day, command="new", story=story, joined=tuple(c.id for c in everyone))
    party = Party(everyone, options.title, (entry,), id=secrets.token_hex(4))
    return party, Step(everyone, story, remarks)


def add(party: Party, game: Game, options: JoinOptions, project: Project) -> Step:
    """By default, of a class that the party lacks, and under the rules that it plays by."""
    if options.at("rules").file != "--rules":
        options = options.model_copy(update={"rules": (party.present or party.characters)[0].rules})
    if options.roster:
        characters, remarks = _from_roster(game, options, project, party.characters)
    else:
        rules = game.ruleset(options.rules, options.at("rules")).id
        facts = {"rules": rules, "name": options.name or None, "code": options.code}
        entry = RosterEntry.model_validate(Fields(facts, options.at()))
        entries = Roster(game, options, project).settled([entry])
        characters, remarks = (
            complete_roster(game, entries, options, party.characters),
            [_seed(options)],
        )
    refuse_a_crowd(len(party.characters) + len(characters), options.at())
    characters = [c.model_copy(update={"player": c.player or options.player}) for c in characters]
    characters = enrolled(characters, (each.id for each in party.characters))
    return Step(
        characters, f"{listed(_introduced(each, game) for each in characters)} joined.", remarks
    )


def retire(who: Character, options: RetireOptions) -> Step:
    why = options.why or "Retired"
    return Step([who.model_copy(update={"left": why})], sentence(f"{who.name}: {why}"))


def _from_roster(
    game: Game, options: JoinOptions, project: Project, others: Sequence[Character]
) -> tuple[list[Character], list[str]]:
    if options.count:
        raise refuse(options.at("count"), "the roster already settles this", "leave one out")
    roster = Roster(game, options, project)
    rows = roster.rows()
    refuse_a_crowd(len(rows), options.at("roster"))
    entries = roster.settled(
        [
            each.model_copy(update={"invent": as_a_gm_expects(each, game, options)})
            if not (each.invent or options.invent)
            else each
            for each in roster.entries(rows)
        ]
    )
    characters = complete_roster(game, entries, options, others)
    remarks = [
        f"Rolled for {character.name}: {', '.join(gaps)}."
        for entry, character in zip(entries, characters, strict=True)
        if (gaps := [gap for gap in entry.gaps(game.rulesets[entry.rules]) if gap != "level"])
    ]
    return characters, [*remarks, _seed(options)] if remarks else []


def _introduced(who: Character, game: Game) -> str:
    kind = f"{game.peoples[who.people].adjective} {game.classes[who.character_class].name}".lower()
    return f"{who.name}, {article(kind)} {kind},"


def _seed(options: JoinOptions) -> str:
    return f"Seed: {options.seed}"
