"""The anchors in finished pages, and the places within the site that they link to."""

import posixpath
from collections.abc import Mapping
from typing import Any, NamedTuple

from lxml import etree

from generator.site.addresses import address_of, is_elsewhere, split_link

_LINKS = etree.XPath("//@href | //@src | //@action", smart_strings=False)
_ANCHORS = etree.XPath("//@id | //a/@name", smart_strings=False)


class PageLinks(NamedTuple):
    anchors: dict[str, set[str]]  # By page.
    targets: dict[tuple[str, str], tuple[str, str]]  # By address and anchor: a page, and its link.


def links_in(pages: Mapping[str, str]) -> PageLinks:
    """Of several links to one place, the first is kept."""
    found, seen = PageLinks({}, {}), set()
    parser = etree.HTMLParser(encoding="utf-8", collect_ids=False, huge_tree=True)
    for page, html in pages.items():
        tree: Any = etree.HTML(html.encode(), parser)
        links: Any = () if tree is None else _LINKS(tree)
        anchors: Any = () if tree is None else _ANCHORS(tree)
        found.anchors[page], folder = set(anchors), posixpath.dirname(page)
        for link in links:
            seen_as = (page if link.startswith("#") else folder, link)
            if seen_as not in seen and not is_elsewhere(link):
                seen.add(seen_as)
                path, anchor = split_link(link)
                target = (address_of(path, folder) if path else page, anchor)
                found.targets.setdefault(target, (page, link))
    return found
