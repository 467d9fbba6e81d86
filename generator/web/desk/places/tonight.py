"""The first screen: all that one table needs, from one button."""

from functools import partial
from urllib.parse import urlencode

from flask import Blueprint, redirect, render_template, request
from flask.typing import ResponseReturnValue

from generator.build.everything import finish_build
from generator.build.print_run import PrintRun
from generator.build.record import Manifest
from generator.build.starter import start_project
from generator.core.artifacts import Artifact
from generator.products.catalog import Job
from generator.products.kit import GUIDE, PRODUCT, SHEETS
from generator.products.kit.options import PARTS, KitOptions
from generator.products.sheets.options import PackOptions
from generator.products.sheets.reprinting import usual_printing
from generator.web.desk.forms import wording
from generator.web.desk.forms.options import OptionsForm
from generator.web.desk.made import zipped
from generator.web.desk.replies import Reply, view
from generator.web.desk.spooler import Task
from generator.web.desk.state import Desk, the_desk

_USUAL = ("roster", "players", "level", "adventure", "paper", "seed")
_PARTS = {
    "blanks": "Blank sheets",
    "game-night": "Game-night page",
    "reference": "How to play",
    "storm": "Adventure",
}

pages = Blueprint("tonight", __name__)


@pages.route("/start", methods=["GET", "POST"])
def start() -> ResponseReturnValue:
    desk = the_desk()
    if request.method == "GET":
        return redirect("/") if desk.has_project else render_template("start.html")
    with desk.saving:
        if not desk.has_project:
            start_project(desk.root)
            desk.get_ahead()
    return Reply(go="/").json()


@pages.route("/", methods=["GET", "POST"])
def tonight() -> ResponseReturnValue:
    desk, posted = the_desk(), request.form
    form = OptionsForm(
        desk,
        KitOptions,
        "kit",
        posted,
        usual=_USUAL,
        choices={"without": {part: _PARTS.get(part, wording.word(part)) for part in PARTS}},
        is_rolled=True,
    )
    if request.method == "GET":
        return render_template(
            "tonight.html", form=form.fields, last=desk.spooler.latest("/ lasting")
        )
    if posted.get("do") != "make":
        return form.drawn().json()
    work = partial(_kit, desk, form)
    return desk.start("Packing the kit", work, form.explain, is_lasting=True).json()


def _kit(desk: Desk, form: OptionsForm[KitOptions], task: Task) -> Reply:
    project, options = desk.project, form.options()
    name = PRODUCT.file_name(options)
    manifest = Manifest(desk.root / "output" / name, "kit")
    run = PrintRun(project, manifest, workers=desk.spooler.workers)
    job, parts = Job("kit", options, "."), PRODUCT.parts(project, options)
    finish_build(run, manifest, [job], project)
    (files,) = run.make([job])
    sheets = next((part.options for part in parts if part.out == SHEETS), None)
    printing = usual_printing(project, sheets) if isinstance(sheets, PackOptions) else None
    if printing:
        printing.note()
    by_name = {file.path: file for file in files}
    shown = view(
        "kit",
        guide=desk.tray.put(by_name[GUIDE]),
        files=[desk.tray.put(by_name[part.out]) for part in parts],
        whole=desk.tray.put(
            zipped(f"{name}.zip", (Artifact(f"{name}/{f.path}", f.data) for f in files))
        ),
        folder=manifest.folder.relative_to(desk.root),
        same_night=urlencode({f.name: f.text for f in form.fields.children if f.is_changed}),
    )
    return Reply(shown=shown)
