"""Our own HTML as a tree, where a later step must look into it or change it."""

from html import escape
from typing import Any

import lxml.html
from markupsafe import Markup

Element = Any  # One of lxml's.


def parse_fragment(html: str) -> Element:
    """Parse HTML into one element, which `inner_html` leaves out again."""
    return lxml.html.document_fromstring(f"<body>{html}</body>").body


def inner_html(element: Element) -> Markup:
    children = (lxml.html.tostring(child, encoding="unicode") for child in element)
    return Markup(escape(element.text or "", quote=False) + "".join(children))


def list_cells(table: Element) -> list[list[Element]]:
    """List a table's cells, row by row."""
    return [list(row.iterchildren("th", "td")) for row in table.iter("tr")]


def extract_words(html: str) -> str:
    """Return what a reader sees of some HTML, with a space wherever there is a tag."""
    texts = parse_fragment(html).xpath(".//text()[not(ancestor::style or ancestor::svg)]")
    return " ".join(" ".join(texts).split())
