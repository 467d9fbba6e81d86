"""A block's tables, reshaped for a narrow card."""

import re

from markupsafe import Markup

_TABLE = re.compile(r"<table.*?</table>", re.S)
_ROW = re.compile(r"<tr>(.*?)</tr>", re.S)
_CELL = re.compile(r"<t[hd]\b([^>]*)>(.*?)</t[hd]>", re.S)
_SHORT_VALUE, _SHORT_FACT = 7, 20  # In letters.


def with_strips(html: Markup) -> Markup:
    """A centred table of a row or two is a set of facts, and is printed as a strip of figures."""

    def reshape(table: re.Match[str]) -> str:
        rows = _ROW.findall(table[0])
        if len(rows) > 3 or not all("center" in style for style, _ in _CELL.findall(table[0])):
            return table[0]
        return _CELL.sub(_mark_wordy, table[0].replace('class="bands"', 'class="strip"'))

    return Markup(_TABLE.sub(reshape, html))


def _mark_wordy(cell: re.Match[str]) -> str:
    is_wordy = len(cell[2]) > _SHORT_VALUE or re.search("[a-z]{3}", cell[2])
    return cell[0].replace("<td", '<td class="wordy"') if is_wordy else cell[0]


def without_tables(html: Markup) -> Markup:
    """Each row as a paragraph of labelled values, for when the columns are too wide."""

    def reshape(table: re.Match[str]) -> str:
        labels, *rows = ([text for _, text in _CELL.findall(r)] for r in _ROW.findall(table[0]))
        facts = (
            " · ".join(
                _labelled(label, value) for label, value in zip(labels, row, strict=True) if value
            )
            for row in rows
        )
        return "".join(f'<p class="row">{each}</p>' for each in facts)

    return Markup(_TABLE.sub(reshape, html))


def _labelled(label: str, value: str) -> str:
    """A short value is never parted from its label."""
    fact = f"{label} <strong>{value}</strong>"
    return fact.replace(" ", "\N{NO-BREAK SPACE}") if len(label + value) <= _SHORT_FACT else fact
