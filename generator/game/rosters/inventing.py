"""How much is made up for a character who already exists."""

from typing import Any

from generator.core.dice.roller import Roller
from generator.core.notation import listed
from generator.core.problems import refuse
from generator.game.characters.party import peoples_to_draw
from generator.game.characters.rolling import roll_health
from generator.game.game import Game
from generator.game.options import Invent, PartyOptions
from generator.game.rosters.entry import RosterEntry

_NO_PAST = {"trade": "", "background": ""}
_NO_THINGS: dict[str, Any] = {"gear": (), "spells": (), "silver": 0}


def settled(entry: RosterEntry, game: Game, options: PartyOptions) -> RosterEntry:
    """The row with whatever is not to be rolled filled in."""
    invent = entry.invent or options.invent or "everything"
    if invent == "everything" or entry.code:
        return entry
    peoples = peoples_to_draw(game, options)
    plain: dict[str, Any] = _NO_PAST | {"people": max(peoples, key=peoples.count).id}
    if invent == "nothing":
        if lacking := _lacking(entry, game, options):
            who = entry.name or "this row"
            message = f"nothing is to be invented, but {who} has no {listed(lacking, 'or')}"
            raise refuse(entry.at(), message, "fill that in, or let “invent” be basics")
        character_class, level = (
            game.classes[entry.character_class or ""],
            entry.level or options.level,
        )
        health = roll_health(
            game.rulesets[entry.rules], character_class, 1, entry.attributes, Roller()
        )
        plain |= _NO_THINGS | {"level": level, "hp": health}
    return entry.model_copy(update={k: v for k, v in plain.items() if getattr(entry, k) is None})


def as_a_gm_expects(entry: RosterEntry, game: Game, options: PartyOptions) -> Invent:
    """Someone with a name is real, and one whose numbers are all there is finished."""
    if not entry.name:
        return "everything"
    return "basics" if _lacking(entry, game, options) else "nothing"


def _lacking(entry: RosterEntry, game: Game, options: PartyOptions) -> list[str]:
    """What play needs, and only dice could give."""
    ruleset = game.rulesets[entry.rules]
    known = {*_NO_PAST, *_NO_THINGS, "people", "level"}
    if ruleset.uses_lives or (entry.level or options.level) == 1:
        known.add("hp")
    return [gap for gap in entry.gaps(ruleset) if gap not in known]
