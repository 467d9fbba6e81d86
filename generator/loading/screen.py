"""content/screen.yaml: what goes on each panel of the screen."""

from generator.loading.project import Project
from generator.loading.references import unknown
from generator.loading.text import shown
from generator.loading.validation import validate
from generator.model.game import Game
from generator.model.screen import FEATURES, Screen
from generator.problems import Location, Problems, refuse


def has_players_side(project: Project) -> bool:
    return bool(validate(Screen, project.yaml("screen.yaml") or {}).players)


def load_screen(project: Project, game: Game) -> Screen:
    tree = project.yaml("screen.yaml")
    if not tree:
        raise refuse(
            Location(shown(project.content / "screen.yaml"), 1, 1),
            "this file, which lists the screen’s panels, is missing or empty",
            "copy it from a folder made by “plumton init”",
        )
    screen = validate(Screen, tree)
    known = [*game.rulesets, *FEATURES]
    problems = Problems()
    for panel in (*screen.gm, *screen.players):
        for part in (panel, *panel.blocks):
            for index, word in enumerate(part.only):
                problems.extend(unknown(word, known, "ruleset or feature", part.at("only", index)))
    problems.raise_if_any()
    return screen
