"""A storm as Markdown, with its map beside it as SVG."""

from pathlib import PurePosixPath
from urllib.parse import quote

from markupsafe import Markup

from generator.artifacts import Artifact
from generator.rendering.renderer import Renderer
from generator.rendering.storms.lair_map import LairMap
from generator.rendering.storms.text import storm_sections
from generator.rolling.storms.adventure import Adventure


def storm_markdown(renderer: Renderer, adventure: Adventure, name: str) -> list[Artifact]:
    path = PurePosixPath(name)
    map_path = path.with_name(f"{path.stem}-map.svg")
    text = renderer.render(
        "storm/storm.md.j2",
        adventure=adventure,
        sections=storm_sections(renderer, adventure),
        map_link=Markup(quote(map_path.name)),
    )
    svg = LairMap.of(adventure).svg(renderer, lettered=True)
    return [Artifact(name, text.encode()), Artifact(str(map_path), svg.encode())]
