"""Links between the site's files. An address is a file's path from the top of the site."""

import posixpath
import re
from functools import lru_cache
from urllib.parse import quote, unquote

from generator.core.notation import make_portable

# Stands for the top of the site until a page is placed, when it becomes a relative path. So one
# piece of HTML serves on any page, under a sub-path and from file://.
ROOT = "\u2060/"

_NAMED_BY_THE_GAME = ("tables/", "setting/", "rules/", "spells/", "monsters/")
_ELSEWHERE = re.compile(r"[a-zA-Z][\w+.-]*:|//")


@lru_cache(maxsize=4096)
def url(address: str, anchor: str = "") -> str:
    """Return a link to an address, which serves on any page."""
    if address.startswith(_NAMED_BY_THE_GAME):
        address = make_portable(address)
    link = ROOT + quote(address)
    return f"{link}#{quote(anchor)}" if anchor else link


def drawing_address(name: str) -> str:
    """Return the address of a drawing, such as `fighter`, or a picture, such as `art/ada.png`."""
    if not posixpath.splitext(name)[1]:
        return f"assets/art/{name}.svg"
    return f"assets/pictures/{posixpath.normpath(f'/{name}').lstrip('/')}"


def is_external(link: str) -> bool:
    return bool(_ELSEWHERE.match(link))


def split_link(link: str) -> tuple[str, str]:
    """Return the path and the anchor."""
    rest, _, anchor = link.partition("#")
    return unquote(rest.partition("?")[0]), unquote(anchor)


def resolve_address(path: str, folder: str) -> str:
    """Return the file that a link's path leads to from a page in `folder`."""
    address = posixpath.normpath(posixpath.join(folder, path)).lstrip("/")
    if path.endswith("/") or not posixpath.splitext(address)[1]:
        return posixpath.normpath(posixpath.join(address, "index.html"))
    return address
