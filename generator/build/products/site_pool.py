"""A part of the site: its characters. Being a job, it is not made again when a post changes."""

from generator.artifacts import Artifact
from generator.build.products import Product
from generator.loading.game import load_game
from generator.loading.project import Project
from generator.model.site import PoolOptions
from generator.rendering.renderer import Renderer
from generator.site.data_scripts import data_script
from generator.site.pool import make_pool


def make(project: Project, options: PoolOptions, name: str) -> list[Artifact]:
    """A file for each ruleset, whichever the options name."""
    game, renderer = load_game(project), Renderer(project)
    return [
        data_script(
            f"characters-{rules}",
            make_pool(renderer, game, options.model_copy(update={"rules": rules})),
        )
        for rules in game.rulesets
    ]


PRODUCT = Product(PoolOptions, make, lambda options: "pool")
