"""Gather the site's pages, files and search entries."""

import re
from collections.abc import Collection
from dataclasses import dataclass, field
from datetime import datetime
from functools import cache
from hashlib import sha256
from typing import Any
from urllib.parse import quote

from markupsafe import Markup

from generator.core.dates import MONTHS
from generator.core.problems import Location, Problems
from generator.core.visibility import for_templates
from generator.game.characters.profile import Profile
from generator.render.renderer import Renderer
from generator.site.addresses import ROOT, drawing_address, url
from generator.site.options import SiteOptions
from generator.site.prose.html import strip_tags

_NOT_IN_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")


@dataclass(frozen=True)
class SearchEntry:
    title: str
    kind: str
    text: str
    names: tuple[str, ...]  # What else it is called.
    topics: str


@dataclass
class SearchEntries:
    """An entry that reads the same in several games is kept once, with a link for each."""

    _links: dict[SearchEntry, dict[str, str]] = field(default_factory=dict)

    def add(
        self,
        title: str,
        kind: str,
        link: str,
        html: str,
        game: str = "",
        names: tuple[str, ...] = (),
        topics: str = "",
    ) -> None:
        """Add an entry. `game` is a ruleset's id, or nothing for what is the same in all."""
        entry = SearchEntry(str(title), kind, strip_tags(html), names, topics)
        self._links.setdefault(entry, {}).setdefault(game, link.removeprefix(ROOT))

    def rows(self) -> list[tuple[object, ...]]:
        return [
            (each.title, each.kind, each.text, each.names, each.topics, list(links.items()))
            for each, links in self._links.items()
        ]


@for_templates
@dataclass(frozen=True)
class WebPage:
    """What a page says about itself to browsers, search engines and social cards."""

    address: str
    title: str
    section: str = ""  # Its tab in the masthead.
    description: str = ""
    picture: str = ""  # The address of the picture on its social card.
    updated: datetime | None = None
    same_as: str = ""  # The address of the page that this one repeats.
    written_at: Location | None = None  # Of an address that the user chose.
    game: str = ""  # The id of its ruleset, if each has such a page.


class Publisher:
    def __init__(
        self, renderer: Renderer, options: SiteOptions, only: Collection[str] = ()
    ) -> None:
        """With `only`, no other address is rendered."""
        self.only = only
        self.renderer = renderer
        self.project = renderer.project
        self.options = options
        self.problems = Problems()
        self.pages: list[WebPage] = []
        self.html: dict[str, str] = {}
        self.files: dict[str, bytes] = {}
        self.search = SearchEntries()
        self.search_posts = SearchEntries()  # Apart, so that a long blog holds up no rule.
        self.shared: dict[str, Any] = {  # What every template of the site sees.
            "site": options,
            "url": url,
            "once": cache(lambda name, **values: self.render(f"{name}.html", **values)),
            "public_url": self.public_url,
            "drawing": self.drawing,
            "face": self.face,
            "day": lambda date: f"{date.day} {MONTHS[date.month - 1]} {date.year}",
        }
        self._taken: dict[str, WebPage] = {}
        self._drawings: dict[str, str] = {}

    def render(self, template: str, /, **values: Any) -> Markup:
        return Markup(self.renderer.render(f"site/{template}.j2", **self.shared, **values))

    def add_page(self, page: WebPage, template: str, /, **values: Any) -> None:
        # Some disks do not tell letter cases apart.
        other = self._taken.setdefault(page.address.casefold(), page)
        if other is not page:
            chosen, rival = (page, other) if page.written_at else (other, page)
            self.problems.add(
                chosen.written_at or Location("plumton site"),
                f"/{page.address} is also the address of {rival.written_at or f'“{rival.title}”'}",
                "give it another “permalink”",
            )
            return
        self.pages.append(page)
        if self.only and page.address not in self.only:
            return
        html = str(self.render(f"{template}.html", page=page, **values))
        self.html[page.address] = html.replace(ROOT, "../" * page.address.count("/"))

    def add_xml(self, address: str, template: str, /, **values: Any) -> None:
        xml = str(self.render(f"{template}.xml", **values)).replace(ROOT, self.options.base_url)
        self.files[address] = _NOT_IN_XML.sub("", xml).encode()

    def make_searchable(self, title: str, kind: str, link: str, html: str, game: str = "") -> None:
        self.search.add(title, kind, link, html, game)

    @property
    def search_index(self) -> list[tuple[object, ...]]:
        return self.search.rows()

    def public_url(self, address: str) -> str:
        """Return a link, in full if the site's own address is known."""
        if base := self.options.base_url:
            return base + quote(re.sub(r"(^|/)index\.html$", r"\1", address))
        return url(address)

    def drawing(self, name: str) -> str:
        """Publish one of templates/art/, or a picture in content/, and return a link to it."""
        if name not in self._drawings:
            address = drawing_address(name)
            self.files[address] = self.renderer.gallery.file(name)
            self._drawings[name] = url(address)
        return self._drawings[name]

    def face(self, profile: Profile) -> str:
        """Publish the drawn portrait, if any, and return a link.

        A player's own picture is never published.
        """
        gallery = self.renderer.gallery
        if profile.portrait or not gallery.portrait_maker.features(profile.character):
            return ""
        svg = gallery.file(gallery.portrait(profile))
        address = f"assets/faces/{sha256(svg).hexdigest()[:16]}.svg"
        self.files[address] = svg
        return url(address)
