"""Rows and stacks of boxes for templates, placed absolutely.

WeasyPrint's flex and grid lay nested boxes out many times over: seconds for one sheet.

    {% call stack(gap=6) %}
      {{ take(66) }} ...       66 points
      {{ take("2fr") }} ...    two shares of what is left
    {% endcall %}
"""

import re
from collections.abc import Callable, Sequence
from functools import lru_cache

from markupsafe import Markup

_LAYER_BREAK = "<!--seam-->"
_TAKE = re.compile(r"<!--take ([0-9.]+)(fr)?-->")


def take(size: float | str = "1fr") -> Markup:
    """Start the next box of a row or stack."""
    marker = f"<!--take {size}-->"
    if not _TAKE.fullmatch(marker):
        raise ValueError(f'“{size}” is not a size such as 40 or "2fr"')
    return Markup(marker)


def stack(gap: float = 0, separable: bool = False, *, caller: Callable[[], str]) -> Markup:
    """Place boxes one above another.

    The outermost stack of a one-page sheet may be `separable`; see `split_into_layers`.
    """
    boxes = _place_boxes(str(caller()), float(gap), "top", "bottom")
    return Markup((_LAYER_BREAK if separable else "").join(("", *boxes, "")))


def row(gap: float = 0, *, caller: Callable[[], str]) -> Markup:
    return Markup("".join(_place_boxes(str(caller()), float(gap), "left", "right")))


@lru_cache(maxsize=256)
def _place_boxes(body: str, gap: float, start: str, end: str) -> tuple[str, ...]:
    _, *parts = _TAKE.split(body)
    sizes = [
        (0, float(n)) if fr else (float(n), 0)
        for n, fr in zip(parts[::3], parts[1::3], strict=True)
    ]
    all_points = sum(points + gap for points, _ in sizes) - gap
    all_shares = sum(shares for _, shares in sizes) or 1

    def locate_edge(points: float, shares: float) -> tuple[float, float]:
        """Return an edge's position as a percentage of the whole, plus points."""
        fraction = shares / all_shares
        return 100 * fraction, points - fraction * all_points

    boxes = []
    points_before = shares_before = 0.0
    for (points, shares), html in zip(sizes, parts[2::3], strict=True):
        near = locate_edge(points_before, shares_before)
        far = locate_edge(points_before + points, shares_before + shares)
        style = (
            f"{start}:{near[0]:.3f}%;margin-{start}:{near[1]:.2f}pt;"
            f"{end}:{100 - far[0]:.3f}%;margin-{end}:{-far[1]:.2f}pt"
        )
        boxes.append(f'<div class="track" style="{style}">{html.strip()}</div>')
        points_before = points_before + points + gap
        shares_before += shares
    return tuple(boxes)


def split_into_layers(frames: Sequence[str]) -> dict[str, tuple[str, ...]]:
    """Split frames into layers to overprint, so that what all share is laid out once."""
    pieces = {frame: frame.split(_LAYER_BREAK) for frame in frames}
    shells = {(each[0], each[-1]) for each in pieces.values()}
    if len(frames) == 1 or len(shells) > 1:
        return {frame: (frame,) for frame in frames}
    ((head, tail),) = shells
    common = [
        box for box in pieces[frames[0]][1:-1] if all(box in each for each in pieces.values())
    ]
    return {
        frame: tuple(
            "".join((head, *boxes, tail))
            for boxes in (common, [box for box in each[1:-1] if box not in common])
        )
        for frame, each in pieces.items()
    }
