"""The campaign: the same characters, week after week."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import partial

from flask import Blueprint, abort, render_template, request
from flask.typing import ResponseReturnValue

from generator.actions import party as actions
from generator.actions import report_warnings
from generator.actions.make import make_changed_sheets
from generator.actions.party import PartyFile, PartyResult
from generator.core.cache import digest
from generator.core.notation import slug
from generator.core.options import options_from_flags
from generator.core.problems import Location, ProblemError, refuse
from generator.game.characters.profile import Profile
from generator.game.party import members, reports
from generator.game.party.levels import can_level_up
from generator.game.party.options import JoinOptions
from generator.game.party.party import LogEntry, Party
from generator.products.sheets.options import PackOptions
from generator.products.sheets.reprinting import digest_sheets
from generator.render.renderer import Renderer
from generator.web.desk.forms.options import OptionsForm
from generator.web.desk.made import RecentFile
from generator.web.desk.places.deeds import DEEDS, Sitting
from generator.web.desk.replies import Question, Reply, view
from generator.web.desk.rosters import party_files
from generator.web.desk.state import Desk, Notice, Task, the_desk
from generator.web.desk.uploads import file_stem, free_name

pages = Blueprint("party", __name__, url_prefix="/party")


def _addresses(desk: Desk) -> dict[str, tuple[str, str]]:
    """Each party's file and name, by its part of an address."""
    return {slug(file[:-5]): (file, name) for file, name in party_files(desk.root).items()}


def _sitting(key: str, who: str = "", desk: Desk | None = None) -> Sitting:
    desk = desk or the_desk()
    file, name = _addresses(desk).get(key) or abort(404)
    party_file = PartyFile(desk.project, desk.root / file)
    party = party_file.read()
    if who and all(each.id != who for each in party.characters):
        abort(404)
    return Sitting(desk, party_file, name, party, who)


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
    path = free_name(desk, desk.root / f"{file_stem(options.title or 'party')}.json")
    result = actions.start_party(PartyFile(desk.project, path), options)
    result.lines = [result.party.log[0].story, *list(result.lines)[len(result.party.characters) :]]
    _tell(desk, slug(path.stem), result)
    return Reply(go=f"/party/{slug(path.stem)}")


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
    try:
        result = deed.run(sitting, form)
    except ProblemError as error:
        return form.explain(error.problems).json()
    _tell(sitting.desk, key, result)
    return Reply(go=request.path.rpartition("/do/")[0]).json()


@pages.post("/<key>/undo")
def undo(key: str) -> ResponseReturnValue:
    sitting = _sitting(key)
    questions = []

    def count_or_ask(party: Party) -> int:
        state = _digest_log(party.log)
        change = request.args.get("change", state)
        count = _count_changes_since(party, change, Location(sitting.file.path.name))
        if count == 1 or request.form.get("do") == state:
            return count
        lines = list(reports.format_log(party, sitting.game, sitting.money))
        text = "Undoing that also takes back what has happened since:"
        questions.append(Question(text, lines[1 - count :], request.full_path, state))
        return 0

    result = actions.undo(sitting.file, count=count_or_ask)
    if questions:
        return Reply(question=questions[0]).json()
    _tell(sitting.desk, key, result)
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


def _tell(desk: Desk, key: str, result: PartyResult) -> None:
    """Show an action's result at the top of the next page."""
    lines = [
        line.strip() for line in report_warnings(result).lines if not line.startswith("Seed: ")
    ]
    desk.notice = Notice(lines, _undo_address(key, result.party) if result.is_logged else "")


@pages.post("/<key>/sheets")
@pages.post("/<key>/who/<who>/sheets")
def sheets(key: str, who: str = "") -> ResponseReturnValue:
    sitting, action = _sitting(key, who), request.form.get("do", "")
    desk = sitting.desk
    if action == "export":
        (file,) = report_warnings(actions.export_party(sitting.file, f"{key}.xlsx")).artifacts
        return Reply(download=desk.tray.put(file).address).json()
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
) -> tuple[RecentFile | None, list[str]]:
    """Also the names of those who have changed. Taking the file notes them as printed."""
    desk, project = sitting.desk, sitting.desk.project
    only = (sitting.exact_name,) if sitting.who else None
    flags = {"roster": str(sitting.file.path), "format": "pdf", "fillable": fillable, "only": only}
    options = options_from_flags(PackOptions, "pack", flags, project)
    if only_changed:
        made = report_warnings(make_changed_sheets(project, options))
    else:
        made = desk.make("pack", options)
        made.changed = digest_sheets(project, options).changed()
    if not made.artifacts:
        return None, []
    names = [each.name for each in sitting.party.present if f"{each.id}@" in made.changed]
    return desk.tray.put(made.artifacts[0], made.note_as_printed), names


def sheets_to_reprint(desk: Desk) -> Iterator[tuple[str, RecentFile]]:
    """Of every party, with its name. One that cannot be read says so under Party."""
    for key in _addresses(desk):
        with suppress(ProblemError):
            sitting = _sitting(key, desk=desk)
            if sitting.party.present and (made := sheets_of(sitting, only_changed=True)[0]):
                yield sitting.name, made
