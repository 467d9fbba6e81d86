"""A page of the site as one file, which needs nothing from the desk and can ask nothing of it."""

import posixpath
import re
from collections.abc import Mapping
from urllib.parse import unquote

from bs4 import BeautifulSoup

from generator.core.artifacts import get_media_type
from generator.render.art import data_url


def self_contained(address: str, files: Mapping[str, bytes]) -> bytes:
    def path_of(link: str, start: str) -> str:
        return posixpath.normpath(posixpath.join(posixpath.dirname(start), unquote(link)))

    def inlined(link: str, start: str) -> str:
        if (path := path_of(link, start)) not in files:
            return link
        return data_url(get_media_type(path), files[path])

    def styles(path: str) -> str:
        css = files.get(path, b"").decode()
        return re.sub(
            r"""url\(["']?([^"')]+)["']?\)""", lambda m: f'url("{inlined(m[1], path)}")', css
        )

    page = BeautifulSoup(files[address], "html.parser")
    for link in page.select("link[rel=stylesheet][href]"):
        link.replace_with(page.new_tag("style", string=styles(path_of(str(link["href"]), address))))
    for unwanted in page.select("script, link, base"):
        unwanted.decompose()
    for picture in page.select("img[src]"):
        picture["src"] = inlined(str(picture["src"]), address)
    for anchor in page.select("a[href]"):
        anchor["href"], anchor["tabindex"] = "#-", "-1"
    return page.encode()
