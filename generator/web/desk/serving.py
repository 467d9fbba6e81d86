"""What pages fetch: pictures, made files, and news of work."""

import io
from functools import cache
from typing import Any

from flask import Blueprint, Response, abort, request, send_file

from generator.core.artifacts import get_media_type
from generator.core.problems import ProblemError
from generator.core.project import BUNDLED, WithPlainSettings
from generator.render.renderer import Renderer
from generator.web.desk.forms.suggestions import suggestions
from generator.web.desk.guards import SEALED
from generator.web.desk.made import RecentFile
from generator.web.desk.state import Task, the_desk

_KEPT = {"Cache-Control": "private, max-age=3600"}
_LONGEST_WAIT = 0.4  # Seconds, before a page is told how far its work has got.

pages = Blueprint("serving", __name__)


@cache
def _bundled() -> Renderer:
    return Renderer(WithPlainSettings(BUNDLED))


@pages.get("/fonts/<name>.ttf")
def font(name: str) -> Response:
    files = {face.name: data for face, data in _bundled().typefaces.files.items()}
    return Response(files.get(name) or abort(404), mimetype="font/ttf", headers=_KEPT)


@pages.get("/art/<path:name>")
def art(name: str) -> Response:
    """The project's own drawing or picture, else the bundled one, else the plums."""
    try:
        data = Renderer(the_desk().project).gallery.file(name)
    except ProblemError:
        try:
            data = _bundled().gallery.svg(name).encode()
        except ProblemError:
            data = _bundled().gallery.svg("plum-sprig").encode()
        name = "drawing"
    response = Response(data, content_type=get_media_type(name if "." in name else "art.svg"))
    response.headers.update({"Content-Security-Policy": SEALED, "Cache-Control": "max-age=20"})
    return response


@pages.get("/suggestions/<name>")
def suggested(name: str) -> list[tuple[str, str]]:
    return list(suggestions(the_desk(), name).items())


def _made(key: str) -> RecentFile:
    return the_desk().tray.files.get(key) or abort(404)


@pages.get("/made/<key>/page-<int:number>.png")
def page(key: str, number: int) -> Response:
    if not 1 <= number <= len((made := _made(key)).sizes):
        abort(404)
    picture = made.picture(number - 1, is_small="small" in request.args)
    return Response(picture, mimetype="image/png", headers=_KEPT)


@pages.get("/made/<key>/<name>")
def file(key: str, name: str) -> Response:
    made = _made(key)
    if made.when_taken:
        made.when_taken()
    response = send_file(
        io.BytesIO(made.data), download_name=made.name, as_attachment="download" in request.args
    )
    response.content_type = get_media_type(made.name)
    response.headers["Cache-Control"] = "no-store"
    if not made.name.endswith(".pdf"):
        response.headers["Content-Security-Policy"] = SEALED
    return response


def _task(key: str) -> Task:
    return the_desk().tasks.get(key) or abort(404)


@pages.get("/tasks/<key>")
def news(key: str) -> dict[str, Any]:
    """A reply comes with it once there is one that the page has not seen."""
    task, has_seen_one = _task(key), "seen" in request.args
    has_ended = task.ended.wait(_LONGEST_WAIT)
    reply, current = task.reply, the_desk().queue.current
    label, done, total = task.stage
    if current and current is not task and not current.is_cancelled:
        label = "Waiting for earlier work"
    is_news = reply and (has_ended or not has_seen_one) and not task.is_cancelled
    return {
        "ended": has_ended or task.is_cancelled,
        "cancelled": task.is_cancelled,
        "stage": [label, done, total],
        "reply": reply.json() if reply and is_news else None,
    }


@pages.post("/tasks/<key>/cancel")
def cancel(key: str) -> dict[str, Any]:
    task = _task(key)
    if not (task.ended.is_set() or ("leaving" in request.args and task.is_lasting)):
        task.is_cancelled = True
    return {}
