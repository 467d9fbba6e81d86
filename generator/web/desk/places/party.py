"""The campaign: the same characters, week after week."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from datetime import date
from functools import partial

from flask import Blueprint, abort, render_template, request
from flask.typing import ResponseReturnValue

from generator.build.party_file import change_party, start_party
from generator.core.artifacts import Artifact
from generator.core.cache import digest
from generator.core.notation import slug
from generator.core.options import options_from_flags
from generator.core.problems import Location, ProblemError, refuse
from generator.game.characters.profile import Profile
from generator.game.loading import load_game
from generator.game.party import members, reports
from generator.game.party.files import read_party
from generator.game.party.levels import can_level_up
from generator.game.party.options import JoinOptions
from generator.game.party.party import LogEntry, Party, PartyChange
from generator.game.party.reports import describe_differences
from generator.game.party.spreadsheet import export_xlsx
from generator.products.sheets.options import PackOptions
from generator.products.sheets.reprinting import printing_of
from generator.render.renderer import Renderer
from generator.web.desk.forms.options import OptionsForm
from generator.web.desk.made import Made
from generator.web.desk.places.deeds import DEEDS, Sitting
from generator.web.desk.replies import Question, Reply, view
from generator.web.desk.rosters import party_files
from generator.web.desk.showing import files_of
from generator.web.desk.spooler import Task
from generator.web.desk.state import Desk, Notice, the_desk
from generator.web.desk.uploads import file_stem, free_name

pages = Blueprint("party", __name__, url_prefix="/party")


def _addresses(desk: Desk) -> dict[str, tuple[str, str]]:
    """Each party's file and name, by its part of an address."""
    return {slug(file[:-5]): (file, name) for file, name in party_files(desk.root).items()}


def _sitting(key: str, who: str = "", desk: Desk | None = None) -> Sitting:
    desk = desk or the_desk()
    file, name = _addresses(desk).get(key) or abort(404)
    game = load_game(desk.project)
    party = read_party(desk.root / file, game, desk.project)
    if who and all(each.id != who for each in party.characters):
        abort(404)
    return Sitting(desk, game, desk.root / file, name, party, who)


@pages.route("/", methods=["GET", "POST"])
def parties() -> ResponseReturnValue:
    desk, posted = the_desk(), request.form
    usual, idle = ("title", "roster", "count", "level", "rules"), ("player", "name", "code", "date")
    form = OptionsForm(
        desk, JoinOptions, "party new", posted, usual=usual, without=idle, is_rolled=True
    )
    form.usually("count", members.USUAL_SIZE)
    if request.method == "GET":
        return render_template("parties.html", parties=_addresses(desk), form=form.fields)
    if posted.get("do") != "new":
        return form.drawn().json()
    try:
        return _founded(desk, form.options()).json()
    except ProblemError as error:
        return form.explain(error.problems).json()


@pages.post("/keep/<key>")
def keep(key: str) -> ResponseReturnValue:
    """Characters that were rolled under Make."""
    desk = the_desk()
    roster = desk.scratch / "kept.json"
    roster.write_bytes((desk.tray.files.get(key) or abort(404)).data)
    flags = {"roster": str(roster)}
    return _founded(desk, options_from_flags(JoinOptions, "party new", flags, desk.project)).json()


def _founded(desk: Desk, options: JoinOptions) -> Reply:
    game = load_game(desk.project)
    party, step = members.create_party(game, options, desk.project, date.today())
    path = free_name(desk, desk.root / f"{file_stem(options.title or 'party')}.json")
    start_party(path, party, game, desk.project)
    desk.notice = Notice([step.story, *_for_the_gm(step)])
    return Reply(go=f"/party/{slug(path.stem)}")


def _for_the_gm(step: PartyChange) -> list[str]:
    return [each for each in step.remarks if not each.startswith("Seed: ")]


@pages.get("/<key>")
@pages.get("/<key>/who/<who>")
def page(key: str, who: str = "") -> str:
    sitting = _sitting(key, who)
    deeds = {
        name: (deed, deed.form(sitting, None))
        for name, deed in DEEDS.items()
        if deed.suits(sitting)
    }
    money = sitting.desk.settings.words.money
    return render_template(
        "member.html" if who else "party.html",
        sitting=sitting,
        here=f"/party/{key}",
        undo_at=_undo_address(key, sitting.party),
        members=[Profile(sitting.game, each) for each in sitting.party.characters],
        deeds=deeds,
        can_rise=can_level_up,
        face=Renderer(sitting.desk.project).gallery.portrait,
        money=money,
        log=[] if who else list(reports.format_log(sitting.party, sitting.game, money))[::-1],
    )


