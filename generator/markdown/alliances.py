"""The calendar of alliances as Markdown, with a picture of every few months beside it."""

from collections.abc import Sequence
from pathlib import PurePosixPath
from urllib.parse import quote

from generator.artifacts import Artifact
from generator.model.alliances import Politics
from generator.model.calendar import Month
from generator.rendering.renderer import Renderer
from generator.rendering.ring import Ring

_MONTHS_A_PICTURE = 3


def calendar_markdown(
    renderer: Renderer, politics: Politics, months: Sequence[Month], seed: str, name: str
) -> list[Artifact]:
    ring, main = Ring(politics), PurePosixPath(name)
    drawings, rows = [], []
    for number, start in enumerate(range(0, len(months), _MONTHS_A_PICTURE), 1):
        pictures = [ring.picture(month) for month in months[start : start + _MONTHS_A_PICTURE]]
        svg = renderer.render(
            "alliances/months.svg.j2", politics=politics, ring=ring, pictures=pictures
        )
        path = main.with_name(f"{main.stem}-{number}.svg")
        drawings.append(Artifact(str(path), svg.encode()))
        rows.append((quote(path.name), pictures))
    text = renderer.render("alliances/calendar.md.j2", politics=politics, rows=rows, seed=seed)
    return [Artifact(name, text.encode()), *drawings]
