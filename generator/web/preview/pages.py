"""What the preview answers at each address."""

import json
from dataclasses import asdict, dataclass
from http import HTTPStatus
from pathlib import PurePosixPath
from typing import Any
from urllib.parse import parse_qs, quote, unquote, urljoin

import lxml.etree

from generator.core.artifacts import get_media_type
from generator.core.cache import digest
from generator.core.project import BUNDLED, WithPlainSettings
from generator.render.renderer import Renderer
from generator.web.preview.builder import PreviewBuilder

OWN = "/_preview/"

_SHOWN = "//@src | //link[@rel='stylesheet']/@href"
_HTML = get_media_type("page.html")


@dataclass(frozen=True)
class Answer:
    body: bytes = b""
    type: str = _HTML
    status: HTTPStatus = HTTPStatus.OK
    moved_to: str = ""


class PreviewPages:
    def __init__(self, builder: PreviewBuilder) -> None:
        self._builder = builder
        # Our own pages must show even when the project's settings or templates are broken.
        self._renderer = Renderer(WithPlainSettings(BUNDLED))

    def answer(self, address: str) -> Answer:
        # Read first: if a build ends during this answer, the page then reloads once more.
        status = self._builder.status
        path, _, query = address.partition("?")
        if (path := unquote(path)) == f"{OWN}status":
            return self._status(parse_qs(query).get("page", [""])[0])
        answer = self._answer(path)
        if answer.type == "application/pdf":
            self._builder.note_viewed(path.lstrip("/"))
        if answer.type != _HTML or answer.moved_to:
            return answer
        marks = f'data-build="{status.build}" data-version="{self._version(path, answer)}"'
        script = f'<script src="{OWN}live.js" {marks}></script>'.encode()
        before, end, after = answer.body.rpartition(b"</body>")
        body = before + script + end + after if end else answer.body + script
        return Answer(body, status=answer.status)

    def _status(self, address: str) -> Answer:
        facts = asdict(self._builder.status)
        if path := unquote(address):
            facts["version"] = self._version(path, self._answer(path))
        return Answer(json.dumps(facts).encode(), "application/json")

    def _version(self, path: str, page: Answer) -> str:
        """Digest a page and all that it shows, so that it reloads only if it has changed."""
        self._builder.note_viewed(path.removeprefix(f"{OWN}view").strip("/"))
        tree = lxml.etree.HTML(page.body) if page.type == _HTML else None
        shown = [
            urljoin(quote(path), link) for link in ([] if tree is None else tree.xpath(_SHOWN))
        ]
        site = self._builder.status.site
        if path.startswith(f"/{site}/characters/"):  # A script loads these.
            shown += sorted(
                f"/{site}/data/{each.name}"
                for each in (self._builder.folder / site).glob("data/characters-*")
            )
        return digest(page.body, *(self._file(unquote(link)) or b"" for link in shown))

    def _answer(self, path: str) -> Answer:
        if path == f"{OWN}live.js":
            return Answer(self._own("live.js"), get_media_type("live.js"))
        if path == "/favicon.ico" and self._file(path) is None:
            return Answer(type="image/x-icon", status=HTTPStatus.NO_CONTENT)
        if (shown := path.removeprefix(f"{OWN}view/")) != path and self._file(shown) is not None:
            return Answer(self._own("view.html", name=shown))
        name = PurePosixPath(f"{path}index.html" if path.endswith("/") else path)
        if (data := self._file(str(name))) is not None:
            return Answer(data, get_media_type(name.name))
        if path in ("/", OWN):
            return Answer(self._own("index.html"))
        if self._file(f"{path}/index.html") is not None:
            return Answer(status=HTTPStatus.FOUND, moved_to=quote(f"/{path.strip('/')}/"))
        return Answer(self._own("missing.html"), status=HTTPStatus.NOT_FOUND)

    def _file(self, path: str) -> bytes | None:
        """Read a file, if it is inside the output and no dot-file, whichever links lead to it."""
        folder, name = self._builder.folder.resolve(), PurePosixPath(path.lstrip("/"))
        if "\\" in path or _is_hidden(name.parts):
            return None
        if (ahead := self._builder.ahead.get(str(name))) is not None:
            return ahead
        try:
            file = (folder / name).resolve()
            is_served = file.is_file() and not _is_hidden(file.relative_to(folder).parts)
        except (OSError, ValueError, RuntimeError):
            return None
        return file.read_bytes() if is_served else self._builder.drafts.get(str(name))

    def _own(self, name: str, /, **values: Any) -> bytes:
        status = self._builder.status
        return self._renderer.render(
            f"preview/{name}.j2", status=status, own=OWN, **values
        ).encode()


def _is_hidden(parts: tuple[str, ...]) -> bool:
    return any(part.startswith(".") for part in parts)