@pages.post("/<key>/do/<name>")
@pages.post("/<key>/who/<who>/do/<name>")
def act(key: str, name: str, who: str = "") -> ResponseReturnValue:
    sitting = _sitting(key, who)
    deed = DEEDS.get(name) or abort(404)
    form = deed.form(sitting, request.form)
    if request.form.get("do") != "act":
        return form.drawn().json()
    steps = []

    def apply(party: Party) -> Party:
        steps.append(deed.step(sitting.with_party(party), form))
        return party.apply(steps[0], name, date.today())

    try:
        before, after = change_party(sitting.file, apply, sitting.game, sitting.desk.project)
    except ProblemError as error:
        return form.explain(error.problems).json()
    _tell(sitting, steps[0].story, before, after, _for_the_gm(steps[0]))
    return Reply(go=request.path.rpartition("/do/")[0]).json()


@pages.post("/<key>/undo")
def undo(key: str) -> ResponseReturnValue:
    sitting = _sitting(key)
    questions = []

    def take_back(party: Party) -> Party:
        at, state = Location(sitting.file.name), _digest_log(party.log)
        count = _count_changes_since(party, request.args.get("change", state), at)
        if count > 1 and request.form.get("do") != state:
            lines = list(reports.format_log(party, sitting.game, sitting.money))
            text = "Undoing that also takes back what has happened since:"
            questions.append(Question(text, lines[1 - count :], request.full_path, state))
            return party
        for _ in range(count):
            party = party.undo(at)
        return party

    before, after = change_party(sitting.file, take_back, sitting.game, sitting.desk.project)
    if questions:
        return Reply(question=questions[0]).json()
    undone = before.log[len(after.log) :]
    story = "Undid the last change." if len(undone) == 1 else f"Undid {len(undone)} changes."
    _tell(sitting, " ".join([story, *(each.story for each in undone)]).strip(), before, after, [])
    return Reply(go=f"/party/{key}").json()


def _count_changes_since(party: Party, change: str, at: Location) -> int:
    """Count the change that an Undo button stood beside, and those after it."""
    for length in range(len(party.log), -1, -1):
        if change == _digest_log(party.log[:length]):
            return len(party.log) - length + 1
    raise refuse(at, "that change has been undone already")


def _digest_log(log: Sequence[LogEntry]) -> str:
    """Name the last entry of a log, so that one which later takes its place is told apart."""
    return digest(str(len(log)), *(entry.model_dump_json() for entry in log[-1:]))[:16]


def _undo_address(key: str, party: Party) -> str:
    return f"/party/{key}/undo?change={_digest_log(party.log)}"


def _tell(sitting: Sitting, story: str, before: Party, after: Party, remarks: list[str]) -> None:
    changes = describe_differences(before, after, sitting.game, sitting.desk.settings.words.money)
    lines = list(filter(None, (story, *changes, *remarks)))
    undo_at = (
        _undo_address(request.view_args["key"], after)
        if request.view_args and len(after.log) > len(before.log)
        else ""
    )
    sitting.desk.notice = Notice(
        lines if after is not before else ["Nothing has changed."], undo_at
    )


@pages.post("/<key>/sheets")
@pages.post("/<key>/who/<who>/sheets")
def sheets(key: str, who: str = "") -> ResponseReturnValue:
    sitting, action = _sitting(key, who), request.form.get("do", "")
    desk = sitting.desk
    if action == "export":
        made = desk.tray.put(Artifact(f"{key}.xlsx", export_xlsx(sitting.party, sitting.game)))
        return Reply(download=made.address).json()
    fillable = request.form.get("fillable") == "yes"
    work = partial(_sheets, sitting, request.form.get("whose") == "all", fillable)
    return desk.start("Laying out sheets", work, desk.explain).json()


def _sheets(sitting: Sitting, everyone: bool, fillable: bool, task: Task) -> Reply:
    if not sitting.party.present or (sitting.who and sitting.profile.character.left):
        return Reply(shown=view("sheets", made=None, has_left=True))
    is_chosen = everyone or bool(sitting.who)
    made, names = sheets_of(sitting, only_changed=not is_chosen, fillable=fillable)
    return Reply(shown=view("sheets", made=made, names=names, is_chosen=is_chosen))


def sheets_of(
    sitting: Sitting, *, only_changed: bool, fillable: bool = False
) -> tuple[Made | None, list[str]]:
    """Also the names of those who have changed. Taking the file notes them as printed."""
    desk, project = sitting.desk, sitting.desk.project
    only = (f"{sitting.who}@",) if sitting.who else None
    flags = {"roster": str(sitting.file), "format": "pdf", "fillable": fillable, "only": only}
    options = options_from_flags(PackOptions, "pack", flags, project)
    printing = printing_of(project, options)
    stale = printing.changed()
    if only_changed and not stale:
        return None, []
    chosen = options.model_copy(update={"only": tuple(stale)}) if only_changed else options
    made = desk.tray.put(files_of(desk, project, "pack", chosen)[0], printing.note)
    return made, [each.name for each in sitting.party.present if f"{each.id}@" in stale]


def sheets_to_reprint(desk: Desk) -> Iterator[tuple[str, Made]]:
    """Of every party, with its name. One that cannot be read says so under Party."""
    for key in _addresses(desk):
        with suppress(ProblemError):
            sitting = _sitting(key, desk=desk)
            if sitting.party.present and (made := sheets_of(sitting, only_changed=True)[0]):
                yield sitting.name, made
