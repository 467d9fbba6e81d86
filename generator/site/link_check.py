"""Check that every link and anchor within the site leads somewhere."""

import posixpath
from collections.abc import Mapping
from functools import cached_property
from typing import Any, NamedTuple

from lxml import etree

from generator.core.problems import Location, Problem, suggest, warn
from generator.markdown.files import ATTACHMENTS
from generator.site.addresses import is_external, resolve_address, split_link
from generator.site.prose.links import Link, Links
from generator.site.publisher import Publisher

_LINKS = etree.XPath("//@href | //@src | //@action", smart_strings=False)
_ANCHORS = etree.XPath("//@id | //a/@name", smart_strings=False)


class PageLinks(NamedTuple):
    anchors: dict[str, set[str]]  # By page.
    targets: dict[tuple[str, str], tuple[str, str]]  # By address and anchor: a page, and its link.


def find_links(pages: Mapping[str, str]) -> PageLinks:
    """Find each page's anchors and links. Of several links to one place, the first is kept."""
    found, seen = PageLinks({}, {}), set()
    parser = etree.HTMLParser(encoding="utf-8", collect_ids=False, huge_tree=True)
    for page, html in pages.items():
        tree: Any = etree.HTML(html.encode(), parser)
        links: Any = () if tree is None else _LINKS(tree)
        anchors: Any = () if tree is None else _ANCHORS(tree)
        found.anchors[page], folder = set(anchors), posixpath.dirname(page)
        for link in links:
            seen_as = (page if link.startswith("#") else folder, link)
            if seen_as not in seen and not is_external(link):
                seen.add(seen_as)
                path, anchor = split_link(link)
                target = (resolve_address(path, folder) if path else page, anchor)
                found.targets.setdefault(target, (page, link))
    return found


class LinkCheck:
    def __init__(self, publisher: Publisher, links: Links) -> None:
        self._publisher = publisher
        self._links = links

    def run(self) -> None:
        broken = [link for link in self._links.made if not self._exists(link.address, link.anchor)]
        for link in dict.fromkeys(broken):
            report = warn if link.document.lenient else self._publisher.problems.append
            report(self._describe_broken(link))
        self._check_templates({(link.address, link.anchor) for link in broken})

    @cached_property
    def _pages(self) -> PageLinks:
        return find_links(self._publisher.html)

    def _exists(self, address: str, anchor: str) -> bool:
        if address not in self._publisher.html:
            return address in self._publisher.files or self._is_unbuilt_download(address)
        return anchor in ("", "top") or anchor in self._pages.anchors[address]

    def _is_unbuilt_download(self, address: str) -> bool:
        """Test for a link to a PDF in a quick build without them, which must not be refused."""
        return not self._publisher.options.downloads and address.startswith("downloads/")

    def _describe_broken(self, link: Link) -> Problem:
        location = link.document.where_written(link.written)
        if link.address in self._publisher.html:
            hint = suggest(link.anchor, sorted(self._pages.anchors[link.address]))
            return Problem(location, f"/{link.address} has no anchor “#{link.anchor}”", hint)
        if link.address in self._links.drafts:
            return Problem(location, f"“{link.written}” is a draft", "publish it, or unlink it")
        if link.address.lower().endswith(ATTACHMENTS):
            hint = "check its name, and put it beside this file"
            return Problem(location, f"there is no file “{link.written}”", hint)
        # A blog may have thousands of pages, so only those near the broken link are compared.
        near = [f"/{page}" for page in self._publisher.html if page[:7] == link.address[:7]]
        hint = suggest(f"/{link.address}", near) if near else "check its address"
        return Problem(location, f"the link to “{link.written}” leads nowhere", hint)

    def _check_templates(self, reported: set[tuple[str, str]]) -> None:
        for target, (page, link) in self._pages.targets.items():
            if target not in reported and not self._exists(*target):
                written = self._publisher.project.where_written(link.lstrip("./"))
                message = f"the link to “{link}” on /{page} leads nowhere"
                self._publisher.problems.add(
                    written or Location("templates/site"), message, "check its address"
                )
