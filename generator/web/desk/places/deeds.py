"""What can be done to a party or to one of its characters: a form, and the step that it makes."""

import json
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from flask import request
from pydantic import create_model
from werkzeug.datastructures import FileStorage

from generator.actions import party as actions
from generator.actions.party import PartyFile, PartyResult
from generator.core.options import Options, options_from_flags
from generator.core.problems import Location, Problem, ProblemError, Problems, refuse
from generator.core.spreadsheets import SPREADSHEET_SUFFIXES
from generator.game.characters.profile import Profile
from generator.game.game import Game
from generator.game.party import options as choices
from generator.game.party.copies import file_digest
from generator.game.party.editing import form_values
from generator.game.party.merging import Conflict
from generator.game.party.party import Party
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
    """The party, and perhaps the character, that a page is about."""

    desk: Desk
    file: PartyFile
    name: str
    party: Party
    who: str = ""  # An id.

    @property
    def game(self) -> Game:
        return self.file.game

    @property
    def profile(self) -> Profile:
        return Profile(self.game, next(c for c in self.party.characters if c.id == self.who))

    @property
    def exact_name(self) -> str:
        """A name for the character that can mean nobody else."""
        return f"{self.who}@"

    @property
    def money(self) -> str:
        return self.file.money


def _is_present_member(sitting: Sitting) -> bool:
    return bool(sitting.who and not sitting.profile.character.left)


@dataclass(frozen=True)
class Deed:
    title: str
    button: str
    form: Callable[[Sitting, Posted | None], Form]
    run: Callable[[Sitting, Form], PartyResult]
    suits: Callable[[Sitting], bool] = _is_present_member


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


def _facts_form(sitting: Sitting, posted: Posted | None) -> Form:
    """It carries the facts that it was opened with, so that only what is typed over is set."""
    facts = form_values(sitting.profile.character)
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


def _set_facts(sitting: Sitting, form: Form) -> PartyResult:
    typed = {
        each.key: "; ".join(each.value) if isinstance(each.value, list) else each.value or ""
        for each in form.fields.children
        if each.is_changed
    }

    assignments = {key: f"{key}={value}" for key, value in typed.items()}
    file, name = sitting.file, sitting.exact_name
    options = options_from_flags(choices.Dated, "party set", {}, file.project)
    try:
        return actions.set_fields(file, name, list(assignments.values()), options)
    except ProblemError:
        problems = Problems()
        for key, each in assignments.items():  # One at a time, to learn whose mistake it is.
            with problems.gathering():
                actions.plan_set_fields(file, sitting.party, name, [each], Location(f"--{key}"))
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


def _read_back(sitting: Sitting, form: Form) -> PartyResult:
    assert isinstance(form, _ReadForm)
    uploads = request.files.getlist("file") or [FileStorage()]
    paths = [set_aside(sitting.desk, each, (".pdf", *SPREADSHEET_SUFFIXES)) for each in uploads]
    return actions.read_back(sitting.file, paths, form.options(), form.choose)


def _is_the_party(sitting: Sitting) -> bool:
    return not sitting.who


# By the name of the command, which the party's log keeps.
DEEDS = {
    "award": Deed(
        "After the game",
        "Award",
        _form(choices.AwardOptions, "xp silver for chronicle to"),
        lambda s, form: actions.award(s.file, form.options()),
        _is_the_party,
    ),
    "read": Deed("Read sheets back", "Read them", _ReadForm, _read_back, _is_the_party),
    "add": Deed(
        "Someone new",
        "Bring them in",
        _form(choices.JoinOptions, "player name class", without="count title set rules"),
        lambda s, form: actions.add_members(s.file, form.options()),
        _is_the_party,
    ),
    "level-up": Deed(
        "Go up a level",
        "Level up",
        _form(choices.LevelOptions, "rolled overrule"),
        lambda s, form: actions.level_up(s.file, s.exact_name, form.options()),
    ),
    "buy": Deed(
        "Buy gear",
        "Buy",
        _form(choices.BuyOptions, "price overrule", asks=("What they buy", _for_sale)),
        lambda s, form: actions.buy_item(s.file, s.exact_name, _asked(form), form.options()),
    ),
    "give": Deed(
        "Find or be given gear",
        "Give",
        _form(choices.ItemOptions, "", asks=("What they get", _for_sale)),
        lambda s, form: actions.give_item(s.file, s.exact_name, _asked(form), form.options()),
    ),
    "drop": Deed(
        "Lose or sell gear",
        "Take it away",
        _form(choices.DropOptions, "price", asks=("What goes", _carried)),
        lambda s, form: actions.drop_item(s.file, s.exact_name, _asked(form), form.options()),
    ),
    "learn": Deed(
        "Learn a spell",
        "Learn",
        _form(choices.LearnOptions, "overrule", asks=("Which spell", _learnable)),
        lambda s, form: actions.learn_spell(s.file, s.exact_name, _asked(form), form.options()),
    ),
    "set": Deed("Type over anything", "Save", _facts_form, _set_facts, lambda s: bool(s.who)),
    "retire": Deed(
        "Retire or die",
        "Retire",
        _form(choices.RetireOptions, "why"),
        lambda s, form: actions.retire_member(s.file, s.exact_name, form.options()),
    ),
}
