"""Made-up Blogger exports, in each of the three formats."""

import io
import zipfile
from dataclasses import dataclass, field
from html import escape

ATOM = "http://www.w3.org/2005/Atom"
BLOG = "tag:blogger.com,1999:blog-77"
HOST = "https://plum-jam.blogspot.com"
PRIVATE = "keeper.of.plums@example.org"


@dataclass
class Item:
    number: int
    title: str = ""
    html: str = ""
    kind: str = "post"
    status: str = "LIVE"
    address: str = ""
    labels: list[str] = field(default_factory=list)
    date: str = "2021-03-04T21:05:06.000-05:00"
    updated: str = "2021-06-07T08:09:10.111-04:00"
    parent: int = 0
    author: str = "Plum Keeper"

    @property
    def shared(self):
        return (
            f"<id>{BLOG}.{'page' if self.kind == 'page' else 'post'}-{self.number}</id>"
            f"<published>{self.date}</published><updated>{self.updated}</updated>"
            f"<title type='text'>{escape(self.title)}</title>"
            f"<content type='html'>{escape(self.html)}</content>"
        )


def _feed(namespaces, entries, head="", title="Plum Jam"):
    body = "".join(f"<entry>{entry}</entry>\n" for entry in entries)
    return (
        f"<?xml version='1.0' encoding='UTF-8'?>\n<feed xmlns='{ATOM}' {namespaces}>\n"
        f"<id>{BLOG}</id><title>{title}</title>{head}\n{body}</feed>\n"
    )


def _labels(item, scheme):
    return "".join(f'<category scheme="{scheme}" term="{escape(label)}"/>' for label in item.labels)


def _public_entry(item):
    links = f"<link rel='replies' href='{HOST}/feeds/{item.number}/comments/default'/>"
    if item.address and item.status == "LIVE":
        links += f"<link rel='alternate' type='text/html' href='{HOST}{item.address}'/>"
    return (
        f"{item.shared}{_labels(item, 'http://www.blogger.com/atom/ns#')}{links}"
        f"<author><name>{escape(item.author)}</name><email>{PRIVATE}</email></author>"
    )


def classic(*items):
    def entry(item):
        text = _public_entry(item) + (
            "<category scheme='http://schemas.google.com/g/2005#kind'"
            f" term='http://schemas.google.com/blogger/2008/kind#{item.kind}'/>"
        )
        if item.status == "GHOSTED_COMMENT":
            text += "<gd:extendedProperty name='blogger.contentRemoved' value='true'/>"
        elif item.status != "LIVE":
            text += "<app:control><app:draft>yes</app:draft></app:control>"
        return text + (f"<thr:in-reply-to ref='{BLOG}.post-{item.parent}'/>" if item.parent else "")

    own = [Item(901, "Theme", "<b:skin/>", "template"), Item(902, "Mail", PRIVATE, "settings")]
    return _feed(
        "xmlns:app='http://purl.org/atom/app#' xmlns:gd='http://schemas.google.com/g/2005'"
        " xmlns:thr='http://purl.org/syndication/thread/1.0'",
        map(entry, [*own, *items]),
    )


def takeout(*items, title="Plum Jam"):
    def entry(item):
        return (
            f"<author><name>{escape(item.author)}</name><blogger:type>BLOGGER</blogger:type>"
            f"</author>{item.shared}<blogger:type>{item.kind.upper()}</blogger:type>"
            f"<blogger:status>{item.status}</blogger:status>{_labels(item, BLOG) or '<category/>'}"
            + (f"<blogger:filename>{item.address}</blogger:filename>" if item.address else "")
            + (f"<blogger:parent>{BLOG}.post-{item.parent}</blogger:parent>" if item.parent else "")
        )

    namespace = "xmlns:blogger='http://schemas.google.com/blogger/2018'"
    return _feed(namespace, map(entry, items), title=title)


def public_feed(*items, total=0):
    head = f"<openSearch:totalResults>{total or len(items)}</openSearch:totalResults>"
    head += f"<link rel='next' href='{HOST}/feeds/posts/default?start-index=26'/>" if total else ""
    namespace = "xmlns:openSearch='http://a9.com/-/spec/opensearchrss/1.0/'"
    return _feed(namespace, map(_public_entry, items), head)


def zipped(members, compression=zipfile.ZIP_DEFLATED):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", compression) as archive:
        for name, text in members.items():
            archive.writestr(name, text)
    return buffer.getvalue()
