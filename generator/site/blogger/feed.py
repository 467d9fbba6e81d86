"""Read the posts, pages and comments of an Atom feed in any of Blogger's three formats."""

import re
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import datetime, tzinfo
from hashlib import sha256
from html import escape, unescape
from urllib.parse import SplitResult, urlsplit

from lxml import etree

from generator.core.dates import parse_moment
from generator.core.problems import Location, ProblemError, refuse
from generator.core.text import decode
from generator.render.html import Element
from generator.site.blogger.pieces import collapse_whitespace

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
_KIND_SCHEME = f"{NAMESPACES['gd']}#kind"
_LABEL_SCHEMES = ("http://www.blogger.com/atom/ns#", "tag:blogger.com,")
_WHY_HIDDEN = {"SPAM_COMMENT": "marked as spam", "GHOSTED_COMMENT": "removed"}


def refuse_other_format(file: str, what: str) -> ProblemError:
    return refuse(Location(file), f"this is {what}, not a Blogger export", WHERE_TO_EXPORT)


def _refuse_cut_off(location: Location) -> ProblemError:
    return refuse(location, "this file is cut off before its end", "download the export again")


def parse_feed(data: bytes, file: str) -> Element:
    start = data.lstrip(_PADDING)[:4]
    if not start:
        raise refuse(Location(file), "this file is empty", "download the export again")
    if not start.startswith(b"<"):
        kinds = (what for sign, what in _OTHER_STARTS.items() if start.startswith(sign))
        raise refuse_other_format(file, next(kinds, "some other kind of file than XML"))
    try:
        # A cut may fall inside a letter.
        text, _ = decode(data.rstrip(bytes(range(128, 256))), file)
    except UnicodeError:
        raise _refuse_cut_off(Location(file)) from None
    text = _FORBIDDEN.sub(" ", _DECLARATION.sub(lambda old: "\n" * old[0].count("\n"), text))
    _check_start(text, file)
    feed = _parse_xml(_FEED_TAG.sub(_add_usual_prefixes, text, count=1), file)
    if feed.tag != f"{{{NAMESPACES['']}}}feed":
        raise _refuse_root("feed", file)
    return feed


def _add_usual_prefixes(tag: re.Match[str]) -> str:
    """Declare Blogger's prefixes on the feed's tag.

    An export that was edited by hand may use a prefix that it does not declare.
    """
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
    return refuse_other_format(file, _OTHER_ROOTS.get(name.lower(), other))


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
        raise _refuse_cut_off(Location(file, last_line))
    reason = " ".join(re.sub(r"^xml\w+: ", "", error.message).split())[:100]
    message = f"the XML is damaged at column {error.column} ({reason})"
    raise refuse(Location(file, error.line), message, "mend it there, or download the export again")


@dataclass(frozen=True)
class FeedItem:
    id: str
    kind: str  # post, page or comment.
    title: str
    html: str
    date: datetime | None
    updated: datetime | None
    labels: tuple[str, ...]
    address: str  # From the top of the blog. Empty if the export gives none.
    draft: bool
    author: str  # The name only: the e-mail address beside it is never read.
    parent: str  # The id of a comment's post.
    is_summary: bool


@dataclass
class Blog:
    file: str
    title: str
    entries: list[FeedItem] = field(default_factory=list)
    hosts: set[str] = field(default_factory=set)
    skipped: Counter[tuple[str, str]] = field(default_factory=Counter)  # By what, and why.
    is_one_page_of_many: bool = False
    stated_host: str = ""  # From a Takeout's settings.

    @property
    def posts(self) -> list[FeedItem]:
        """With the pages."""
        return [entry for entry in self.entries if entry.kind != "comment"]


def read_blog(feed: Element, file: str, zone: tzinfo | None = None) -> Blog:
    """Read a feed's entries. `zone` is the blog's own, for an export whose dates are in UTC."""
    elements = feed.findall("entry", NAMESPACES)
    total = _find_text(feed, "{*}totalResults")
    has_kinds = any(map(_read_kind, elements))
    if not (has_kinds or total or _find_text(feed, "id").startswith("tag:blogger.com")):
        raise refuse_other_format(file, "an Atom feed from some other program")
    blog = Blog(file, _read_title(feed))
    blog.is_one_page_of_many = not has_kinds and bool(
        _find_link(feed, "next")
        or (re.fullmatch("[0-9]{1,9}", total) and int(total) > len(elements))
    )
    kept: dict[str, FeedItem] = {}
    for element in elements:
        entry = _read_entry(element, zone)
        why_hidden = _find_reason_hidden(element, entry) if entry.kind == "comment" else ""
        if entry.kind not in ("post", "page", "comment"):
            blog.skipped[_describe_skipped(entry.kind)] += 1
        elif why_hidden:
            blog.skipped["comment", why_hidden] += 1
        elif kept.setdefault(entry.id, entry) is not entry:
            blog.skipped[entry.kind, "in the export twice"] += 1
        elif host := _split_host_and_path(_find_link(element, "alternate"))[0]:
            blog.hosts.add(host)
    blog.entries = list(kept.values())
    return blog


