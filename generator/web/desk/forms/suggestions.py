"""Names that a box offers as he types."""

import re
from contextlib import suppress

from generator.core.notation import slug
from generator.core.problems import ProblemError
from generator.core.project import list_files_below
from generator.core.text import read_text
from generator.products.blocks import make_blocks
from generator.render.renderer import Renderer
from generator.site.blogger.snippet_subject import list_block_names
from generator.web.desk.forms.choices import readable_game
from generator.web.desk.state import Desk
from generator.web.desk.uploads import PICTURES

_EXAMPLE = re.compile(r"\{#\s*([^,:#]+?)\s*(?:[,:]| or |#\})")  # A block's template opens with one.


def suggestions(desk: Desk, name: str) -> dict[str, str]:
    """Each with what it is, if that needs saying."""
    project = desk.project
    with suppress(ProblemError):
        if name == "blocks":
            return _blocks(desk)
        pictures = [
            path.relative_to(project.content).as_posix() for path in project.files("art", *PICTURES)
        ]
        folders = project.template_folders if name == "drawings" else ()
        drawings = {
            path.stem for each in folders for path in list_files_below(each / "art", ".svg")
        }
        return dict.fromkeys((*sorted(drawings), *pictures), "")
    return {}


def _blocks(desk: Desk) -> dict[str, str]:
    project = desk.project
    game = readable_game(project)
    if not (ruleset := game.rulesets.get(slug(desk.settings.rules))):
        return {}
    blocks = make_blocks(Renderer(project), game, ruleset)
    found = dict(list_block_names(blocks))
    found |= {f"item {key}": each.name for key, each in game.equipment.items.items()}
    found |= {f"class {key}": each.name for key, each in game.classes.items()}
    named = {words.partition(" ")[0] for words in found}
    for kind, template in blocks.kinds.items():
        path = next(p for each in project.template_folders if (p := each / template).is_file())
        example = _EXAMPLE.match(read_text(path))
        if kind not in named and example and example[1].partition(" ")[0] == kind:
            found[example[1]] = kind.replace("-", " ").capitalize()
    return found
