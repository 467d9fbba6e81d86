"""Characters as JSON, one line to a fact, so that a person can read and edit it."""

import json
from collections.abc import Iterable, Mapping
from typing import Any

from generator.game.characters.character import LATER_FACTS, SAVED_FORMAT, Character

_ENTRY_TO_A_LINE = ("dice", "own_gear", "own_spells")


def facts_of(character: Character) -> dict[str, Any]:
    return character.model_dump(mode="json", by_alias=True)


def saved_json(characters: Iterable[Character]) -> str:
    """Characters who need nothing of format 2 are saved in format 1, which any release opens."""
    characters = list(characters)
    is_later = any(
        getattr(each, fact) not in (None, "", ()) for each in characters for fact in LATER_FACTS
    )
    version = SAVED_FORMAT if is_later else 1
    return document_json({"format": version, "characters": map(facts_of, characters)})


def document_json(document: Mapping[str, Any]) -> str:
    """Lay out a whole file, whose `characters` are given as their facts."""
    parts = []
    for key, value in document.items():
        if key == "characters":
            text = "[\n" + ",\n".join(map(_character, value)) + "\n  ]"
        else:
            text = _list(value, 2) if key == "log" else _line(value)
        parts.append(f"{_line(key)}: {text}")
    return "{\n  " + ",\n  ".join(parts) + "\n}\n"


def _character(facts: Mapping[str, Any]) -> str:
    lines = ",\n".join(
        f"      {_line(key)}: {_list(value, 6) if key in _ENTRY_TO_A_LINE else _line(value)}"
        for key, value in facts.items()
    )
    return f"    {{\n{lines}\n    }}"


def _line(value: object) -> str:
    return json.dumps(value, ensure_ascii=False)


def _list(entries: Iterable[object], indent: int) -> str:
    margin = "\n" + " " * indent
    return "[" + ",".join(f"{margin}  {_line(each)}" for each in entries) + f"{margin}]"
