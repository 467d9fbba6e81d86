"""Bars for odds. They are text, so that they show in a terminal and in Markdown too."""

import re
from fractions import Fraction
from itertools import cycle

BLOCK_BAR = 12  # The length of a full bar in a block.

_EIGHTHS = " ▏▎▍▌▋▊▉█"
_LOOKS = ("", "hollow", "thin", "dashed")
_BAR = re.compile(f"[{_EIGHTHS[1:]}]+")
_CELL = re.compile(rf"<td[^>]*>({_BAR.pattern}(?:<br ?/?>\s*{_BAR.pattern})*)</td>")
_HEAD = re.compile("<thead>.*?</thead>", re.S)
_KEY = re.compile("(<th[^>]*>)█ ")


def bar(share: Fraction, length: int = BLOCK_BAR) -> str:
    whole, part = divmod(round(share * length * 8), 8)
    return (_EIGHTHS[8] * whole + _EIGHTHS[part]).rstrip()


def draw_bars(html: str) -> str:
    """Replace bar characters with boxes that CSS draws.

    Several in a cell each have a look of their own, and so do those that begin headings, as keys.
    """

    def draw(cell: re.Match[str]) -> str:
        shares = (
            sum(map(_EIGHTHS.index, each)) / (BLOCK_BAR * 8) for each in _BAR.findall(cell[1])
        )
        boxes = ""
        for look, share in zip(cycle(_LOOKS), shares):
            classes = f' class="{look}"' if look else ""
            boxes += f'<span{classes} style="width:{min(1, share):.1%}"></span>'
        return f'<td class="bar">{boxes}</td>'

    def add_keys(head: re.Match[str]) -> str:
        looks = cycle(_LOOKS)
        return _KEY.sub(lambda th: f'{th[1]}<span class="key {next(looks)}"></span>', head[0])

    return _HEAD.sub(add_keys, _CELL.sub(draw, html))
