"""The characters of a pack, of whom one can be rolled again or given a portrait."""

from dataclasses import dataclass
from itertools import islice
from typing import Self

from generator.core.located import Fields
from generator.core.problems import Location
from generator.game.characters.character import dump_characters
from generator.game.characters.choosing import choose_party
from generator.game.characters.party_rolling import roll_party
from generator.game.characters.profile import Profile
from generator.game.loading import load_game
from generator.game.options import DEFAULT_COUNT
from generator.game.rosters.portraits import Portraits
from generator.game.trials import apply_trial_options
from generator.products.sheets.options import PackOptions
from generator.web.desk.forms.building import Posted
from generator.web.desk.state import Desk

_MOST = 40  # A larger pack is not gone through one by one.
_PORTRAIT = "portrait-"


@dataclass(frozen=True)
class Cast:
    again: list[int]  # Whose place each further roll has taken, in turn.
    portraits: dict[int, str]

    @classmethod
    def posted(cls, posted: Posted) -> Self:
        action, _, whom = posted.get("do", "").partition(" ")
        if action == "reseed":
            return cls([], {})
        turns = [*posted.get("again", "").split(), *[whom] * (action == "again")]
        names = {place: posted.get(f"{_PORTRAIT}{place}") for place in range(_MOST)}
        return cls(
            [int(each) for each in turns[:1000] if each.isdecimal() and len(each) < 3],
            {place: name for place, name in names.items() if name},
        )

    def hidden(self) -> dict[str, str]:
        portraits = {f"{_PORTRAIT}{place}": name for place, name in self.portraits.items()}
        return portraits | ({"again": " ".join(map(str, self.again))} if self.again else {})

    def applied(self, desk: Desk, options: PackOptions) -> tuple[list[Profile], PackOptions]:
        """The characters, and options that print them. A saved party is changed under Party."""
        if (options.count or 0) > _MOST or options.roster.lower().endswith(".json"):
            return [], options
        project = apply_trial_options(desk.project, options)
        game = load_game(project)
        characters = [
            each.character for each in choose_party(game, options, DEFAULT_COUNT, project)
        ]
        if len(characters) > _MOST:
            return [], options
        usual = list(characters)
        if not (options.roster or options.code):
            further = islice(roll_party(game, options), len(characters), None)
            for place, character in zip(self.again, further, strict=False):
                characters[place : place + 1] = [character] * (place < len(characters))
        portraits = Portraits(desk.root / "party.json", project)
        for place, name in self.portraits.items():
            if place < len(characters):
                copy = portraits.copy(name, None, Location("--portrait"))
                facts = {"portrait": name, "portrait_copy": copy}
                characters[place] = characters[place].model_copy(update=facts)
        if characters != usual:
            (roster := desk.scratch / "cast.json").write_text(dump_characters(characters), "utf-8")
            kept = options.model_dump(
                by_alias=True,
                exclude_unset=True,
                exclude={"count", "code", "method", "character_class", "people", "level"},
            )
            options = PackOptions.model_validate(Fields(kept | {"roster": str(roster)}))
        return [Profile(game, each) for each in characters], options
