"""Facts typed over: at the command line, at the desk, or on a copy that has come back."""

import re
from collections.abc import Sequence
from typing import Any

from generator.core.located import Fields, Scalar
from generator.core.notation import parse_whole, slug
from generator.core.problems import Location, refuse
from generator.game.characters.character import Character, dump_character
from generator.game.characters.fields import FIELDS, MAY_BE_EMPTY, NOT_SETTABLE
from generator.game.game import Game
from generator.game.party.party import PartyChange
from generator.game.rosters.cells import attribute_named, escape_cell, unknown_heading
from generator.game.rosters.completing import whole_character
from generator.game.rosters.loading import RosterReader

_ASSIGNMENT = re.compile(r"([^=]+?) *([-+]?)=(.*)", re.S)


def revise_character(who: Character, cells: Fields, roster: RosterReader) -> Character:
    """Whoever was unhurt stays so when the most that they can have is changed."""
    new = whole_character(roster.revise(who, cells))
    if new.hp_now is None:
        health = min(who.health, new.hp) if who.is_hurt else new.hp
        return new.model_copy(update={"hp_now": health})
    return new


def form_values(who: Character) -> dict[str, Any]:
    """Return the values for a form that types over a character, with each score by itself."""
    values: dict[str, Any] = {}
    for field in FIELDS:
        if field.key == "attributes":
            values |= who.attributes
        elif field.is_on_form:
            value: Any = who.health if field.key == "hp_now" else getattr(who, field.name)
            values[field.key] = list(value) if field.is_list else value
    return values


def set_fields(
    who: Character, assignments: Sequence[str], game: Game, roster: RosterReader, at: Location
) -> PartyChange:
    """`hp_now=7`, or `silver+=5` and `conditions-=poisoned` to add and take away."""
    ruleset, cells = game.rulesets[who.rules], Fields((), at)
    for assignment in assignments:
        if not (found := _ASSIGNMENT.fullmatch(assignment)):
            raise refuse(at, f"“{assignment[:40]}” gives no value", "write it like hp_now=7")
        heading, sign, value = found[1], found[2], found[3].strip()
        attribute = attribute_named(heading, ruleset)
        fact = attribute.key if attribute else roster.field_named(heading)
        if fact in NOT_SETTABLE:
            raise refuse(at, f"“{fact}” cannot be set", "edit the file if you must")
        if not fact:
            hint = unknown_heading(heading, ruleset, game).hint
            raise refuse(at, f"a character has no “{heading}”", hint)
        if fact in cells:
            raise refuse(at, f"“{fact}” is given twice", "keep one")
        if not (value or fact in MAY_BE_EMPTY):
            raise refuse(at, f"“{fact}” cannot be empty", "give it a value")
        text = _add_or_remove(who, fact, sign, value, at) if sign else value
        cells[Scalar.at(fact, at)] = Scalar.at(escape_cell(text) or "none", at)
    new = revise_character(who, cells, roster)
    remarks = ["Only the number has changed. “party level-up” also brings what a level gives."]
    return PartyChange([new], describe_change(who, new), remarks if new.level != who.level else [])


def _add_or_remove(who: Character, fact: str, sign: str, value: str, at: Location) -> str:
    present = (dump_character(who) | who.attributes).get(fact, "")
    if isinstance(present, int):
        try:
            total = present + parse_whole(sign + value)
        except ValueError:
            raise refuse(
                at, f"“{value[:40]}” is not a number", f"write it like {fact}{sign}=3"
            ) from None
        return str(min(max(0, total), who.hp) if fact == "hp_now" else total)
    entries = list(present) if isinstance(present, list) else str(present).splitlines()
    if sign == "+":
        entries.append(value)
    elif slug(value) in map(slug, entries):
        del entries[list(map(slug, entries)).index(slug(value))]
    else:
        raise refuse(at, f"there is no “{value[:40]}” under {fact}", "write it as it stands there")
    return "\n".join(entries)


def describe_change(old: Character, new: Character) -> str:
    if old.left and not new.left:
        return f"{new.name} came back."
    return f"{old.name} became {new.name}." if old.name != new.name else ""
