"""The game's blocks together with the products' own, so that one product can show another's."""

from collections.abc import Callable
from functools import partial
from typing import Any

from generator.core.problems import Location
from generator.core.project import Project
from generator.game.loading import load_game
from generator.game.options import PrintOptions
from generator.products import LENDERS, product_named
from generator.render.blocks import Blocks
from generator.render.renderer import Renderer


class AllBlocks(Blocks):
    def __getattr__(self, name: str) -> Any:
        for product in map(product_named, LENDERS):
            if load := product.block_content.get(name):
                return self._loaded(name, load)
        raise AttributeError(name)

    def _functions(self, location: Location) -> dict[str, Callable[..., object]]:
        return super()._functions(location) | {
            name: partial(function, location=location)
            for product in map(product_named, LENDERS)
            for name, function in product.block_functions.items()
        }


def blocks_for(project: Project, options: PrintOptions | None = None) -> AllBlocks:
    """In the ruleset and theme of the options, or else of the settings."""
    game, chosen = load_game(project), options or project.settings
    ruleset = game.ruleset(chosen.rules, chosen.at("rules"))
    return AllBlocks(Renderer(project, chosen.theme), game, ruleset)
