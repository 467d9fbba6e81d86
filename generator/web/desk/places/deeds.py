"""What can be done to a party or to one of its characters: a form, and the step that it makes."""

import json
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from flask import request
from pydantic import create_model

from generator.core.options import Options
from generator.core.problems import Location, Problem, ProblemError, Problems, refuse
from generator.core.spreadsheets.rows import SPREADSHEET_SUFFIXES
from generator.game.characters.profile import Profile
from generator.game.game import Game
from generator.game.party import editing, levels, members, trading
from generator.game.party import options as choices
from generator.game.party.copies import ReturnedCopy, file_digest
from generator.game.party.files import default_party_options
from generator.game.party.merging import Conflict, Merger
from generator.game.party.party import Party, PartyChange
from generator.game.rosters.loading import RosterReader
from generator.products.sheets.returned import copies_in_file
from generator.web.desk.forms.building import Posted
from generator.web.desk.forms.choices import Labels
from generator.web.desk.forms.field import Field
from generator.web.desk.forms.options import OptionsForm
from generator.web.desk.forms.wording import sentence
from generator.web.desk.replies import Note, Reply, View, view
from generator.web.desk.state import Desk
from generator.web.desk.uploads import set_aside

Form = OptionsForm[Any]

_KEEPING = {"party": "Keep the party’s", "sheet": "Take the sheet’s", "both": "Make both changes"}


@dataclass(frozen=True)
class Sitting:
    desk: Desk
    game: Game
    file: Path
    name: str
    party: Party
    who: str = ""  # An id.

    def with_party(self, party: Party) -> "Sitting":
        return replace(self, party=party)

    @property
    def profile(self) -> Profile:
        return Profile(self.game, next(c for c in self.party.characters if c.id == self.who))

    @property
    def money(self) -> str:
        return self.desk.settings.words.money

    def roster(self, file: Path) -> RosterReader:
        return RosterReader(
            self.game, default_party_options(file, self.desk.project), self.desk.project
        )


@dataclass(frozen=True)
class Deed:
    title: str
    button: str
    form: Callable[[Sitting, Posted | None], Form]
    step: Callable[[Sitting, Form], PartyChange]
    suits: Callable[[Sitting], bool] = lambda sitting: bool(
        sitting.who and not sitting.profile.character.left
    )


def _form(
    kind: type[Options],
    usual: str,
    *,
    without: str = "",
    asks: tuple[str, Callable[[Sitting], Labels]] | None = None,
) -> Callable[[Sitting, Posted | None], Form]:
    def form(sitting: Sitting, posted: Posted | None) -> Form:
        made = OptionsForm(
            sitting.desk,
            kind,
            "party",
            posted,
            usual=usual.split(),
            without=["date", *without.split()],
            choices={"to": {f"{each.id}@": each.name for each in sitting.party.present}},
            is_rolled=True,
        )
        if asks:
            made.ask("what", asks[0], asks[1](sitting), posted)
        if money := made.fields.child("silver"):
            money.label = sitting.money.capitalize()
        return made

    return form


def _asked(form: Form) -> str:
    text = " ".join((form.fields.child("what") or Field("", "", "")).text.split())
    try:
        if choices.clean_typed_text(text):
            return text
    except ValueError as error:
        raise refuse(Location("--what"), str(error)) from None
    raise refuse(Location("--what"), "fill this in")


def _for_sale(sitting: Sitting) -> Labels:
    items, money = sitting.game.equipment.items.values(), sitting.money
    return {each.name: f"{each.price} {money}" for each in items if each.for_sale}


def _learnable(sitting: Sitting) -> Labels:
    spells, character_class = sitting.game.spells.values(), sitting.profile.character_class
    return {each.name: f"Level {each.level}" for each in spells if each.is_for(character_class.id)}


def _carried(sitting: Sitting) -> Labels:
    return dict.fromkeys(sitting.profile.character.gear, "")


def _facts(sitting: Sitting) -> dict[str, Any]:
    who = sitting.profile.character
    facts: dict[str, Any] = {"name": who.name, "player": who.player, "hp_now": who.health}
    facts |= {"hp": who.hp, "xp": who.xp, "silver": who.silver, **who.attributes}
    facts |= {key: list(getattr(who, key)) for key in ("conditions", "gear", "spells")}
    return facts | {key: getattr(who, key) for key in ("portrait", "notes", "background", "left")}


def _facts_form(sitting: Sitting, posted: Posted | None) -> Form:
    """It carries the facts that it was opened with, so that only what is typed over is set."""
    facts = _facts(sitting)
    kinds: dict[str, Any] = {
        key: (tuple[str, ...] if isinstance(each, list) else type(each), None)
        for key, each in facts.items()
    }
    shown = {key: each if isinstance(each, list) else str(each) for key, each in facts.items()}
    was = (posted and posted.get("was")) or json.dumps(shown)
    is_here = not facts["left"]
    form = OptionsForm(
        sitting.desk,
        create_model("Facts", __base__=Options, **kinds),
        "party set",
        posted,
        usual=list(facts),
        without=["left"] * is_here,
        start=json.loads(was),
    )
    form.hidden["was"] = was
    if money := form.fields.child("silver"):
        money.label = sitting.money.capitalize()
    return form


