"""The pages of the setting: the gazetteer, the map, and where each entry leads."""

import re
from collections.abc import Iterable
from typing import Any

from markupsafe import Markup, escape

from generator.core.notation import slug
from generator.core.problems import Problem, suggest, warn
from generator.game.lore import Lore
from generator.game.monsters import Monster
from generator.maps.coast.map import draw_coast
from generator.site.addresses import url
from generator.site.prose.embeds import Embeds, list_names, lore_address, lore_document
from generator.site.publisher import Publisher, WebPage

_Links = dict[str, str]  # Titles, by link.


class SettingPages:
    def __init__(self, publisher: Publisher, embeds: Embeds) -> None:
        self._publisher = publisher
        self._embeds = embeds
        self._blocks = embeds.blocks
        self._usual = embeds.blocks.ruleset.id
        self.places = self._blocks.atlas.places_shown(players=not publisher.options.for_gm)
        self._names = {
            key: re.compile(rf"\b(?:{'|'.join(map(re.escape, list_names(entry)))})\b")
            for key, entry in embeds.lore.items()
        }

    def publish(self) -> None:
        groups: dict[str, list[Lore]] = {}
        for entry in self._embeds.lore.values():
            groups.setdefault(entry.facts.kind, []).append(entry)
        self._publish_gazetteer(groups)
        for entry in self._embeds.lore.values():
            self._publish_entry(entry, groups[entry.facts.kind])

    def _publish_gazetteer(self, groups: dict[str, list[Lore]]) -> None:
        mentions = self._embeds.mentions(self._usual)
        for_gm = self._publisher.options.for_gm
        page = WebPage("setting/index.html", "The setting", "setting")
        self._publisher.add_page(
            page,
            "setting",
            groups=groups,
            atlas=self._blocks.atlas,
            map=Markup(draw_coast(self._publisher.renderer, players=not for_gm)),
            places=self.places,
            linked=lambda text: Markup(mentions.add_links(str(escape(text)))),
        )
        if self.places:
            title, link = self._blocks.atlas.title, url(page.address, "map")
            self._publisher.search.add(title, "Guide", link, "A map of its places.", names=("map",))
        for place in self.places:
            words = escape(f"{place.about} {place.secret if for_gm else ''}")
            link = url(page.address, f"place-{place.id}")
            self._publisher.search.add(place.name, "Place", link, words, topics=f"map {place.kind}")

    def _publish_entry(self, entry: Lore, alike: list[Lore]) -> None:
        facts = entry.facts
        body = self._embeds.prose(lore_document(entry), link_mentions=True)
        _, summary = self._embeds.get(f"lore {entry.id}", self._usual)
        page = WebPage(
            lore_address(entry), facts.title, "setting", facts.summary, written_at=facts.at()
        )
        self._publisher.add_page(
            page,
            "lore",
            entry=entry,
            summary=summary,
            body=body,
            alike=alike,
            leads=self._find_related(entry, alike),
        )
        link, text = url(page.address), summary + body
        self._publisher.search.add(
            facts.title, "Setting", link, text, names=facts.aliases, topics=facts.kind
        )

    def _find_related(self, entry: Lore, alike: list[Lore]) -> dict[str, _Links]:
        """Return links to whatever serves an entry or names it, under headings."""
        named = self._names[entry.id].search
        servants = self._find_servants(entry)
        spells = [s for s in self._blocks.game.spells.values() if named(f"{s.name} {s.text}")]
        monsters = [m for m in self._blocks.monsters.values() if named(self._describe(m))]
        near = [
            other
            for key, other in self._embeds.lore.items()
            if other in alike
            or named(other.facts.summary)
            or self._names[key].search(entry.facts.summary)
        ]
        leads = {
            "Servants": servants,
            "Spells": self._make_links(spells),
            "Monsters": {k: v for k, v in self._make_links(monsters).items() if k not in servants},
            "On the map": {
                url("setting/index.html", f"place-{place.id}"): place.name
                for place in self.places
                if named(f"{place.name}. {place.about}")
            },
            "See also": self._make_links(other for other in near if other is not entry),
        }
        return {heading: links for heading, links in leads.items() if links}

    def _describe(self, monster: Monster) -> str:
        """Return all that the site says of a monster."""
        words = [monster.name, monster.plural, monster.look]
        if self._publisher.options.shows_whole_monsters:
            words += [monster.special, monster.tactic, monster.want, monster.lair]
        return ". ".join(words)

    def _find_servants(self, entry: Lore) -> _Links:
        blocks = self._blocks
        known: dict[str, list[Any]] = {}
        for monster in blocks.monsters.values():
            known.setdefault(slug(monster.kind), []).append(monster)
        kinds: list[Any] = [blocks.lore, blocks.monsters, blocks.game.classes]
        known |= {key: [thing] for things in kinds for key, thing in things.items()}
        for name in entry.facts.servants:
            if slug(name) not in known:
                problem = Problem(
                    entry.facts.at("servants"),
                    f"“{name}” is not a class, a monster, a kind of monster or an entry",
                    suggest(name, list(known)),
                )
                warn(problem)
        return self._make_links(
            t for name in entry.facts.servants for t in known.get(slug(name), ())
        )

    def _make_links(self, things: Iterable[Any]) -> _Links:
        links = {}
        for thing in things:
            link = self._embeds.link(thing, self._usual)
            if link:
                links[link] = thing.facts.title if isinstance(thing, Lore) else thing.name
        return links
