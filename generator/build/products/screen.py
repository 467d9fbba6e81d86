"""`screen`: inserts for a GM's screen."""

from generator.artifacts import Artifact, suffix_for
from generator.build.products import Product
from generator.loading.game import load_game
from generator.loading.project import Project
from generator.loading.screen import load_screen
from generator.markdown.screen import screen_markdown
from generator.model.notation import slug
from generator.model.screen import ScreenOptions
from generator.rendering.blocks import Blocks
from generator.rendering.renderer import Renderer
from generator.rendering.screen import screen_sections


def make(project: Project, options: ScreenOptions, name: str) -> list[Artifact]:
    game = load_game(project)
    ruleset = game.ruleset(options.rules, options.at("rules"))
    renderer = Renderer(project, options.theme)
    blocks = Blocks(renderer, game, ruleset)
    sections = screen_sections(load_screen(project, game), options.sides, blocks)
    if options.format == "markdown":
        return screen_markdown(renderer, ruleset, sections, name)

    from generator.printing.screen.document import screen_pdf  # Markdown needs no Pango.

    return [Artifact(name, screen_pdf(renderer, ruleset, sections, options))]


def file_name(options: ScreenOptions) -> str:
    words = ["screen", options.rules, options.panel.name, options.side]
    unusual = (word for word in words if word not in ("portrait", "gm"))
    return slug(" ".join(unusual)) + suffix_for(options.format)


def for_players(options: ScreenOptions) -> ScreenOptions:
    return options.model_copy(update={"side": "players"})


PRODUCT = Product(ScreenOptions, make, file_name, for_players)
