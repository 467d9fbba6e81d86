"""Which pattern marks each deck."""

from itertools import cycle
from typing import Any

from generator.loading.decks import load_decks
from generator.model.base import find
from generator.problems import Problems
from generator.rendering.renderer import Renderer

_TEMPLATE = "cards/patterns.j2"


def choose_patterns(renderer: Renderer) -> dict[str, str]:
    """By deck. One that names no pattern gets one that no other deck has, printed today or not."""
    module: Any = renderer.environment(_TEMPLATE).get_template(_TEMPLATE).module
    names = {name: name for name in module.tiles}
    decks = load_decks(renderer.project)
    problems, chosen = Problems(), {}
    for deck in decks.values():
        if deck.pattern:
            with problems.gathering():
                chosen[deck.id] = find(names, deck.pattern, "pattern", deck.at("pattern"))
    problems.raise_if_any()
    spare = cycle(sorted(names, key=lambda name: name in chosen.values()))
    return {name: chosen.get(name) or next(spare) for name in decks}
