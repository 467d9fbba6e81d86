"""A roster's pictures, found, checked and made small enough to travel in the saved JSON."""

import base64
import binascii
import re
from contextlib import suppress
from pathlib import Path

from generator.core.pictures import is_address
from generator.core.pictures.drawings import strip_svg_metadata
from generator.core.pictures.rasters import (
    TooManyPixelsError,
    decode_picture,
    encode_picture,
    open_picture,
    prepare_for_print,
)
from generator.core.problems import Location, ProblemError, refuse, suggest
from generator.core.project import Project
from generator.core.text import read_bytes
from generator.game.characters.character import PortraitCopy

MOST_PORTRAIT_BYTES = 40_000_000

_SIDE = 480  # Pixels: 300 to the inch at twice the size that a sheet prints it.
_DATA_URL = re.compile(r"data:image/(png|jpeg|svg\+xml);base64,([A-Za-z0-9+/=]+)")


class Portraits:
    def __init__(self, roster: Path, project: Project) -> None:
        self._folders = [roster.absolute().parent, project.content]
        self._urls: dict[Path, str] = {}

    def copy(self, name: str, saved: PortraitCopy | None, location: Location) -> PortraitCopy:
        """Copy the picture from its file or, if that is gone, check the copy that was saved."""
        try:
            path = self._find(name, location)
        except ProblemError:
            if saved and saved.of == name:
                return _check_saved_copy(saved)
            raise
        if path not in self._urls:
            data = read_bytes(path, MOST_PORTRAIT_BYTES)
            url = _to_data_url(data, location, is_svg=path.suffix.lower() == ".svg")
            if not url:
                message = f"“{name}” is damaged, or not a picture"
                raise refuse(location, message, "save it again as a PNG or JPEG")
            self._urls[path] = url
        return PortraitCopy(of=name, url=self._urls[path])

    def _find(self, name: str, location: Location) -> Path:
        advice = "put it beside the roster, and give its file name"
        if is_address(name):
            raise refuse(location, f"“{name}” is an address, and nothing is fetched", advice)
        allowed = [folder.resolve() for folder in self._folders]
        try:
            paths = [(folder / name.replace("\\", "/")).resolve() for folder in allowed]
            inside = [path for path in paths if any(map(path.is_relative_to, allowed))]
            if found := next((path for path in inside if path.is_file()), None):
                return found
            near = [p.name for p in paths[0].parent.glob("*.*")] if paths[0] in inside else []
        except (OSError, ValueError, RuntimeError):
            raise refuse(location, f"“{name[:40]}” cannot be a file’s name", advice) from None
        if paths[0] not in inside:
            message = f"“{name}” is neither beside the roster nor in content/"
            raise refuse(location, message, advice)
        hint = suggest(paths[0].name, sorted(near))
        message = f"the picture “{name}” is missing"
        raise refuse(location, message, hint if hint.endswith("?") else advice)


def _check_saved_copy(saved: PortraitCopy) -> PortraitCopy:
    at = saved.at("url")
    if found := _DATA_URL.fullmatch(saved.url):
        with suppress(binascii.Error):
            data, is_svg = base64.b64decode(found[2]), found[1] == "svg+xml"
            if url := _to_data_url(data, at, is_svg=is_svg):
                # One that is as it should be is kept, since each encoding blurs it a little.
                is_fit = not is_svg and prepare_for_print(data, at) == data
                return saved if is_fit else saved.model_copy(update={"url": url})
    message = f"the saved copy of “{saved.of}” is damaged"
    raise refuse(at, message, "put the picture beside this file")


def _to_data_url(data: bytes, at: Location, *, is_svg: bool) -> str:
    """Return a picture as a data URL, or nothing if it cannot be read."""
    try:
        if is_svg:
            kind, data = "svg+xml", strip_svg_metadata(data, at, prepare_for_print)
        else:
            kind, data = _shrink(data, at)
    except TooManyPixelsError:
        raise
    except ProblemError:
        return ""
    if not data:
        return ""
    return f"data:image/{kind};base64,{base64.b64encode(data).decode()}"


def _shrink(data: bytes, at: Location) -> tuple[str, bytes]:
    with open_picture(data, at) as whole:
        picture = decode_picture(whole, at, _SIDE).convert("RGBA")
    if picture.getcolors(256) or picture.getchannel("A").getextrema() != (255, 255):
        return "png", encode_picture(picture, "PNG")
    return "jpeg", encode_picture(picture.convert("RGB"), "JPEG", quality=88)
