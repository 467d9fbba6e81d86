"""The posts, pages and comments of a feed, whichever of Blogger's three formats it is in."""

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
from generator.render.html import Element
from generator.site.blogger.atom import NAMESPACES, foreign
from generator.site.blogger.pieces import one_line

_KIND_SCHEME = f"{NAMESPACES['gd']}#kind"
_LABEL_SCHEMES = ("http://www.blogger.com/atom/ns#", "tag:blogger.com,")
_WHY_HIDDEN = {"SPAM_COMMENT": "marked as spam", "GHOSTED_COMMENT": "removed"}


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
    """`zone` is the blog's own, for an export whose dates are in UTC."""
    elements = feed.findall("entry", NAMESPACES)
    total = _text(feed, "{*}totalResults")
    has_kinds = any(map(_stated_kind, elements))
    if not (has_kinds or total or _text(feed, "id").startswith("tag:blogger.com")):
        raise foreign(file, "an Atom feed from some other program")
    blog = Blog(file, _title(feed))
    blog.is_one_page_of_many = not has_kinds and bool(
        _link(feed, "next") or (re.fullmatch("[0-9]{1,9}", total) and int(total) > len(elements))
    )
    kept: dict[str, FeedItem] = {}
    for element in elements:
        entry = _entry(element, zone)
        if entry.kind not in ("post", "page", "comment"):
            blog.skipped[_other_entry(entry.kind)] += 1
        elif entry.kind == "comment" and (why := _why_hidden(element, entry)):
            blog.skipped["comment", why] += 1
        elif kept.setdefault(entry.id, entry) is not entry:
            blog.skipped[entry.kind, "in the export twice"] += 1
        elif host := _split(_link(element, "alternate"))[0]:
            blog.hosts.add(host)
    blog.entries = list(kept.values())
    return blog


def _other_entry(kind: str) -> tuple[str, str]:
    known = {"settings": ("setting", "private"), "template": ("theme", "only for Blogger")}
    return known.get(kind, ("item", f"of the unknown kind “{kind[:30]}”"))


def _entry(element: Element, zone: tzinfo | None) -> FeedItem:
    content, summary = element.find("content", NAMESPACES), element.find("summary", NAMESPACES)
    reply = element.find("thr:in-reply-to", NAMESPACES)
    parent = _text(element, "blogger:parent") if reply is None else reply.get("ref", "")
    name, title = _text(element, "id"), _title(element)
    html = _html(summary if content is None else content)
    date = next(_dates(element, zone, "published", "blogger:created", "updated"), None)
    return FeedItem(
        id=_short_id(name) or sha256(f"{title} {date} {html}".encode()).hexdigest()[:16],
        kind=_stated_kind(element)
        or ("comment" if parent else "page" if ".page-" in name else "post"),
        title=title,
        html=html,
        date=date,
        updated=next(_dates(element, zone, "updated"), None),
        labels=tuple(dict.fromkeys(filter(None, _labels(element)))),
        address=_split(_text(element, "blogger:filename") or _link(element, "alternate"))[1],
        draft=_text(element, "{*}control/{*}draft").lower() == "yes"
        or _text(element, "blogger:status").upper() not in ("", "LIVE"),
        author=one_line(_text(element, "author/name")),
        parent=_short_id(parent),
        is_summary=content is None and summary is not None,
    )


def _stated_kind(element: Element) -> str:
    for category in element.iterfind("category", NAMESPACES):
        if category.get("scheme") == _KIND_SCHEME:
            return str(category.get("term", "")).rpartition("#")[2]
    return _text(element, "blogger:type").lower()


def _why_hidden(element: Element, comment: FeedItem) -> str:
    for extra in element.iterfind("{*}extendedProperty"):
        if extra.get("name") == "blogger.contentRemoved" and extra.get("value") != "false":
            return "removed"
    if comment.draft:
        return _WHY_HIDDEN.get(_text(element, "blogger:status").upper(), "not published")
    return "" if comment.html.strip() else "empty"


def _labels(element: Element) -> Iterator[str]:
    for category in element.iterfind("category", NAMESPACES):
        if category.get("scheme", _LABEL_SCHEMES[0]).startswith(_LABEL_SCHEMES):
            yield one_line(category.get("term", ""))


def _dates(element: Element, zone: tzinfo | None, *names: str) -> Iterator[datetime]:
    for name in names:
        with suppress(ValueError):
            moment = parse_moment(_text(element, name))
            # Dates from before standard time would have seconds in their offsets.
            yield moment.astimezone(zone) if zone and moment.year > 1972 else moment


def _title(element: Element) -> str:
    title = element.find("title", NAMESPACES)
    if title is None:
        return ""
    text = "".join(title.itertext())
    is_html = title.get("type") == "html"
    return one_line(unescape(re.sub("</?[a-zA-Z][^<>]*>", "", text)) if is_html else text)


def _html(content: Element | None) -> str:
    if content is None:
        return ""
    if content.get("type") == "text":
        return escape("".join(content.itertext()).strip()).replace("\n", "<br>")
    for inner in content.iter():  # Markup that was left unescaped.
        inner.tag = inner.tag.rpartition("}")[2]
    etree.cleanup_namespaces(content)
    markup = "".join(etree.tostring(child, encoding="unicode", method="html") for child in content)
    return (content.text or "") + markup


def _short_id(name: str) -> str:
    return re.sub(r"[^\w.-]+", "-", name.strip().removeprefix("tag:blogger.com,1999:"))


def address_parts(address: str) -> SplitResult:
    """All empty if it cannot be read."""
    try:
        return urlsplit(address.strip())
    except ValueError:
        return urlsplit("")


def _split(address: str) -> tuple[str, str]:
    """The host and the path."""
    parts = address_parts(address)
    return parts.hostname or "", parts.path if parts.path.strip("/") else ""


def _link(element: Element, relation: str) -> str:
    links = element.iterfind("link", NAMESPACES)
    return next((a.get("href", "") for a in links if a.get("rel", "alternate") == relation), "")


def _text(element: Element, path: str) -> str:
    return str(element.findtext(path, "", NAMESPACES)).strip()
