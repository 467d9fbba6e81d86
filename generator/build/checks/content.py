"""The settings, and the content that is not part of the game itself."""

import difflib
from collections.abc import Callable, Iterator

from generator.build.content_kinds import KINDS
from generator.build.schemas import command_options
from generator.loading.alliances import load_politics
from generator.loading.book import load_manuscript
from generator.loading.cipher import load_cipher_words
from generator.loading.decks import load_decks
from generator.loading.game import SoundPart, load_monsters
from generator.loading.lore import load_lore
from generator.loading.options import load_options
from generator.loading.places import load_atlas
from generator.loading.posts import load_posts
from generator.loading.project import Project, files_below
from generator.loading.references import unknown
from generator.loading.screen import load_screen
from generator.loading.storms import load_storms
from generator.loading.tables.files import TABLE_SUFFIXES
from generator.loading.text import shown
from generator.loading.yaml_tree import YAML_SUFFIXES
from generator.model.notation import slug
from generator.model.source import Fields, locate
from generator.problems import Location, Problem, ProblemError, Problems, warn
from generator.rendering.renderer import Renderer

_SUFFIXES_READ = {"tables": TABLE_SUFFIXES, "rulesets": YAML_SUFFIXES}


def settings_problems(renderer: Renderer, sound: SoundPart) -> Iterator[Problem]:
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
            problems.extend(each for each in error.problems if "is missing" not in each.message)
    for drawing in (settings.logo, *(calling.emblem for calling in game.classes.values())):
        with problems.gathering():
            if drawing:
                renderer.gallery.art(drawing)
    return sound.unexplained(problems)


def content_problems(project: Project, sound: SoundPart) -> Iterator[Problem]:
    """A project may do without any of these, so only what it has is read."""
    game = sound.game
    entries = [slug(path.stem) for path in project.files("setting", ".md")]
    loaders: dict[str, Callable[[], object]] = {
        "monsters.yaml": lambda: load_monsters(project, game),
        "places.yaml": lambda: load_atlas(project),
        "decks.yaml": lambda: load_decks(project),
        "screen.yaml": lambda: load_screen(project, game),
        "alliances.yaml": lambda: load_politics(project),
        "cipher.yaml": lambda: load_cipher_words(project),
        "setting": lambda: load_lore(project),
        "book": lambda: load_manuscript(project, entries),
        "storms": lambda: _load_storms(project, sound),
        "": lambda: load_posts(project),
    }
    problems = Problems()
    for name, load in loaders.items():
        if (project.content / name).exists():
            with problems.gathering():
                load()
    return sound.unexplained(problems)


def _load_storms(project: Project, sound: SoundPart) -> None:
    rulesets = sound.game.rulesets
    usual = rulesets.get(slug(project.settings.rules)) or next(iter(rulesets.values()), None)
    try:
        monsters = list(load_monsters(project, sound.game))
    except ProblemError as error:
        sound.unread["monster"] = getattr(error, "unread", {""})
        monsters = list(getattr(error, "loaded", ()))
    if usual:
        load_storms(project, sound.game, usual, monsters)


def warn_of_strays(project: Project) -> None:
    """Files that look as if they were meant to be read, and are not."""
    names = [kind for kind in KINDS if "/" not in kind]
    for path in files_below(project.content):
        folder, *below = path.relative_to(project.content).parts
        hint = ""
        if below and path.suffix.lower() not in _SUFFIXES_READ.get(folder, (path.suffix.lower(),)):
            hint = f"save it as one of: {', '.join(_SUFFIXES_READ[folder])}"
        elif not below and folder not in names:
            meant = difflib.get_close_matches(folder.lower(), names, 1, cutoff=0.85)
            hint = f"did you mean “{meant[0]}”?" if meant else ""
        if hint:
            warn(Problem(Location(shown(path), 1, 1), "this file is not read", hint))
