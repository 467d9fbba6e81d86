"""A web server that only this computer can reach."""

import errno
import logging
import re
import socket
from collections.abc import Iterator
from contextlib import contextmanager
from http import HTTPStatus
from threading import Thread
from typing import Any
from urllib.parse import quote

from flask import Flask, Response, request
from waitress import wasyncore
from waitress.server import create_server

from generator.core.artifacts import get_media_type
from generator.core.problems import Location, refuse
from generator.web.preview.pages import Answer, PreviewPages

LOOPBACK = "127.0.0.1"

# A page on the web can point a name of its own at this computer, but cannot send these.
_OWN_HOST = re.compile(r"(localhost|127\.0\.0\.1)(:[0-9]+)?", re.IGNORECASE)
_THREADS = 12  # A browser opens six connections, and some wait for work to end.


def make_local_app(name: str, **options: Any) -> Flask:
    """Make an app that answers only to this computer's names, and lends nothing to other sites."""
    app = Flask(name, **options)

    @app.before_request
    def refuse_other_hosts() -> Response | None:
        if _OWN_HOST.fullmatch(request.headers.get("Host", "")):
            return None
        return Response("Open this as localhost.\n", HTTPStatus.FORBIDDEN, mimetype="text/plain")

    @app.after_request
    def keep_private(response: Response) -> Response:
        if request.endpoint == "static" and response.status_code == HTTPStatus.OK:
            response.content_type = get_media_type(request.path)
        response.headers.setdefault("Cache-Control", "no-store")
        response.headers["X-Content-Type-Options"] = "nosniff"
        response.headers["Cross-Origin-Resource-Policy"] = "same-origin"
        return response

    return app


def open_port(port: int) -> socket.socket:
    """Listen on a port. Port 0 takes any that is free."""
    try:
        return socket.create_server((LOOPBACK, port))
    except OSError as error:
        why = "is in use" if error.errno == errno.EADDRINUSE else f"is closed ({error.strerror})"
        hint = f"choose another, such as --port {8001 if port == 8000 else 8000}"
        raise refuse(Location("--port"), f"port {port} {why}", hint) from None


@contextmanager
def run_server(app: Flask, port: socket.socket, most_bytes: int = 1000) -> Iterator[str]:
    """Run an app, and yield its address. `most_bytes` is the largest request that is read."""
    logging.getLogger("waitress.queue").disabled = True  # A request that waits is no news.
    channels: dict[int, Any] = {}
    server: Any = create_server(
        app, channels, sockets=[port], threads=_THREADS, max_request_body_size=most_bytes
    )
    thread = Thread(target=server.run, daemon=True)
    thread.start()
    try:
        yield f"http://{LOOPBACK}:{port.getsockname()[1]}/"
    finally:
        server.task_dispatcher.shutdown(timeout=2)
        server.trigger.pull_trigger(lambda: wasyncore.close_all(channels))
        thread.join(2)


@contextmanager
def serve_preview(pages: PreviewPages, port: int) -> Iterator[str]:
    """Serve the preview, and yield its address. Port 0 takes any that is free."""
    app = make_local_app(__name__, static_folder=None)

    @app.get("/")
    @app.get("/<path:path>")
    def answer(path: str = "") -> Response:
        try:
            found = pages.answer(f"/{quote(path)}?{request.query_string.decode('latin-1')}")
        except OSError:
            found = Answer(b"This file cannot be read.\n", "text/plain", HTTPStatus.NOT_FOUND)
        moved = {"Location": found.moved_to} if found.moved_to else {}
        return Response(found.body, found.status, moved, content_type=found.type)

    with run_server(app, open_port(port)) as address:
        yield address
