"""Link the names in a text to the pages of the things that they mention."""

import re
from collections.abc import Mapping
from functools import lru_cache
from html import escape

_TAG = re.compile(r"(<[^>]*>)")
_UNLINKED = re.compile(r"<(/?)(?:a|h\d|th|code|figcaption)\b")
_WORD = re.compile(r"\w+")


@lru_cache(maxsize=4096)
def _find_words(text: str) -> frozenset[str]:
    """Return a text's words. They are cached, since most texts come again in each ruleset."""
    return frozenset(_WORD.findall(text))


class Mentions:
    """`links` has a link for each name. A name also matches with a capital first letter."""

    def __init__(self, links: Mapping[str, str]) -> None:
        self._by_first_word: dict[str, list[tuple[str, str]]] = {}
        for name in sorted(links, key=len, reverse=True):
            for spelling in dict.fromkeys((name, name[:1].upper() + name[1:])):
                if word := _WORD.match(spelling):
                    named = self._by_first_word.setdefault(word[0], [])
                    named.append((escape(spelling, quote=False), links[name]))

    def add_links(self, html: str, own_link: str = "") -> str:
        """Link the first mention of each thing."""
        used = {own_link, *re.findall(r'href="([^"]*)"', html)}
        parts = _TAG.split(html)
        depth = 0
        for index, part in enumerate(parts):
            if index % 2 == 0 and not depth:
                parts[index] = self._link_text(part, used)
            elif tag := _UNLINKED.match(part):
                depth += -1 if tag[1] else 1
        return "".join(parts)

    def _link_text(self, text: str, used: set[str]) -> str:
        if self._by_first_word.keys().isdisjoint(_find_words(text)):
            return text
        pieces, done = [], 0
        for word in _WORD.finditer(text):
            for name, link in self._by_first_word.get(word[0], ()) if word.start() >= done else ():
                end = word.start() + len(name)
                if text.startswith(name, word.start()) and not text[end : end + 1].isalnum():
                    pieces.append(text[done : word.start()])
                    pieces.append(name if link in used else f'<a href="{link}">{name}</a>')
                    used.add(link)
                    done = end
                    break
        return "".join(pieces) + text[done:]
