"""An SVG is written out afresh, with only what draws.

Inside a web page, or opened on its own, an SVG could otherwise run script and fetch files.
"""

import base64
import binascii
import re
from collections.abc import Callable
from html import escape
from urllib.parse import unquote_to_bytes
from xml.parsers import expat

from generator.core.problems import Location, ProblemError, refuse

MOST_DEPTH = 100

Cleaning = Callable[[bytes, Location], bytes]  # What is done to each picture that is embedded.

_SVG = "http://www.w3.org/2000/svg"
_XLINK = "http://www.w3.org/1999/xlink"
_XML = "http://www.w3.org/XML/1998/namespace"
_ELEMENTS = re.compile(
    "svg|g|a|defs|symbol|use|switch|style|image|path|rect|circle|ellipse|line|polyline|polygon"
    "|text|tspan|textPath|marker|pattern|mask|clipPath|linearGradient|radialGradient|stop"
    "|filter|fe[A-Z][A-Za-z]+"
)
_WITHIN = r"#|data:(?:image/(?:png|jpe?g|gif|webp)|font/[\w-]+|application/[\w-]*font[\w-]*)[;,]"
# In CSS, a backslash could spell any of the others.
_FETCHES = re.compile(rf"""url\((?![\s"']*(?:{_WITHIN}))|@import|image-set\(|src\(|\\""", re.I)
_EMBEDDED = re.compile(r"""data:([^,"')]*),([^"')]*)""", re.I)
_NOTES = (f"{{{_SVG}}}metadata", f"{{{_SVG}}}desc")


def sanitise_svg(data: bytes, file: str, clean: Cleaning) -> bytes:
    return _SvgSanitiser(file, clean).of(data).encode()


def strip_svg_metadata(data: bytes, at: Location, clean: Cleaning) -> bytes:
    """Remove only an editor's notes and metadata, from an SVG that need not be made harmless.

    Empty if it is no SVG.
    """
    from lxml import etree

    try:
        root = etree.fromstring(data, etree.XMLParser(huge_tree=True))
    except etree.XMLSyntaxError:
        return b""
    if root.tag != f"{{{_SVG}}}svg":
        return b""
    before = etree.tostring(root.getroottree())
    editors = {
        uri for each in root.iter("{*}*") for uri in each.nsmap.values() if "w3.org" not in uri
    }
    foreign = [f"{{{uri}}}*" for uri in editors]
    etree.strip_elements(root, etree.Comment, etree.PI, *_NOTES, *foreign, with_tail=False)
    etree.strip_attributes(root, *foreign)
    for element in root.iter("{*}*"):
        for key, value in element.items():
            element.set(key, clean_embedded_pictures(value, at, clean))
        element.text = element.text and clean_embedded_pictures(element.text, at, clean)
    after: bytes = etree.tostring(root)
    return data if after == before else after


def clean_embedded_pictures(text: str, at: Location, clean: Cleaning) -> str:
    """Clean the pictures that are written out as data in an address or in CSS."""

    def cleaned(found: re.Match[str]) -> str:
        kind, data = found[1].lower(), unquote_to_bytes(found[2])
        try:
            data = base64.b64decode(data + b"==") if kind.endswith("base64") else data
        except binascii.Error:
            return "data:,"
        is_drawing = "svg" in kind and kind.endswith("base64")
        bare = strip_svg_metadata(data, at, clean) if is_drawing else clean(data, at)
        if bare in (data, b""):
            return found[0]
        return f"data:{kind.partition(';')[0]};base64,{base64.b64encode(bare).decode()}"

    return _EMBEDDED.sub(cleaned, text)


class _SvgSanitiser:
    """Editors' own elements are left out quietly. Script and outside addresses are refused."""

    def __init__(self, file: str, clean: Cleaning) -> None:
        self._file = file
        self._clean = clean
        self._written: list[str] = []
        self._open: list[str] = []  # An empty name for an element that is left out.
        self._styles = ""
        self._parser = parser = expat.ParserCreate(namespace_separator=" ")
        parser.StartElementHandler = self._handle_start
        parser.EndElementHandler = self._handle_end
        parser.CharacterDataHandler = self._handle_text
        parser.EntityDeclHandler = self._refuse_entity

    def of(self, data: bytes) -> str:
        try:
            self._parser.Parse(data, True)
        except (expat.ExpatError, ValueError, LookupError) as error:
            raise self._make_error(f"cannot be read ({str(error).partition(':')[0]})") from None
        return "".join(self._written) + "\n"

    def _handle_start(self, name: str, attributes: dict[str, str]) -> None:
        namespace, _, tag = name.rpartition(" ")
        is_root = not self._open
        if is_root and (tag != "svg" or namespace not in ("", _SVG)):
            raise self._make_error("is not an SVG")
        if tag.lower() == "script":
            raise self._make_error("holds a script")
        if len(self._open) >= MOST_DEPTH:
            raise self._make_error(f"is nested over {MOST_DEPTH} deep")
        is_barred = not is_root and self._open[-1] in ("", "style")
        if is_barred or namespace not in ("", _SVG) or not _ELEMENTS.fullmatch(tag):
            self._open.append("")
            return
        kept = {} if tag == "a" else self._filter_attributes(attributes)
        if is_root:
            kept = {"xmlns": _SVG} | {key: kept[key] for key in kept if key != "class"}
        self._open.append("g" if tag == "a" else tag)
        pairs = "".join(f' {key}="{escape(value)}"' for key, value in kept.items())
        self._written.append(f"<{self._open[-1]}{pairs}>")

    def _filter_attributes(self, attributes: dict[str, str]) -> dict[str, str]:
        kept = {}
        for name, value in attributes.items():
            namespace, _, key = name.rpartition(" ")
            if (namespace, key) == (_XML, "space"):
                kept["xml:space"] = value
            elif namespace in ("", _XLINK) and not key.startswith(("data-", "aria-")):
                if key.lower().startswith("on"):
                    raise self._make_error("holds a script")
                if key.lower() == "href" and not re.match(_WITHIN, value):
                    raise self._make_outside_error(value)
                self._refuse_fetching(value)
                kept[key] = clean_embedded_pictures(value, self._here, self._clean)
        return kept

    def _handle_text(self, text: str) -> None:
        if self._open[-1] == "style":
            self._styles += text  # A comment may cut a word in two.
        elif self._open[-1]:
            self._written.append(escape(text, quote=False))

    def _handle_end(self, _: str) -> None:
        if (tag := self._open.pop()) == "style":
            self._refuse_fetching(self._styles)
            styles = clean_embedded_pictures(self._styles, self._here, self._clean)
            self._written.append(escape(styles, quote=False))
            self._styles = ""
        if tag:
            self._written.append(f"</{tag}>")

    def _refuse_entity(self, *_: object) -> None:
        raise self._make_error("defines entities")

    def _refuse_fetching(self, css: str) -> None:
        if found := _FETCHES.search(css):
            raise self._make_outside_error(css[found.start() :])

    def _make_outside_error(self, address: str) -> ProblemError:
        return self._make_error(f"refers to something outside itself, “{address[:60].strip()}”")

    def _make_error(self, fault: str) -> ProblemError:
        hint = "save it as a plain SVG with its pictures embedded, or use a PNG"
        return refuse(self._here, f"this drawing {fault}", hint)

    @property
    def _here(self) -> Location:
        parser = self._parser
        return Location(self._file, parser.CurrentLineNumber, parser.CurrentColumnNumber + 1)
