"""An adventure as others ask for it: by its options, by a block's words, or for the table."""

from dataclasses import dataclass, replace
from pathlib import Path

from generator.core.problems import Location, Problem, Problems, refuse, warn
from generator.core.project import Project
from generator.game.fights.sides import FoeGroup
from generator.markdown.files import named_file
from generator.markdown.front_matter import read_front_matter
from generator.markdown.passages import MARKDOWN_SUFFIXES
from generator.products.adventure.danger import rate_fights
from generator.products.adventure.maps import GridMap
from generator.products.adventure.options import AdventureOptions
from generator.products.adventure.parts import Edition
from generator.products.adventure.reading import Adventure, read_adventure
from generator.products.blocks import blocks_for
from generator.products.handout.reading import read_handout
from generator.render.blocks import BlockContext, Blocks, renderer_of

_NOTHING_PUBLIC = "write a section headed “For the players”"


@dataclass(frozen=True)
class TableSet:
    """What a kit or a virtual table takes from an adventure."""

    title: str
    heroes: int
    level: int
    gm_map: GridMap | None  # `svg()` is a file of exactly its `squares`.
    players_map: GridMap | None  # None where the GM's own picture has no edition for them.
    fights: list[FoeGroup]  # The `groups` of each are pairs of a count and a Monster.
    handouts: list[Path]  # Each may be the `file` of a `handout`.
    has_players_edition: bool = True


def for_the_table(project: Project, options: AdventureOptions) -> TableSet:
    adventure = _named(blocks_for(project, options), options.file, options.at("file"))
    facts, maps = adventure.facts, adventure.maps
    fights = [encounter.band for encounter in adventure.for_gm().encounters]
    handouts = [path for path, part in adventure.handouts.items() if not part.aside]
    public = adventure.for_players(found=True)
    is_public = bool(public.parts or public.map or public.handouts)
    return TableSet(
        adventure.title,
        facts.heroes,
        facts.level,
        maps.gm,
        maps.players,
        fights,
        handouts,
        is_public,
    )


def edition_for(blocks: Blocks, options: AdventureOptions) -> Edition:
    adventure = _named(blocks, options.file, options.at("file"))
    if not options.players:
        rate_fights(edition := adventure.for_gm(), blocks, options)
        return edition
    edition = adventure.for_players(found=options.handouts)
    if not (edition.parts or edition.map or edition.handouts):
        hint = f"{_NOTHING_PUBLIC}, or add a map or a handout"
        raise refuse(adventure.facts.at(), "there is nothing here for the players", hint)
    if adventure.maps.gm and not edition.map and not adventure.facts.players_map:
        message = "this picture may show secrets, so the players get no map"
        hint = "name one for them as “players_map:”, or write “players_map: none”"
        warn(Problem(adventure.facts.at("map"), message, hint))
    return edition


def provide_adventure(context: BlockContext, words: str) -> Edition:
    """The players' has no map, which a post would show before they had been there."""
    blocks, location = context.blocks, context.location
    name = words.removesuffix(" gm")
    adventure = _named(blocks, name, location)
    if name != words:
        rate_fights(edition := adventure.for_gm(), blocks)
        return edition
    edition = adventure.for_players(found=False)
    if not (edition.parts or edition.handouts):
        raise refuse(location, f"“{edition.title}” has nothing for the players", _NOTHING_PUBLIC)
    is_placed = any(part.kind == "map" for part in edition.parts)
    return edition if is_placed else replace(edition, map=None)


def check_all(project: Project) -> None:
    problems, blocks = Problems(), blocks_for(project)
    for path in project.files("adventures", *MARKDOWN_SUFFIXES):
        with problems.gathering():
            is_handout = "style" in read_front_matter(path, optional=True)[0]
            (read_handout if is_handout else read_adventure)(blocks, path)
    problems.raise_if_any()


def _named(blocks: Blocks, name: str, location: Location) -> Adventure:
    path = named_file(renderer_of(blocks).project, "adventure", name, location)
    return read_adventure(blocks, path)