def _describe_skipped(kind: str) -> tuple[str, str]:
    known = {"settings": ("setting", "private"), "template": ("theme", "only for Blogger")}
    return known.get(kind, ("item", f"of the unknown kind “{kind[:30]}”"))


def _read_entry(element: Element, zone: tzinfo | None) -> FeedItem:
    content = element.find("content", NAMESPACES)
    summary = element.find("summary", NAMESPACES)
    reply = element.find("thr:in-reply-to", NAMESPACES)
    parent = _find_text(element, "blogger:parent")
    if reply is not None:
        parent = reply.get("ref", "")
    name, title = _find_text(element, "id"), _read_title(element)
    html = _read_html(summary if content is None else content)
    date = next(_read_dates(element, zone, "published", "blogger:created", "updated"), None)
    address = _find_text(element, "blogger:filename") or _find_link(element, "alternate")
    says_draft = _find_text(element, "{*}control/{*}draft").lower() == "yes"
    status = _find_text(element, "blogger:status").upper()
    return FeedItem(
        id=_shorten_id(name) or sha256(f"{title} {date} {html}".encode()).hexdigest()[:16],
        kind=_read_kind(element) or _guess_kind(name, parent),
        title=title,
        html=html,
        date=date,
        updated=next(_read_dates(element, zone, "updated"), None),
        labels=tuple(dict.fromkeys(filter(None, _read_labels(element)))),
        address=_split_host_and_path(address)[1],
        draft=says_draft or status not in ("", "LIVE"),
        author=collapse_whitespace(_find_text(element, "author/name")),
        parent=_shorten_id(parent),
        is_summary=content is None and summary is not None,
    )


def _guess_kind(entry_id: str, parent: str) -> str:
    if parent:
        return "comment"
    return "page" if ".page-" in entry_id else "post"


def _read_kind(element: Element) -> str:
    for category in element.iterfind("category", NAMESPACES):
        if category.get("scheme") == _KIND_SCHEME:
            return str(category.get("term", "")).rpartition("#")[2]
    return _find_text(element, "blogger:type").lower()


def _find_reason_hidden(element: Element, comment: FeedItem) -> str:
    for extra in element.iterfind("{*}extendedProperty"):
        if extra.get("name") == "blogger.contentRemoved" and extra.get("value") != "false":
            return "removed"
    if comment.draft:
        return _WHY_HIDDEN.get(_find_text(element, "blogger:status").upper(), "not published")
    return "" if comment.html.strip() else "empty"


def _read_labels(element: Element) -> Iterator[str]:
    for category in element.iterfind("category", NAMESPACES):
        if category.get("scheme", _LABEL_SCHEMES[0]).startswith(_LABEL_SCHEMES):
            yield collapse_whitespace(category.get("term", ""))


def _read_dates(element: Element, zone: tzinfo | None, *names: str) -> Iterator[datetime]:
    for name in names:
        with suppress(ValueError):
            moment = parse_moment(_find_text(element, name))
            # Dates from before standard time would have seconds in their offsets.
            yield moment.astimezone(zone) if zone and moment.year > 1972 else moment


def _read_title(element: Element) -> str:
    title = element.find("title", NAMESPACES)
    if title is None:
        return ""
    text = "".join(title.itertext())
    is_html = title.get("type") == "html"
    return collapse_whitespace(
        unescape(re.sub("</?[a-zA-Z][^<>]*>", "", text)) if is_html else text
    )


def _read_html(content: Element | None) -> str:
    if content is None:
        return ""
    if content.get("type") == "text":
        return escape("".join(content.itertext()).strip()).replace("\n", "<br>")
    for inner in content.iter():  # Markup that was left unescaped.
        inner.tag = inner.tag.rpartition("}")[2]
    etree.cleanup_namespaces(content)
    markup = "".join(etree.tostring(child, encoding="unicode", method="html") for child in content)
    return (content.text or "") + markup


def _shorten_id(name: str) -> str:
    return re.sub(r"[^\w.-]+", "-", name.strip().removeprefix("tag:blogger.com,1999:"))


def split_address(address: str) -> SplitResult:
    """Split an address. Its parts are all empty if it cannot be read."""
    try:
        return urlsplit(address.strip())
    except ValueError:
        return urlsplit("")


def _split_host_and_path(address: str) -> tuple[str, str]:
    """Return the host, and the path unless it is only a slash."""
    parts = split_address(address)
    return parts.hostname or "", parts.path if parts.path.strip("/") else ""


def _find_link(element: Element, relation: str) -> str:
    links = element.iterfind("link", NAMESPACES)
    return next((a.get("href", "") for a in links if a.get("rel", "alternate") == relation), "")


def _find_text(element: Element, path: str) -> str:
    return str(element.findtext(path, "", NAMESPACES)).strip()
