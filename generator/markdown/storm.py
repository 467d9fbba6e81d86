"""A storm as Markdown, with its map beside it as SVG."""

from generator.artifacts import Artifact
from generator.markdown.links import file_beside
from generator.rendering.renderer import Renderer
from generator.rendering.storms.lair_map import LairMap
from generator.rendering.storms.text import storm_sections
from generator.rolling.storms.adventure import Adventure


def storm_markdown(renderer: Renderer, adventure: Adventure, name: str) -> list[Artifact]:
    map_path, map_link = file_beside(name, "map.svg")
    text = renderer.render(
        "storm/storm.md.j2",
        adventure=adventure,
        sections=storm_sections(renderer, adventure),
        map_link=map_link,
    )
    svg = LairMap.of(adventure).svg(renderer, lettered=True)
    return [Artifact(name, text.encode()), Artifact(map_path, svg.encode())]
