"""What the search page looks through. Its script makes the index."""

from dataclasses import dataclass, field

from generator.site.addresses import ROOT
from generator.site.prose import plain_text


@dataclass(frozen=True)
class Findable:
    title: str
    kind: str
    text: str
    names: tuple[str, ...]  # What else it is called.
    topics: str


@dataclass
class SearchEntries:
    """An entry that reads the same in several games is kept once, with a link for each."""

    _links: dict[Findable, dict[str, str]] = field(default_factory=dict)

    def add(
        self,
        title: str,
        kind: str,
        link: str,
        html: str,
        game: str = "",
        names: tuple[str, ...] = (),
        topics: str = "",
    ) -> None:
        """`game` is a ruleset's id, or nothing for what is the same in all."""
        entry = Findable(str(title), kind, plain_text(html), names, topics)
        self._links.setdefault(entry, {}).setdefault(game, link.removeprefix(ROOT))

    def rows(self) -> list[tuple[object, ...]]:
        return [
            (each.title, each.kind, each.text, each.names, each.topics, list(links.items()))
            for each, links in self._links.items()
        ]
