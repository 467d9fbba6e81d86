"""The blocks that show a real party: `party friday`, `chronicle friday` and `character from=…`."""

import re
from dataclasses import replace
from datetime import date
from typing import get_args

from generator.core.dates import parse_moment
from generator.core.models import find
from generator.core.problems import Location, refuse
from generator.core.project import Project
from generator.game.characters.profile import Profile
from generator.game.game import Game
from generator.game.party.files import find_party_file
from generator.game.party.party import find_character
from generator.game.party.public import PrivateField, PublicParty, format_day, load_public_party

_KEY = re.compile(r"(?:^|\s)(\w+)=")
_PRIVATE: dict[str, PrivateField] = {name: name for name in get_args(PrivateField)}


class CompanyRequest:
    """A block's words. A value runs on to the next key, so a name needs no quotes."""

    def __init__(self, words: str, game: Game, project: Project, location: Location) -> None:
        self._words, self._game, self._project, self._at = words, game, project, location

    def company(self) -> PublicParty:
        return self._company(self._choices("from", "on", "show"))

    def chronicle(self) -> PublicParty:
        """With `on`, only that day's part of it."""
        choices = self._choices("from", "on")
        company = self._company(choices)
        if not (day := self._day(choices)):
            return company
        if days := tuple(each for each in company.chronicle if each.iso == day.isoformat()):
            return replace(company, chronicle=days)
        whole = self._company({"from": choices["from"]}).chronicle
        hint = f"the last entry is on {whole[-1].iso}" if whole else "its log is empty"
        raise refuse(self._at, f"this party did nothing on {format_day(day)}", hint)

    def member(self) -> Profile:
        choices = self._choices("name", "from", "on", "show")
        everyone = self._company(choices).everyone
        if not choices.get("name"):
            hint = f"add name={everyone[0].character.name.split()[0]}"
            raise refuse(self._at, "this does not say which of the party", hint)
        found = find_character([p.character for p in everyone], choices["name"], self._at)
        return Profile(self._game, found)

    def _choices(self, *keys: str) -> dict[str, str]:
        """Words with no key are the first's."""
        plain, *parts = (part.strip(' "“”') for part in _KEY.split(self._words))
        choices = {keys[0]: plain} if plain else {}
        for written, value in zip(parts[::2], parts[1::2], strict=True):
            key = find({key: key for key in keys}, written, "choice", self._at)
            if key in choices:
                raise refuse(self._at, f"“{choices[key]}” and “{value}” are both given", "keep one")
            choices[key] = value
        return choices

    def _company(self, choices: dict[str, str]) -> PublicParty:
        if not choices.get("from"):
            hint = "add the name of its file, such as friday for friday.json"
            raise refuse(self._at, "this does not say which party", hint)
        words = re.findall(r"\w+", choices.get("show", ""))
        shows = [find(_PRIVATE, word, "thing to show", self._at) for word in words]
        path = find_party_file(choices["from"], self._project, self._at)
        return load_public_party(path, self._game, self._project, shows, self._day(choices))

    def _day(self, choices: dict[str, str]) -> date | None:
        try:
            return parse_moment(choices["on"]).date() if "on" in choices else None
        except ValueError as error:
            raise refuse(self._at, str(error)) from None
