"""Finding room on the map for each name."""

from bisect import bisect
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from operator import attrgetter

import uharfbuzz as hb

from generator.core.visibility import for_templates
from generator.maps.coast.shapes import Line, Patch
from generator.render.fonts import Face, Typefaces, advance

_down = attrgetter("imag")
_LEADING = 1.08
_BESIDE = (1j, 1, -1, -1j, 1 + 1j, -1 + 1j, 1 - 1j, -1 - 1j)  # Best first.
_SHIFTS = sorted((complex(x, y) for x in range(-4, 5) for y in range(-4, 5)), key=abs)


@for_templates
@dataclass(frozen=True)
class Label:
    lines: tuple[str, ...]
    face: Face
    size: float
    patch: Patch
    colour: str  # The name of one of the theme's.

    @property
    def leading(self) -> float:
        return self.size * _LEADING


class Letterer:
    def __init__(
        self, typefaces: Typefaces, sheet: Patch, taken: Iterable[Patch], lines: Iterable[Line]
    ) -> None:
        self._typefaces = typefaces
        self._sheet = sheet
        self._taken = list(taken)
        self._inked = sorted((point for line in lines for point in line[::2]), key=_down)
        self.labels: list[Label] = []

    def beside(self, sign: Patch, text: str, face: Face, size: float, colour: str) -> bool:
        """Name a place. False if the name had to cover something."""
        choices = []
        for lines, width, height in self._settings(text, face, size):
            for way in _BESIDE:
                across, down = (sign.width + width) / 2 + 1, (sign.height + height) / 2 + 0.1
                if way.real and way.imag:
                    across -= sign.width * 0.7  # Tucked in, so that it is plain whose name it is.
                centre = sign.centre + complex(way.real * across, way.imag * down)
                choices.append(Label(lines, face, size, Patch(centre, width, height), colour))
        best = self._best(choices)
        is_clear = not self._covered(best.patch)
        self._keep(best)
        return is_clear

    def about(self, area: Patch, text: str, face: Face, size: float, colour: str) -> None:
        """Name a stretch of country, if there is room."""
        settings = self._settings(text, face, size)
        choices = []
        for shift in _SHIFTS:
            centre = area.centre + complex(shift.real * area.width, shift.imag * area.height) / 11
            for lines, width, height in settings:
                choices.append(Label(lines, face, size, Patch(centre, width, height), colour))
        if not self._covered((best := self._best(choices)).patch):
            self._keep(best)

    def _keep(self, label: Label) -> None:
        self.labels.append(label)
        self._taken.append(label.patch._replace(width=label.patch.width + 4))

    def _best(self, choices: Sequence[Label]) -> Label:
        def cost(rank: int) -> tuple[float, float]:
            patch = choices[rank].patch
            if covered := self._covered(patch):
                return covered, 0
            return 0, rank + 24 * sum(patch.holds(point, 1) for point in self._inked_beside(patch))

        best, least = 0, cost(0)
        for rank in range(1, len(choices)):
            if least <= (0, rank):
                break  # No later choice can cost less.
            if (own := cost(rank)) < least:
                best, least = rank, own
        return choices[best]

    def _inked_beside(self, patch: Patch) -> list[complex]:
        """The points of lines that are about level with it."""
        middle, reach = patch.centre.imag, patch.height / 2 + 2
        first, last = (bisect(self._inked, middle + by, key=_down) for by in (-reach, reach))
        return self._inked[first:last]

    def _covered(self, patch: Patch) -> float:
        """How much of it is on something else, or off the map."""
        outside = patch.width * patch.height - patch.overlap(self._sheet)
        return round(outside + sum(map(patch.overlap, self._taken)), 1)

    def _settings(
        self, text: str, face: Face, size: float
    ) -> list[tuple[tuple[str, ...], float, float]]:
        """On one line and, if it can be broken, on two; each with its width and height."""
        font = hb.Font(hb.Face(self._typefaces.files[face]))

        def width(lines: tuple[str, ...]) -> float:
            widest = max(advance(line, font) for line in lines)
            return float(widest * size / font.face.upem + 2)

        words = text.split() or [text]
        broken = [(" ".join(words[:n]), " ".join(words[n:])) for n in range(1, len(words))]
        ways: list[tuple[str, ...]] = [(text,), *sorted(broken, key=width)[:1]]
        return [(lines, width(lines), len(lines) * size * _LEADING) for lines in ways]
