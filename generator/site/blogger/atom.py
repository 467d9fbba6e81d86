"""An export's bytes as an XML tree, or the reason why they are no Atom feed."""

import re
from typing import Any
from xml.etree.ElementTree import Element, TreeBuilder
from xml.parsers import expat

from generator.core.problems import Location, ProblemError, refuse
from generator.core.text import decode

NAMESPACES = {
    "": "http://www.w3.org/2005/Atom",
    "app": "http://purl.org/atom/app#",
    "blogger": "http://schemas.google.com/blogger/2018",
    "gd": "http://schemas.google.com/g/2005",
    "thr": "http://purl.org/syndication/thread/1.0",
}
WHERE_TO_EXPORT = "in Blogger, choose Settings, then Back up content, and give that file"

# XML forbids these, but text pasted into a post may hold them. Some stand between words.
_FORBIDDEN = re.compile(
    r"[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]"
    r"|&#(?:x0*(?:[0-8bcef]|1[0-9a-f])|0*(?:[0-8]|1[124-9]|2[0-9]|3[01]));",
    re.IGNORECASE,
)
_PADDING = b" \t\r\n\0\xef\xbb\xbf\xfe\xff"  # With the bytes of every byte-order mark.
_DECLARATION = re.compile(r"\A[\s\ufeff]*(<\?xml[^>]*>)?")
_FEED_TAG = re.compile(r"<(?:\w+:)?feed(?=\s)([^<>]*)")
_OTHER_ROOTS = {
    "html": "a web page or a blog’s theme",
    "rss": "an RSS feed or a WordPress export",
}
_OTHER_STARTS = {
    b"%PDF": "a PDF",
    b"\x1f\x8b": "a .gz or .tgz archive that must be unpacked first",
    b"{": "JSON",
}


def foreign(file: str, what: str) -> ProblemError:
    return refuse(Location(file), f"this is {what}, not a Blogger export", WHERE_TO_EXPORT)


def _cut_off(location: Location) -> ProblemError:
    return refuse(location, "this file is cut off before its end", "download the export again")


def parse_feed(data: bytes, file: str) -> Element:
    start = data.lstrip(_PADDING)[:4]
    if not start:
        raise refuse(Location(file), "this file is empty", "download the export again")
    if not start.startswith(b"<"):
        kinds = (what for sign, what in _OTHER_STARTS.items() if start.startswith(sign))
        raise foreign(file, next(kinds, "some other kind of file than XML"))
    try:
        # A cut may fall inside a letter.
        text = decode(data.rstrip(bytes(range(128, 256))), file)
    except UnicodeError:
        raise _cut_off(Location(file)) from None
    text = _FORBIDDEN.sub(" ", _DECLARATION.sub(lambda old: "\n" * old[0].count("\n"), text))
    return _Reader(file).read(_FEED_TAG.sub(_with_usual_prefixes, text, count=1))


def _with_usual_prefixes(tag: re.Match[str]) -> str:
    """An export that was edited by hand may use a prefix that it does not declare."""
    missing = (name for name in NAMESPACES if name and f"xmlns:{name}" not in tag[1])
    added = "".join(f' xmlns:{name}="{NAMESPACES[name]}"' for name in missing)
    return tag[0].removesuffix(tag[1]) + added + tag[1]


class _Reader:
    """Uses expat itself, which stops at once when a handler refuses the file."""

    def __init__(self, file: str) -> None:
        self._file = file
        self._has_root = False
        self._tree = TreeBuilder()
        self._parser = expat.ParserCreate(namespace_separator="}")
        self._parser.buffer_text = True
        self._parser.StartDoctypeDeclHandler = self._refuse_doctype
        self._parser.StartElementHandler = self._start
        self._parser.EndElementHandler = lambda name: self._tree.end(_qualified(name))
        self._parser.CharacterDataHandler = self._tree.data

    def read(self, text: str) -> Element:
        try:
            self._parser.Parse(text, False)
        except expat.ExpatError as error:
            if re.search("<(!doctype )?html", text[:500], re.IGNORECASE) and not self._has_root:
                raise foreign(self._file, _OTHER_ROOTS["html"]) from None
            message = f"the XML is damaged at column {error.offset + 1}"
            raise refuse(
                Location(self._file, error.lineno),
                f"{message} ({expat.ErrorString(error.code)})",
                "mend it there, or download the export again",
            ) from None
        try:
            self._parser.Parse("", True)
        except expat.ExpatError:
            raise _cut_off(Location(self._file, text.rstrip().count("\n") + 1)) from None
        return self._tree.close()

    def _start(self, name: str, attributes: dict[str, str]) -> None:
        if not self._has_root and _qualified(name) != f"{{{NAMESPACES['']}}}feed":
            root = name.rpartition("}")[2]
            other = f"XML that starts with <{root[:40]}> and is no Atom feed"
            raise foreign(self._file, _OTHER_ROOTS.get(root.lower(), other))
        self._has_root = True
        self._tree.start(_qualified(name), attributes)

    def _refuse_doctype(self, name: str, *details: Any) -> None:
        if name.lower() in _OTHER_ROOTS:
            raise foreign(self._file, _OTHER_ROOTS[name.lower()])
        raise refuse(
            Location(self._file, self._parser.CurrentLineNumber),
            "this has a DOCTYPE, which may define entities, and Plumton expands none",
            "Blogger writes no DOCTYPE, so download the export again",
        )


def _qualified(name: str) -> str:
    return f"{{{name}" if "}" in name else name
