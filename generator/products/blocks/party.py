"""The blocks that show a real party: `party friday`, `chronicle friday` and `character from=…`."""

import re
from dataclasses import replace
from datetime import date
from typing import get_args

from generator.core.dates import parse_moment
from generator.core.models import find
from generator.core.problems import refuse
from generator.game.characters.choosing import roll_block_character
from generator.game.characters.profile import Profile
from generator.game.party.files import find_party_file
from generator.game.party.party import find_character
from generator.game.party.public import PrivateField, PublicParty, format_day, load_public_party
from generator.render.blocks import BlockContext

_FROM_A_PARTY = re.compile(r"\b(from|name)=", re.I)
_KEY = re.compile(r"(?:^|\s)(\w+)=")
_PRIVATE: dict[str, PrivateField] = {name: name for name in get_args(PrivateField)}


def provide_party(context: BlockContext) -> PublicParty:
    return context.set_subject(_PartyRequest(context).load_party())


def provide_chronicle(context: BlockContext) -> PublicParty:
    return context.set_subject(_PartyRequest(context).load_chronicle())


def provide_character(context: BlockContext) -> Profile:
    """Load a member of a party or, if the block names none, roll a character."""
    if _FROM_A_PARTY.search(context.name):
        return context.set_subject(_PartyRequest(context).load_member())
    game, ruleset = context.blocks.game, context.blocks.ruleset
    return context.set_subject(roll_block_character(context.name, game, ruleset, context.location))


class _PartyRequest:
    """A block's words. A value runs on to the next key, so a name needs no quotes."""

    def __init__(self, context: BlockContext) -> None:
        self._words = context.name
        self._game = context.blocks.game
        self._project = context.project
        self._at = context.location

    def load_party(self) -> PublicParty:
        return self._load(self._parse_choices("from", "on", "show"))

    def load_chronicle(self) -> PublicParty:
        """Load the party. With `on`, keep only that day's part of its chronicle."""
        choices = self._parse_choices("from", "on")
        party = self._load(choices)
        day = self._parse_day(choices)
        if not day:
            return party
        days = tuple(each for each in party.chronicle if each.iso == day.isoformat())
        if days:
            return replace(party, chronicle=days)
        whole = self._load({"from": choices["from"]}).chronicle
        hint = f"the last entry is on {whole[-1].iso}" if whole else "its log is empty"
        raise refuse(self._at, f"this party did nothing on {format_day(day)}", hint)

    def load_member(self) -> Profile:
        choices = self._parse_choices("name", "from", "on", "show")
        everyone = self._load(choices).everyone
        if not choices.get("name"):
            hint = f"add name={everyone[0].character.name.split()[0]}"
            raise refuse(self._at, "this does not say which of the party", hint)
        found = find_character([p.character for p in everyone], choices["name"], self._at)
        return Profile(self._game, found)

    def _parse_choices(self, *keys: str) -> dict[str, str]:
        """Read the words as values by key. Words with no key are the first key's."""
        plain, *parts = (part.strip(' "“”') for part in _KEY.split(self._words))
        choices = {keys[0]: plain} if plain else {}
        for written, value in zip(parts[::2], parts[1::2], strict=True):
            key = find({key: key for key in keys}, written, "choice", self._at)
            if key in choices:
                raise refuse(self._at, f"“{choices[key]}” and “{value}” are both given", "keep one")
            choices[key] = value
        return choices

    def _load(self, choices: dict[str, str]) -> PublicParty:
        if not choices.get("from"):
            hint = "add the name of its file, such as friday for friday.json"
            raise refuse(self._at, "this does not say which party", hint)
        words = re.findall(r"\w+", choices.get("show", ""))
        shows = [find(_PRIVATE, word, "thing to show", self._at) for word in words]
        path = find_party_file(choices["from"], self._project, self._at)
        return load_public_party(path, self._game, self._project, shows, self._parse_day(choices))

    def _parse_day(self, choices: dict[str, str]) -> date | None:
        try:
            return parse_moment(choices["on"]).date() if "on" in choices else None
        except ValueError as error:
            raise refuse(self._at, str(error)) from None
