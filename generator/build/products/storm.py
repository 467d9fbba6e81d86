"""`storm`: a one-page adventure, or the players' map of its lair."""

from generator.artifacts import Artifact, suffix_for
from generator.build.products import Product
from generator.loading.game import load_game, load_monsters
from generator.loading.places import load_places
from generator.loading.project import Project
from generator.loading.storms import load_storms
from generator.markdown.storm import storm_markdown
from generator.model.notation import slug
from generator.model.storm_options import StormOptions
from generator.rendering.renderer import Renderer
from generator.rolling.storms.adventure import StormMaker


def storm_maker(project: Project, options: StormOptions) -> StormMaker:
    game = load_game(project)
    ruleset = game.ruleset(options.rules, options.at("rules"))
    monsters = load_monsters(project, game)
    content = load_storms(project, game, ruleset, monsters)
    return StormMaker(game, ruleset, content, monsters, load_places(project))


def make(project: Project, options: StormOptions, name: str) -> list[Artifact]:
    adventure = storm_maker(project, options).adventure(options)
    renderer = Renderer(project, options.theme)
    if options.format == "markdown":
        return storm_markdown(renderer, adventure, name)
    from generator.printing.storms.page import storm_pdf  # Markdown needs no Pango.

    return [Artifact(name, storm_pdf(renderer, adventure))]


def file_name(options: StormOptions) -> str:
    """Named for what is in it, so that the players' map does not replace the GM's page."""
    words = ["storm", options.written or f"{options.near} {options.seed[:40]}"]
    words += [f"level {options.level}"] * (options.level > 1) + ["players"] * options.players
    return slug(" ".join(words)) + suffix_for(options.format)


# Even the map would spoil the adventure, so there is no edition for the public.
PRODUCT = Product(StormOptions, make, file_name)
