"""Busts put together from the parts in templates/portraits/."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, NamedTuple
from xml.etree import ElementTree

from markupsafe import Markup
from pydantic import Field

from generator.core.cache import read_once
from generator.core.dice.roller import Roller
from generator.core.models import Count, Model, Names, OneOrMore
from generator.core.notation import slug
from generator.core.problems import Location, refuse, suggest
from generator.core.project import Project, list_files_below
from generator.core.text import format_path, read_text
from generator.core.validation import validate
from generator.core.visibility import for_templates
from generator.core.yaml_tree import read_yaml
from generator.render.themes import WHITE, Theme, lighten_colour

if TYPE_CHECKING:
    from generator.game.characters.character import Character

WIDTH, HEIGHT = 100, 128
CAMEO_TOP = 5  # A round portrait is the square that starts this far down.
_LINE = 1.5
_SHADOW = 13  # How much darker skin is on the side away from the light.
_DARK = 60  # From this tone on, strands and folds are drawn in white.
_TONED = ("skin", "hair", "cloth")
_OUTLINE = re.compile(r"[Mm][-+.,\s\dMmLlHhVvCcSsQqTtAaZz]*")

_slug = cache(slug)


class _Choice(Model):
    people: Names = ()
    character_class: Annotated[Names, Field(alias="class")] = ()
    name: Names = ()
    gear: Names = ()
    background: Names = ()
    parts: dict[str, Names] = {}
    tones: dict[str, Annotated[tuple[Count, ...], OneOrMore]] = {}

    @cached_property
    def tests(self) -> list[tuple[str, list[str]]]:
        facts = ("people", "character_class", "name", "gear", "background")
        tests = ((fact, getattr(self, fact)) for fact in facts)
        return [(fact, [f"-{slug(each)}-" for each in words]) for fact, words in tests if words]

    @cached_property
    def options(self) -> dict[str, tuple[object, ...]]:
        parts = {f"{feature}-": kinds for feature, kinds in self.parts.items()}
        return {**parts, **{f"{feature}=": tones for feature, tones in self.tones.items()}}


class _Recipe(Model):
    layers: Names
    choices: tuple[_Choice, ...] = ()


class Shape(NamedTuple):
    outline: str  # As SVG writes a path.
    fill: str  # A colour, or "none".
    stroke: str
    width: float


Layer = tuple[Shape, ...]


class _Group(NamedTuple):
    layer: str
    hides: list[str]
    shapes: Layer


@for_templates
@dataclass(frozen=True)
class Bust:
    """Busts share their layers, so a PDF need store each only once."""

    layers: tuple[Layer, ...]
    is_round: bool = False

    def svg(self) -> Markup:
        return Markup("".join(self.svg_pieces()))

    def svg_pieces(self) -> list[str]:
        """Return the SVG's start, each layer and its end."""
        view, clip, clipped = f"0 0 {WIDTH} {HEIGHT}", "", ""
        if self.is_round:
            view, clipped = f"0 {CAMEO_TOP} {WIDTH} {WIDTH}", ' clip-path="url(#cameo)"'
            clip = f'<clipPath id="cameo"><circle cx="50" cy="{CAMEO_TOP + 50}" r="50"/></clipPath>'
        start = (
            f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{view}" '
            f'preserveAspectRatio="xMidYMin {"meet" if self.is_round else "slice"}">{clip}'
            f'<g stroke-linecap="round" stroke-linejoin="round"{clipped}>'
        )
        return [start, *map(_format_paths, self.layers), "</g></svg>"]


@lru_cache(maxsize=2048)
def _format_paths(layer: Layer) -> str:
    """Write a layer as SVG.

    Outlines and colours were checked as they were read, so need no escaping.
    """
    path = '<path d="{}" fill="{}" stroke="{}" stroke-width="{:g}"/>'
    return "".join(path.format(*shape) for shape in layer)


