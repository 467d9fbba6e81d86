"""Fingerprints of the content that characters are made from.

They are made from its meaning, so comments and line ends do not change them.
"""

import hashlib
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from generator.core.models import Model
from generator.core.notation import slug
from generator.core.placeholders import placeholders
from generator.game.game import Game, cache_per_game
from generator.game.rules.ruleset import Ruleset


class Choices(NamedTuple):
    """Some of a game's ids, in order."""

    ruleset: str
    methods: tuple[str, ...]
    classes: tuple[str, ...]
    peoples: tuple[str, ...]


def all_choices(game: Game, ruleset: str) -> Choices:
    methods = tuple(game.rulesets[ruleset].methods)
    return Choices(ruleset, methods, tuple(game.classes), tuple(game.peoples))


@cache_per_game
def fingerprint(game: Game, choices: Choices, *, own_spells: bool = False) -> int:
    """Of the game as it would be with only these choices, and perhaps only their spells."""
    ruleset = _ruleset(game, choices.ruleset)
    methods = {name: ruleset.methods[name] for name in choices.methods}
    peoples = [game.peoples[name] for name in choices.peoples]
    texts = _texts(ruleset.model_copy(update={"methods": methods}))
    equipment, *trades = _shared_texts(game)
    classes = (game.classes[name] for name in choices.classes)
    texts += [equipment, *_texts(*classes, *peoples), *trades]
    rolled = [spell for spell in game.spells.values() if spell.rolled]
    if own_spells:
        spells = (s for s in rolled if any(map(s.is_for, choices.classes)))
        texts += [s.model_dump_json(exclude_defaults=True, exclude={"classes"}) for s in spells]
    else:
        texts += _texts(*rolled)
    tables = [slug(name) for people in peoples for name in (people.names, people.bynames)]
    tables += [name for text in texts for name in _calls(text)]
    return digest([*texts, *_tables_reached(game, tables)])


def digest(texts: Iterable[str]) -> int:
    return int.from_bytes(hashlib.sha256("\n".join(texts).encode()).digest())


@cache_per_game
def _ruleset(game: Game, key: str) -> Ruleset:
    return game.rulesets[key].for_mark()


@cache_per_game
def _shared_texts(game: Game) -> list[str]:
    return _texts(game.equipment, *(trade for trade in game.trades.values() if trade.rolled))


def _texts(*parts: Model) -> list[str]:
    return [part.model_dump_json(exclude_defaults=True) for part in parts]


def _tables_reached(game: Game, wanted: list[str]) -> list[str]:
    texts = []
    for key in wanted:
        if key in game.tables:
            text, calls = _table(game, key)
            texts.append(text)
            wanted += [name for name in calls if name not in wanted]
    return texts


@cache_per_game
def _table(game: Game, key: str) -> tuple[str, list[str]]:
    text = game.tables[key].model_dump_json(include={"die", "rows"})
    return text, _calls(text)


@lru_cache(maxsize=1024)
def _calls(text: str) -> list[str]:
    return list(map(slug, placeholders(text)))
