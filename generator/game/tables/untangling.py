"""Pasted lines rearranged so that each roll stands before its result."""

import re
from itertools import takewhile

from generator.core.notation import slug
from generator.core.problems import refuse
from generator.core.spreadsheets import RULE
from generator.game.tables.labels import ROLL, die_in, is_roll, is_roll_heading, may_head_rolls
from generator.game.tables.marks import inner_marks, opening_marks
from generator.game.tables.numbering import MOST_LINES_ABOVE, is_whole
from generator.game.tables.wrapping import Line

_ROLL_LAST = re.compile(rf"[\s:][(\[]?(?P<label>{ROLL})[)\]]?$")


def untangled(lines: list[Line]) -> list[Line]:
    lines = [_without_bars(line) for line in lines if not RULE.fullmatch(line.text)]
    return _with_heading_apart(_with_rolls_first(_rejoined(_upright(lines))))


def _upright(lines: list[Line]) -> list[Line]:
    """A table whose rolls run across the page."""
    grid = [line.text.split("\t") for line in lines[:MOST_LINES_ABOVE]]
    if not 1 < len(lines) < MOST_LINES_ABOVE or len(set(map(len, grid))) > 1 or len(grid[0]) < 4:
        return lines
    if not is_roll_heading(grid[0][0]) or not all(map(is_roll, grid[0][1:])) or is_roll(grid[1][0]):
        return lines
    return [lines[0]._replace(text="\t".join(cells)) for cells in zip(*grid, strict=True)]


def _with_rolls_first(lines: list[Line]) -> list[Line]:
    """As in “Rain 1-3”. Only a range or a tab tells these from names such as “Room 1”."""
    if any(opening_marks([line.text for line in lines[:MOST_LINES_ABOVE]])):
        return lines
    ends = [(line, _ROLL_LAST.search(line.text[-40:])) for line in lines]
    above = [line for line, _ in takewhile(lambda pair: not pair[1], ends[:2])]
    rows = [
        line._replace(text=f"{end['label']}\t{line.text[: -len(end[0])].rstrip(' .:–—-')}".strip())
        for line, end in ends
        if end
    ]
    if len(rows) < 2 or len(above) + len(rows) < len(lines):
        return lines
    marks = list(opening_marks([row.text for row in rows]))
    is_sure = any(m.lowest < m.highest for m in marks) or all("\t" in each.text for each in lines)
    if not (is_sure and len(marks) == len(rows) and is_whole(marks)):
        return lines
    turned = ("\t".join(line.text.rsplit("\t", 1)[::-1]) for line in above)
    return [line._replace(text=text) for line, text in zip(above, turned, strict=True)] + rows


def _without_bars(line: Line) -> Line:
    """A row of a Markdown table as cells with tabs between, and a bold roll as a plain one."""
    text = re.sub(r"^(\|? *)\*\*([^*]{1,20})\*\*", r"\1\2", line.text)
    first, bar, _ = text.partition("|")
    if bar and (is_roll(first) or may_head_rolls(first.strip())):
        text = "\t".join(cell.strip() for cell in text.strip("|").split("|")).strip()
    return line._replace(text=text)


def _rejoined(lines: list[Line]) -> list[Line]:
    """Mend a range that was broken at its dash, and rolls that were copied apart from results."""
    whole: list[Line] = []
    for line in lines:
        if whole and re.fullmatch(r"\d+ ?[-–]", whole[-1].text) and line.text[:1].isdigit():
            whole[-1] = whole[-1]._replace(text=whole[-1].text + line.text)
        else:
            whole.append(line)
    above = list(takewhile(lambda line: not is_roll(line.text), whole[: MOST_LINES_ABOVE + 1]))
    rolls = list(takewhile(lambda line: is_roll(line.text), whole[len(above) :]))
    marks = list(opening_marks([line.text for line in rolls]))
    results = whole[len(above) + len(rolls) :]
    if len(marks) < 3 or len(results) < len(rolls) or not is_whole(marks):
        return whole
    if len(results) == len(rolls) + 1 and above and may_head_rolls(above[-1].text):
        above.append(results.pop(0))  # The second column has its heading too.
    if len(results) > len(rolls):
        message = f"{len(rolls)} rolls stand apart from {len(results)} lines of results"
        raise refuse(rolls[0].location, message, "put each result on the line of its roll")
    pairs = zip(rolls, results, strict=True)
    return above + [roll._replace(text=f"{roll.text}\t{result.text}") for roll, result in pairs]


def _with_heading_apart(lines: list[Line]) -> list[Line]:
    """As in “d6 Weather 1 Rain 2-5 Fog”."""
    texts = [line.text[:100] for line in lines[:MOST_LINES_ABOVE]]
    if any(mark.lowest <= 1 for mark in opening_marks(texts)):
        return lines
    for mark in inner_marks(texts[:2]):
        line = lines[mark.line]
        before, after = line.text[: mark.start].strip(), line.text[mark.start :]
        die = die_in(before)[0]
        is_first = mark.lowest == (die.outcomes[0] if die else 1) and not mark.is_mid_sentence
        is_heading = not mark.is_bare and (die or (mark.style and mark.is_capital and slug(before)))
        if is_first and is_heading and not any(opening_marks(texts[: mark.line + 1])):
            halves = [line._replace(text=before), line._replace(text=after)]
            return lines[: mark.line] + halves + lines[mark.line + 1 :]
    return lines
