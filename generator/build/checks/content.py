"""The settings, and the content that is not part of the game itself."""

from collections.abc import Iterator
from contextlib import suppress

from generator.build.content_kinds import CONTENT_KINDS
from generator.build.schemas import command_options
from generator.core.located import Fields, locate
from generator.core.options import load_options
from generator.core.problems import Location, Problem, ProblemError, Problems, warn
from generator.core.project import Project
from generator.core.text import shown
from generator.core.validation import unknown
from generator.core.yaml_tree import YAML_SUFFIXES
from generator.game.loading import ReadableGame
from generator.render.renderer import Renderer
from generator.site.blog.posts import load_posts


def settings_problems(renderer: Renderer, sound: ReadableGame) -> Iterator[Problem]:
    project, game = renderer.project, sound.game
    settings = project.settings
    problems = Problems()
    if settings.at("rules").line:
        problems.extend(unknown(settings.rules, game.rulesets, "ruleset", settings.at("rules")))
    commands = command_options()
    for name in settings.defaults:
        if name not in commands:
            problems.extend(unknown(name, commands, "command", settings.at("defaults", name)))
            continue
        try:
            load_options(commands[name], name, Fields((), locate(settings.defaults[name])), project)
        except ProblemError as error:
            # What a command cannot do without is given when it is run.
            problems.extend(each for each in error.problems if each.code != "missing-key")
    for drawing in (
        settings.logo,
        *(character_class.emblem for character_class in game.classes.values()),
    ):
        with problems.gathering():
            if drawing:
                renderer.gallery.art(drawing)
    return sound.unexplained(problems)


def content_problems(project: Project, sound: ReadableGame) -> Iterator[Problem]:
    """A project may do without any of these, so only what it has is read."""
    present = (kind for kind in CONTENT_KINDS if (project.content / kind.path).exists())
    problems = Problems()
    for read in dict.fromkeys(kind.read for kind in present if kind.read):
        with problems.gathering():
            read(project, sound)
    return sound.unexplained(problems)


def warn_of_strays(project: Project) -> None:
    """Warn of comments that have no post. It is no mistake, since deleting a post leaves them."""
    if paths := project.files("comments", *YAML_SUFFIXES):
        with suppress(ProblemError):  # Other checks report these.
            names = {post.name for post in load_posts(project)}
            for path in (each for each in paths if each.stem not in names):
                message = "no post has this name, so these comments are not shown"
                warn(Problem(Location(shown(path), 1, 1), message, "name the file as its post is"))