def _set_facts(sitting: Sitting, form: Form) -> PartyChange:
    typed = {
        each.key: "; ".join(each.value) if isinstance(each.value, list) else each.value or ""
        for each in form.fields.children
        if each.is_changed
    }

    def step(keys: Iterable[str], at: Location) -> PartyChange:
        try:
            facts = [f"{key}={choices.clean_typed_text(typed[key])}" for key in keys]
        except ValueError as error:
            raise refuse(at, str(error)) from None
        who, roster = sitting.profile.character, sitting.roster(sitting.file)
        return editing.set_fields(who, facts, sitting.game, roster, at)

    try:
        return step(typed, Location("plumton party set"))
    except ProblemError:
        problems = Problems()
        for key in typed:  # One at a time, to learn which field each mistake is in.
            with problems.gathering():
                step([key], Location(f"--{key}"))
        problems.raise_if_any()
        raise


@dataclass
class _Questions(Reply):
    """A reply with fields among its notes, so that the chosen files stay in the form."""

    questions: View | None = None

    def json(self) -> dict[str, Any]:
        reply = super().json()
        if self.questions:
            reply["notes"] += f'<div class="fields">{self.questions.html()}</div>'
        return reply


class _ReadForm(OptionsForm[choices.ReadOptions]):
    """Asks which value to keep, for each one that has changed in both places."""

    def __init__(self, sitting: Sitting, posted: Posted | None) -> None:
        usual, idle = ("overrule",), ("date", "keep")
        kind = choices.ReadOptions
        super().__init__(sitting.desk, kind, "party", posted, usual=usual, without=idle)
        self._answers = {k: v for k, v in (posted or {}).items() if v and k.startswith("/keep-")}

    def choose(self, clash: Conflict) -> str:
        return self._answers.get(_name_of(clash), "")

    def explain(self, problems: Sequence[Problem]) -> Reply:
        clashes = [each for each in problems if isinstance(each, Conflict)]
        reply = super().explain([each for each in problems if each not in clashes])
        if clashes:
            reply.notes.append(Note("Nothing has been read yet. Choose, and read them again."))
        fields = Field("", "", "", children=list(map(_question, clashes)))
        questions = view("fields", form=fields, hidden=self._answers)
        return _Questions(**vars(reply), questions=questions)


def _name_of(clash: Conflict) -> str:
    """Name a clash's field by its values too, so that an answer fits no other."""
    return f"/keep-{file_digest(f'{clash.subject} {clash.message}'.encode())}"


def _question(clash: Conflict) -> Field:
    labels = {choice: f"{_KEEPING[choice]}: {value}" for choice, value in clash.choices}
    values = clash.message.removeprefix(f"{clash.title}: ")
    question = Field(_name_of(clash), "", clash.title, "choice", help=sentence(values))
    question.choices = {"": "Choose…"} | labels
    return question


def _read_back(sitting: Sitting, form: Form) -> PartyChange:
    assert isinstance(form, _ReadForm)
    party, game, copies = sitting.party, sitting.game, list[ReturnedCopy]()
    for file in request.files.getlist("file") or [None]:  # type: ignore[list-item]
        path = set_aside(sitting.desk, file, (".pdf", *SPREADSHEET_SUFFIXES))
        copies += copies_in_file(party, game, sitting.roster(path), path)
    merger = Merger(party, game, sitting.roster(sitting.file), sitting.money, form.choose)
    return merger.merge(copies, overrule=form.options().overrule)


def _is_the_party(sitting: Sitting) -> bool:
    return not sitting.who


# By the name of the command, which the party's log keeps.
DEEDS = {
    "award": Deed(
        "After the game",
        "Award",
        _form(choices.AwardOptions, "xp silver for chronicle to"),
        lambda s, form: trading.award(s.party, form.options(), s.money),
        _is_the_party,
    ),
    "read": Deed("Read sheets back", "Read them", _ReadForm, _read_back, _is_the_party),
    "add": Deed(
        "Someone new",
        "Bring them in",
        _form(choices.JoinOptions, "player name class", without="count title set rules"),
        lambda s, form: members.add_members(s.party, s.game, form.options(), s.desk.project),
        _is_the_party,
    ),
    "level-up": Deed(
        "Go up a level",
        "Level up",
        _form(choices.LevelOptions, "rolled overrule"),
        lambda s, form: levels.level_up(s.profile, form.options()),
    ),
    "buy": Deed(
        "Buy gear",
        "Buy",
        _form(choices.BuyOptions, "price overrule", asks=("What they buy", _for_sale)),
        lambda s, form: trading.buy_item(s.profile, _asked(form), form.options(), s.money),
    ),
    "give": Deed(
        "Find or be given gear",
        "Give",
        _form(choices.ItemOptions, "", asks=("What they get", _for_sale)),
        lambda s, form: trading.give_item(s.profile, _asked(form), form.options()),
    ),
    "drop": Deed(
        "Lose or sell gear",
        "Take it away",
        _form(choices.DropOptions, "price", asks=("What goes", _carried)),
        lambda s, form: trading.drop_item(s.profile, _asked(form), form.options(), s.money),
    ),
    "learn": Deed(
        "Learn a spell",
        "Learn",
        _form(choices.LearnOptions, "overrule", asks=("Which spell", _learnable)),
        lambda s, form: levels.learn_spell(s.profile, _asked(form), form.options()),
    ),
    "set": Deed("Type over anything", "Save", _facts_form, _set_facts, lambda s: bool(s.who)),
    "retire": Deed(
        "Retire or die",
        "Retire",
        _form(choices.RetireOptions, "why"),
        lambda s, form: members.retire_member(s.profile.character, form.options()),
    ),
}
