"""The lists in content/ whose entries are edited one at a time."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from generator.build.content_kinds import YAML_MODELS
from generator.core.notation import slug
from generator.web.desk.forms import wording
from generator.web.desk.forms.shapes import Shape, shape_of

_OF_SEVERAL_LISTS = ("gear.yaml", "screen.yaml")
# A title, what one is called, a drawing, and the block that shows one. Others show too.
_KNOWN = {
    "spells": ("Spells", "spell", "deck-spells", "spell"),
    "monsters": ("Monsters", "monster", "deck-monsters", "monster"),
    "weapons": ("Weapons", "weapon", "gear-sword", "item"),
    "armour": ("Armour", "piece of armour", "armour", "item"),
    "gear": ("Gear", "piece of gear", "deck-gear", "item"),
    "classes": ("Classes", "class", "fighter", "class"),
    "peoples": ("Peoples", "people", "elf", "people"),
    "trades": ("Trades", "trade", "gear-nails", ""),
    "decks": ("Decks of cards", "deck", "deck-rules", ""),
    "gm": ("Screen: your side", "panel", "shield", ""),
    "players": ("Screen: their side", "panel", "deck-party", ""),
}


@dataclass(frozen=True)
class Shelf:
    key: str
    file: str  # From the project's folder.
    within: str  # The key that the list is under, if it is not the whole file.
    model: Any
    title: str
    noun: str
    emblem: str
    block: str

    @property
    def has_order(self) -> bool:
        return self.noun in ("deck", "panel")

    def entries(self, tree: Any) -> dict[str, Any]:
        """By their part of an address. Panels may share a title."""
        listed = tree.get(self.within) if self.within and isinstance(tree, dict) else tree
        found, seen = {}, Counter[str]()
        for entry in listed if isinstance(listed, list) else ():
            seen[key := slug(name_of(entry)) or "unnamed"] += 1
            found[key if seen[key] == 1 else f"{key}_{seen[key]}"] = entry
        return found

    def holding(self, tree: Any, entries: list[Any]) -> Any:
        """The file's value, with these entries."""
        return (tree or {}) | {self.within: entries} if self.within else entries


def name_of(entry: Any) -> str:
    return str(entry.get("name") or entry.get("title") or "") if isinstance(entry, dict) else ""


def _lists() -> Iterator[tuple[str, str, Shape]]:
    for file, model in YAML_MODELS.items():
        if file in _OF_SEVERAL_LISTS:
            for key, info in model.model_fields.items():
                yield file, key, shape_of(info.annotation)
        elif "/" not in file:
            yield file, "", shape_of(model)


def _shelves() -> Iterator[Shelf]:
    for file, within, shape in _lists():
        if shape.entry and shape.entry.models:
            key = within or file.removesuffix(".yaml")
            words = _KNOWN.get(key, (wording.word(key), "entry", "plum-sprig", ""))
            yield Shelf(key, f"content/{file}", within, shape.entry.models[0], *words)


SHELVES = {
    shelf.key: shelf
    for shelf in sorted(_shelves(), key=lambda each: (*_KNOWN, each.key).index(each.key))
}
