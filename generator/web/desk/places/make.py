"""Every product: a form, and its real pages beside it."""

from functools import partial
from typing import Any

from flask import Blueprint, abort, render_template, request
from flask.typing import ResponseReturnValue

from generator.core.notation import slug
from generator.game.characters.profile import Profile
from generator.game.options import DEFAULT_COUNT
from generator.products import product_named
from generator.products.sheets.options import PackOptions
from generator.web.desk.forms.building import Posted
from generator.web.desk.forms.field import Field
from generator.web.desk.forms.options import OptionsForm
from generator.web.desk.made import zipped
from generator.web.desk.places.cast import Cast
from generator.web.desk.places.offers import offers
from generator.web.desk.replies import Reply, view
from generator.web.desk.state import Desk, Task, the_desk

pages = Blueprint("make", __name__, url_prefix="/make")


@pages.get("/")
def gallery() -> str:
    return render_template("gallery.html", offers=offers())


@pages.route("/<name>", methods=["GET", "POST"])
def one(name: str) -> ResponseReturnValue:
    desk, offer = the_desk(), offers().get(name) or abort(404)
    posted: Posted = request.form if request.method == "POST" else request.args
    usual, wanted = [*offer.usual.split(), "paper", "theme"], product_named(name)
    idle, is_rolled = offer.idle.split(), "seed" in usual
    form = OptionsForm(
        desk, wanted.options, name, posted, usual=usual, without=idle, is_rolled=is_rolled
    )
    if wanted.options is PackOptions:
        form.usually("count", DEFAULT_COUNT)
    if request.method == "GET":
        _give_a_start(desk, form.fields)
        return render_template("make.html", offer=offer, form=form.fields)
    cast = Cast.posted(posted)
    if posted.get("do") != "look":
        return form.drawn(**cast.hidden()).json()
    if needed := form.fields.unfilled:
        return Reply(shown=view("wanting", emblem=offer.emblem, field=needed)).json()
    work = partial(_made, desk, name, form, cast)
    if wanted.is_folder:
        work = partial(_folder, desk, name, form)
    return desk.start("Laying out", work, form.explain).json()


def _give_a_start(desk: Desk, form: Field) -> None:
    """So that he meets pages, and not a question."""
    for field in form.children:
        if field.is_file and field.is_required and not field.text:
            field.text = next(filter(None, field.choices), "")
        elif field.key == "rulesets" and not field.ticked:
            games = sorted(field.choices, key=lambda each: each != slug(desk.settings.rules))
            field.ticked = tuple(games[:2])


def _made(desk: Desk, name: str, form: OptionsForm[Any], cast: Cast, task: Task) -> Reply:
    options = form.options()
    file_name = product_named(name).choose_name(options)
    party: list[Profile] = []
    if isinstance(options, PackOptions) and not options.blank:
        party, options = cast.applied(desk, options)
    made = desk.make(name, options, file_name)
    main, *others = made.artifacts
    shown = view(
        "made",
        made=desk.tray.put(main, made.note_as_printed),
        others=[desk.tray.put(file) for file in others],
        inside=[],
        party=party,
        may_roll=not form.flags().keys() & {"roster", "code"},
    )
    return Reply(shown=shown)


def _folder(desk: Desk, name: str, form: OptionsForm[Any], task: Task) -> Reply:
    options = form.options()
    files = desk.make(name, options).artifacts
    inside = [desk.tray.put(file) for file in files]
    made = desk.tray.put(zipped(f"{product_named(name).choose_name(options)}.zip", files))
    return Reply(shown=view("made", made=made, others=[], inside=inside, party=[]))
