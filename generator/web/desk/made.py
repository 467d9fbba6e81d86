"""Files that have been made and not written, for pages to show, print and download."""

import io
import zipfile
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from pathlib import PurePosixPath
from urllib.parse import quote

from generator.core.artifacts import Artifact
from generator.core.cache import digest
from generator.pdf.reading import page_images, page_sizes

_MOST_BYTES = 200_000_000
_PIXELS_ACROSS, _SMALL_PIXELS_ACROSS = 1300, 160
_MOST_DPI = 220


@dataclass
class RecentFile:
    name: str
    data: bytes
    when_taken: Callable[[], None] | None = None  # Once it is printed or downloaded.

    @cached_property
    def id(self) -> str:
        """The same file has the same address, so that the browser keeps its pictures."""
        return digest(self.name, self.data)[:24]

    @property
    def address(self) -> str:
        return f"/made/{self.id}/{quote(self.name)}"

    @property
    def title(self) -> str:
        return PurePosixPath(self.name).stem.replace("-", " ").capitalize()

    @property
    def text(self) -> str:
        return self.data.decode() if self.name.endswith((".md", ".txt", ".json")) else ""

    @cached_property
    def sizes(self) -> list[tuple[float, float]]:
        """Of its pages, if it is a PDF."""
        return page_sizes(self.data) if self.name.endswith(".pdf") else []

    def picture(self, index: int, *, is_small: bool) -> bytes:
        across = _SMALL_PIXELS_ACROSS if is_small else _PIXELS_ACROSS
        dpi = min(_MOST_DPI, 72 * across / self.sizes[index][0])
        (image,) = page_images(self.data, dpi, [index])
        image.save(file := io.BytesIO(), "PNG", compress_level=1)
        return file.getvalue()


class Tray:
    """The oldest make way for the newest."""

    def __init__(self) -> None:
        self.files: dict[str, RecentFile] = {}  # Replaced whole, since other threads read it.

    def put(self, file: Artifact, when_taken: Callable[[], None] | None = None) -> RecentFile:
        made = RecentFile(PurePosixPath(file.path).name, file.data, when_taken)
        others = (each for each in reversed(self.files.values()) if each.id != made.id)
        self.files = {each.id: each for each in reversed([made, *_as_many_as_fit(others)])}
        return made


def _as_many_as_fit(files: Iterable[RecentFile]) -> Iterator[RecentFile]:
    room = _MOST_BYTES
    for file in files:
        if (room := room - max(len(file.data), 200_000)) < 0:
            return
        yield file


def zipped(name: str, files: Iterable[Artifact]) -> Artifact:
    with zipfile.ZipFile(data := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for file in files:
            archive.writestr(file.path, file.data)
    return Artifact(name, data.getvalue())
