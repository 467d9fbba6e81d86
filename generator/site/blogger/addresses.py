"""Where the links, pictures and embeds of a blog's posts should point once it has moved."""

import base64
import binascii
import re
from collections import Counter
from hashlib import sha256
from html import unescape
from urllib.parse import SplitResult, unquote, unquote_plus

from markdown_it.common.normalize_url import normalizeLink

from generator.markdown.sanitiser import LINK_SCHEMES
from generator.site.blogger.feed import Blog, split_address

_HREF = re.compile(r"""href\s*=\s*(?:"([^"]*)"|'([^']*)'|([^\s>]+))""", re.IGNORECASE)
_DATED = re.compile(r"/\d{4}/\d\d/[^/]+\.html")
_EDITOR = re.compile(r"(www\.|draft\.)?blogger\.com")
_EDITOR_PAGE = re.compile(r"/(u/\d+/)?(null|blogger\.g|(post|page)-\w+\.g|blog/\w+/edit/.*|)")
_INLINE_PICTURE = re.compile(r"\s*data:image/(png|jpe?g|gif|webp);base64,(.*)", re.I | re.S)
_YOUTUBE = re.compile(r"youtube(?:-nocookie)?\.com/(?:embed|v)/(?!videoseries)([\w-]+)")


class Addresses:
    def __init__(self, blog: Blog) -> None:
        found = (match for entry in blog.entries for match in _HREF.findall(entry.html))
        links = [split_address(unescape("".join(match))) for match in found]
        live = [post for post in blog.posts if not post.draft]
        self._paths = {post.address for post in live if post.address}
        self._label_pages = {f"/search/label/{label}" for post in live for label in post.labels}
        self._hosts = {_normalise_host(host) for host in blog.hosts} or self._guess_hosts(links)
        if blog.stated_host:  # It may have a domain of its own too, but no second one at Blogspot.
            own_domains = {host for host in self._hosts if not host.endswith(".blogspot.com")}
            self._hosts = {_normalise_host(blog.stated_host), *own_domains}
        self.linked_anchors = {unquote(link.fragment) for link in links if link.fragment}

    def _guess_hosts(self, links: list[SplitResult]) -> set[str]:
        """Guess the blog's host, which a Takeout's feed lacks: its posts are these posts."""
        dated = {
            (_normalise_host(a.hostname or ""), a.path) for a in links if _DATED.fullmatch(a.path)
        }
        every = Counter(host for host, _ in dated)
        ours = Counter(host for host, path in dated if host and path in self._paths)
        return {host for host, count in ours.most_common(1) if count * 2 > every[host]}

    def link(self, written: str) -> str:
        """Return where a link should lead now, or nothing if a reader can go nowhere by it."""
        parts = split_address(written)
        host = parts.hostname or ""
        anchor = f"#{parts.fragment}" if parts.fragment else ""
        # Blogger's editor and word processors put their own address before a footnote's anchor.
        if parts.scheme == "file" or (
            _EDITOR.fullmatch(host)
            and _EDITOR_PAGE.fullmatch(parts.path)
            and (anchor or parts.path)
        ):
            return normalizeLink(anchor)
        is_ours = parts.path in self._paths or unquote_plus(parts.path) in self._label_pages
        if is_ours and _normalise_host(host) in self._hosts:
            return normalizeLink(parts.path + anchor)
        return clean_address(written)


def clean_address(written: str) -> str:
    address = re.sub(r"[\x00-\x1f]", "", written).strip()
    address = re.sub(r"^(?=www\.)", "http://", re.sub("^//", "https://", address))
    scheme = re.match(r"([^/?#]*):", address)
    if scheme and scheme[1].lower() not in LINK_SCHEMES:
        return ""
    return normalizeLink(address)


def make_embed_link(written: str) -> tuple[str, str]:
    """Return the words and the address of the link that stands for an embed."""
    if video := _YOUTUBE.search(written):
        return "Video on YouTube", f"https://www.youtube.com/watch?v={video[1]}"
    address = clean_address(written)
    host = _normalise_host(split_address(address).hostname or "")
    if host == "gist.github.com":
        address = address.partition(".js")[0]
    return f"Embedded item at {host or address}", address


def decode_inline_picture(written: str) -> tuple[str, bytes] | None:
    """Return a name and the bytes for a picture that was pasted whole into a post."""
    if not (match := _INLINE_PICTURE.match(written)):
        return None
    try:
        data = base64.b64decode(unquote(match[2]).encode() + b"==")
    except binascii.Error:
        return None
    return f"picture-{sha256(data).hexdigest()[:12]}.{match[1].lower()}", data


def _normalise_host(host: str) -> str:
    """Return a name that is the same for blog.blogspot.com and blog.blogspot.co.uk."""
    return re.sub(r"\.blogspot\.[a-z.]+$", ".blogspot.com", host.removeprefix("www."))
