"""Parse an export's bytes as an Atom feed, or say why they are none."""

import re

from lxml import etree

from generator.core.problems import Location, ProblemError, refuse
from generator.core.text import decode
from generator.render.html import Element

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
# What may stand before the root, and then the root's name or a DOCTYPE's.
_START = re.compile(
    r"(?:\s|<!--.*?-->|<\?.*?\?>)*+<(?P<doctype>!DOCTYPE\s*)?(?:[\w.-]+:)?(?P<name>[\w.-]*)",
    re.IGNORECASE | re.DOTALL,
)
_FEED_END = re.compile(r"</(?:\w+:)?feed\s*>")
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
    _check_start(text, file)
    feed = _parse_xml(_FEED_TAG.sub(_add_usual_prefixes, text, count=1), file)
    if feed.tag != f"{{{NAMESPACES['']}}}feed":
        raise _refuse_root("feed", file)
    return feed


def _add_usual_prefixes(tag: re.Match[str]) -> str:
    """An export that was edited by hand may use a prefix that it does not declare."""
    missing = (name for name in NAMESPACES if name and f"xmlns:{name}" not in tag[1])
    added = "".join(f' xmlns:{name}="{NAMESPACES[name]}"' for name in missing)
    return tag[0].removesuffix(tag[1]) + added + tag[1]


def _check_start(text: str, file: str) -> None:
    """Refuse another kind of document, or a DOCTYPE, before the parser sees any of it."""
    start = _START.match(text)
    if not start:
        return
    name = start["name"]
    if start["doctype"] and name.lower() not in _OTHER_ROOTS:
        raise refuse(
            Location(file, text.count("\n", 0, start.start("doctype")) + 1),
            "this has a DOCTYPE, which may define entities, and Plumton expands none",
            "Blogger writes no DOCTYPE, so download the export again",
        )
    is_cut_off = start.end() == len(text)
    if name and name != "feed" and not is_cut_off:
        raise _refuse_root(name, file)


def _refuse_root(name: str, file: str) -> ProblemError:
    other = f"XML that starts with <{name[:40]}> and is no Atom feed"
    return foreign(file, _OTHER_ROOTS.get(name.lower(), other))


def _parse_xml(text: str, file: str) -> Element:
    parser = etree.XMLParser(
        encoding="utf-8",
        resolve_entities=False,
        no_network=True,
        remove_comments=True,
        remove_pis=True,
        huge_tree=True,  # A post with pictures pasted into it may pass the usual 10 MB.
    )
    try:
        return etree.fromstring(text.encode(), parser)
    except etree.XMLSyntaxError:
        error = parser.error_log.filter_from_errors()[0]
    last_line = text.rstrip().count("\n") + 1
    if error.line >= last_line and not _FEED_END.search(text):
        raise _cut_off(Location(file, last_line))
    reason = " ".join(re.sub(r"^xml\w+: ", "", error.message).split())[:100]
    message = f"the XML is damaged at column {error.column} ({reason})"
    raise refuse(Location(file, error.line), message, "mend it there, or download the export again")