class PortraitMaker:
    def __init__(self, project: Project, theme: Theme) -> None:
        self._project = project
        self._theme = theme
        self._groups = cache(self._read_groups)
        self._painted = cache(self._paint)

    @cached_property
    def _files(self) -> dict[str, Path]:
        folders = reversed(self._project.template_folders)
        return {
            path.name: path for each in folders for path in list_files_below(each / "portraits")
        }

    @cached_property
    def _recipe(self) -> _Recipe:
        path = self._files["recipe.yaml"]
        recipe = read_once([path], _Recipe, lambda: validate(_Recipe, read_yaml(path)))
        for choice in recipe.choices:
            for feature, kinds in choice.parts.items():
                for file in (f"{feature}-{kind}.svg" for kind in kinds if kind != "none"):
                    if file not in self._files:
                        message = f"there is no part called “{file}”"
                        raise refuse(
                            choice.at("parts", feature), message, suggest(file, self._files)
                        )
        return recipe

    def features(self, character: "Character") -> list[str]:
        """Choose parts, such as `jaw-oval`, and tones, such as `skin=9`; or none, for no face."""
        c = character
        # As a party knows them, so that a face outlasts every level, rule and change of name.
        who = c.id.partition("@")[0] or slug(c.name)[:40]
        return self.features_of(who, c.people, c.character_class, c.name, c.gear, c.background)

    def features_of(
        self,
        who: str,
        people: str,
        character_class: str,
        name: str = "",
        gear: Iterable[str] = (),
        background: str = "",
    ) -> list[str]:
        """Choose features. `who` seeds whatever the rest leave to chance."""
        facts = {
            "people": _slug(people),
            "character_class": _slug(character_class),
            "name": slug(name.partition(" ")[0]),
            "gear": "-".join(map(_slug, gear)),
            "background": slug(background),
        }
        facts = {fact: f"-{words}-" for fact, words in facts.items()}
        options: dict[str, tuple[object, ...]] = {}
        for choice in self._recipe.choices:
            if all(any(each in facts[fact] for each in words) for fact, words in choice.tests):
                options |= choice.options
        if "jaw-" not in options:
            return []
        # Each feature has its own chance, so that new armour does not bring a new nose.
        picks = {key: Roller(who, key).pick(each) for key, each in options.items() if each}
        return [f"{key}{pick}" for key, pick in picks.items() if pick != "none"]

    def bust(self, features: list[str], *, is_round: bool = False) -> Bust:
        tones = dict(each.split("=") for each in features if "=" in each)
        skin, hair, cloth = (int(tones.get(name, 0)) for name in _TONED)
        groups = [group for each in features if "=" not in each for group in self._groups(each)]
        hidden = {layer for group in groups for layer in group.hides}
        layers = (
            self._painted(group.shapes, skin, hair, cloth)
            for layer in self._recipe.layers
            for group in groups
            if group.layer == layer and layer not in hidden
        )
        return Bust(tuple(layers), is_round)

    def kit(self) -> dict[str, object]:
        """Return all that a browser needs to choose and draw the same faces."""
        choices = self._recipe.choices
        parts = {f"{k}-{kind}" for c in choices for k, kinds in c.parts.items() for kind in kinds}
        tones = {(k, tone) for c in choices for k, each in c.tones.items() for tone in each}
        plain = self._map_colours(0, 0, 0)

        def changed_by(feature: str, tone: int) -> dict[str, str]:
            colours = self._map_colours(*(tone if each == feature else 0 for each in _TONED))
            return {key: colour for key, colour in colours.items() if colour != plain[key]}

        return {
            "layers": self._recipe.layers,
            "choices": [(choice.tests, choice.options) for choice in choices],
            "parts": {
                part: [(g.layer, g.hides, _format_paths(g.shapes)) for g in self._groups(part)]
                for part in sorted(parts)
                if not part.endswith("-none")
            },
            "colours": plain,
            "tones": {f"{name}={tone}": changed_by(name, tone) for name, tone in sorted(tones)},
            "frames": [Bust((), is_round).svg_pieces() for is_round in (False, True)],
        }

    def _paint(self, shapes: Layer, skin: int, hair: int, cloth: int) -> Layer:
        colours = self._map_colours(skin, hair, cloth)
        return tuple(
            Shape(outline, colours.get(fill, fill), colours.get(stroke, stroke), width)
            for outline, fill, stroke, width in shapes
        )

    def _map_colours(self, skin: int, hair: int, cloth: int) -> dict[str, str]:
        """Return what each colour in a part stands for."""
        theme = self._theme

        def tone(strength: int) -> str:
            if not theme.fills:
                return WHITE
            return theme.ink if strength > 100 else lighten_colour(theme.accent, 1 - strength / 100)

        def line_on(strength: int) -> str:
            return WHITE if theme.fills and strength >= _DARK else theme.ink

        return {
            "#1d1a1c": theme.ink,
            "#f1e6ec": theme.tint,
            "#c0c0c0": tone(30),
            "#ffe0c0": tone(skin),
            "#e0b090": tone(min(100, skin + _SHADOW)),
            "#805020": tone(hair),
            "#c09050": line_on(hair),
            "#406080": tone(cloth),
            "#80a0c0": line_on(cloth),
        }

    def _read_groups(self, part: str) -> list[_Group]:
        path = self._files[f"{part}.svg"]
        try:
            return [
                _Group(g.get("class", ""), g.get("data-hides", "").split(), tuple(_read_shapes(g)))
                for g in ElementTree.fromstring(read_text(path)).findall("{*}g")
            ]
        except (ElementTree.ParseError, ValueError) as error:
            raise refuse(
                Location(format_path(path), 1, 1),
                f"this part of a portrait cannot be read ({error})",
                "compare it with a bundled one",
            ) from None


def _read_shapes(group: ElementTree.Element) -> Iterator[Shape]:
    for path in group:
        outline = path.get("d", "")
        colours = path.get("fill", "none").lower(), path.get("stroke", "#1d1a1c").lower()
        if not _OUTLINE.fullmatch(outline):
            raise ValueError("only paths can be drawn")
        if not all(re.fullmatch("none|#[0-9a-f]{6}", colour) for colour in colours):
            raise ValueError("a colour should look like #1d1a1c")
        yield Shape(outline, *colours, float(path.get("stroke-width", _LINE)))
