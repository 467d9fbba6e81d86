"""Finding the rolls in pasted text. They are the numbers that count on in order."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import groupby, islice, pairwise
from typing import Any

from generator.core.dice.expression import DIGIT_DICE
from generator.core.dice.table_die import REAL_SIDES
from generator.core.located import Scalar
from generator.game.tables.labels import ROLL, list_next_rolls, read_roll

_AFTER = (
    r"(?:(?P<stop>[.):\]]{1,2})(?:\s+(?:[-–—] +)?|$|(?=[^\d.,)]))"
    r"|(?P<tab> *\t\s*| *\.{3,} *)"
    r"|(?P<dash> *(?:[-–—:=→]|--|=>|->)(?:\s+|$|(?=[A-Z][a-z ])))"
    r"|[,;] *(?=[^\d ])| +|$|(?=[A-Z][a-z]|A [a-z]))"
)
# “1 - 3 wolves” is a range and some wolves, or a roll and three wolves.
_READINGS = [
    re.compile(rf"[(\[#]?(?P<label>{ROLL})(?! in \d){_AFTER}"),
    re.compile(rf"(?P<label>\d{{1,4}})(?= +[-–—] +\d)(?! +\S +\d+ +[-–—] ){_AFTER}"),
]
_WITHIN = re.compile(r"(?<=\s)(?=[(\[]?\d)")
_UNFINISHED = re.compile(
    r"(?:[,&+×]|\b(?:an?|the|and|or|of|with|by|for|to|in|at|from|about|over|under|than|[Dd][Cc]"
    r"|has|have|is|are|takes?|loses?|gains?|deals?|holding|carrying|containing|worth))\s*$"
)


@dataclass(frozen=True, order=True)
class RollLabel:
    line: int
    start: int
    end: int  # Where the text after it starts.
    label: str
    lowest: int
    highest: int
    style: str  # What parts it from its text: “stop”, “tab”, “dash”, or nothing but a space.
    is_bare: bool  # Nothing follows it on its line.
    is_capital: bool  # Its text starts with no small letter.
    is_mid_sentence: bool

    def leads_to(self, other: "RollLabel") -> bool:
        return other.lowest in list_next_rolls(self.highest)

    def is_like(self, other: "RollLabel") -> bool:
        if self.style or other.style:
            return self.style == other.style
        return self.is_bare == other.is_bare and self.is_capital >= other.is_capital


def is_unfinished(text: str) -> bool:
    return bool(_UNFINISHED.search(text[-20:]))


def find_labels_at_line_starts(lines: list[str]) -> Iterator[RollLabel]:
    for line, text in enumerate(lines):
        yield from _read_labels_at(text, line, 0, lines[line - 1] if line else "")


def find_labels_within_lines(lines: list[str]) -> Iterator[RollLabel]:
    for line, text in enumerate(lines):
        for found in _WITHIN.finditer(text):
            start = found.start()
            yield from _read_labels_at(text, line, start, text[max(0, start - 20) : start])


def _read_labels_at(text: str, line: int, start: int, before: str) -> Iterator[RollLabel]:
    for found in filter(None, (reading.match(text, start) for reading in _READINGS)):
        with suppress(ValueError):
            lowest, highest = read_roll(found["label"])
            if lowest == highest and not found["label"].strip("0"):
                lowest, highest = 0, 0  # It may be the first roll or the last.
            style = next((name for name in ("stop", "tab", "dash") if found[name]), "")
            letter = text[found.end() : found.end() + 1]
            facts = (not letter, not letter.islower(), is_unfinished(before))
            yield RollLabel(
                line, start, found.end(), found["label"], lowest, highest, style, *facts
            )


MOST_LINES_ABOVE = 12  # A title, a few words about the table, and its headings.

_MOST_INNER_MARKS = 30_000
_LAST_ROLLS = {*REAL_SIDES, *DIGIT_DICE, 0, 18, 30, 50, 1000}
_PLURAL = re.compile(r"(?!an? |the )(?:[a-z-]+ ){0,2}(?:[a-z-]+[^s\W]s|[a-z]*men|mice|geese)\b")


def split_numbered_list(entries: Sequence[Any], only_marked: bool) -> list[tuple[Scalar, Scalar]]:
    """Split a list such as “1. Rain”, “2-5. Fog” into rolls and texts. Others give nothing."""
    if len(entries) < 2 or not all(isinstance(e, Scalar) and e[:1].isdigit() for e in entries):
        return []
    rows = _find_rows_at_line_starts(list(entries))
    if len(rows) < len(entries) or not is_consecutive(rows) or any(row.is_bare for row in rows):
        return []
    if (only_marked and not rows[0].style) or not are_rolls(rows, list(entries)):
        return []
    return [
        (Scalar.at(row.label, entry.location), Scalar.at(entry[row.end :], entry.location))
        for row, entry in zip(rows, entries, strict=True)
    ]


def find_rows(lines: list[str], top: int | None) -> list[RollLabel]:
    """Find where each row would begin. `top` is the highest roll, if a heading gives it."""
    if not any(find_labels_at_line_starts(lines[: MOST_LINES_ABOVE + 1])):
        return []
    rows = _find_rows_at_line_starts(lines)
    if is_consecutive(rows) and max(row.highest for row in rows) == top:
        return rows
    inner = list(islice(find_labels_within_lines(lines), _MOST_INNER_MARKS))
    return (
        _find_folded_rows(rows, inner, lines, top)
        or _find_run_together_rows(rows, inner, top)
        or rows
    )


def is_consecutive(rows: list[RollLabel]) -> bool:
    return _count_links(rows) == len(rows) - 1


def are_rolls(rows: list[RollLabel], lines: list[str]) -> bool:
    """Whether a reader would take these for rolls, with no die at the head to tell him."""
    ordered = sorted(rows, key=lambda row: row.lowest)
    first, last = ordered[0], ordered[-1]
    share, links = len(rows) / len(lines), _count_links(rows)
    if share == 1 and all(row.style in ("stop", "tab") and not row.is_bare for row in rows):
        return True
    if len(rows) < 2 or rows[0].line > MOST_LINES_ABOVE:
        return False
    is_mostly_whole = 2 * links >= len(rows) - 1
    if first.style:
        return is_mostly_whole or (share >= 0.5 and first.lowest <= 1)
    starts_a_die = first.lowest in (0, 1, 11, 111) or last.highest / first.lowest in REAL_SIDES[2:]
    has_range = any(row.lowest < row.highest for row in rows)
    if not starts_a_die or (share > 0.8 and all(row.is_bare for row in rows)):
        return False
    if is_consecutive(rows) and (has_range or len(rows) > 6 or first.label.startswith("0")):
        return len(lines) - rows[-1].line <= max(MOST_LINES_ABOVE, len(lines) // 2)
    if are_amounts(rows, lines):
        return False
    if is_consecutive(rows) and len(rows) > 2:
        return len(lines) - rows[-1].line <= len(lines) // 2
    ascends = all(a.highest < b.lowest for a, b in pairwise(rows))
    is_table = is_mostly_whole or (has_range and ascends)
    return is_table and share > (0.3 if first.is_bare else 0.6)


def are_amounts(rows: list[RollLabel], lines: list[str]) -> bool:
    """Whether the numbers count things, as in “1 wolf”, “2 bears”."""
    plurals = [bool(_PLURAL.match(lines[row.line], row.end)) for row in rows if row.highest > 1]
    return not any(row.is_capital for row in rows) and 3 * sum(plurals) > 2 * len(plurals)


def find_out_of_step(lines: list[str]) -> RollLabel | None:
    """Find where lines that are numbered like a table first fail to count on."""
    firsts = (
        next(labels)
        for _, labels in groupby(find_labels_at_line_starts(lines), lambda label: label.line)
    )
    labels = [label for label in firsts if label.is_capital and not label.is_bare]
    if 2 * len(labels) <= len(lines) or labels[0].lowest > 3:
        return None
    strays = [b for a, b in pairwise(labels) if not a.leads_to(b)]
    has_ranges = 2 * sum(label.lowest < label.highest for label in labels) > len(labels)
    climbs = has_ranges and all(a.highest <= b.lowest for a, b in pairwise(labels))
    if strays and (climbs or 3 * len(strays) < len(labels)):
        return strays[0]
    return None


def _count_links(rows: list[RollLabel]) -> int:
    ordered = sorted(rows, key=lambda row: (row.lowest, row.highest))
    return sum(a.leads_to(b) for a, b in pairwise(ordered)) + _zero_is_last(ordered)


def _zero_is_last(ordered: list[RollLabel]) -> bool:
    return len(ordered) > 1 and not ordered[0].leads_to(ordered[1]) and ordered[0].highest == 0


def _find_longest_run(labels: Iterable[RollLabel]) -> list[RollLabel]:
    """Find the labels that count on from one to the next. Of two that would do, the likelier."""
    waiting: dict[int, list[tuple[int, RollLabel]]] = defaultdict(
        list
    )  # By the roll that comes next.
    before: dict[RollLabel, RollLabel | None] = {}
    scores: dict[RollLabel, int] = {}
    for _, readings in groupby(sorted(labels), key=lambda label: (label.line, label.start)):
        here = list(readings)
        for label in here:
            links = [
                (score + _score_link(earlier, label), earlier)
                for score, earlier in waiting[label.lowest]
                if _has_text_between(earlier, label)
            ]
            score, before[label] = max(links, default=(0, None))
            scores[label] = score + _score_label(label)
        for label in here:
            for roll in list_next_rolls(label.highest):
                waiting[roll] = sorted([*waiting[roll], (scores[label], label)])[-3:]
    run = [max(scores, key=scores.__getitem__)]
    while earlier := before[run[-1]]:
        run.append(earlier)
    return run[::-1]


def _score_label(label: RollLabel) -> int:
    """Score how likely a number is to be a roll, by itself."""
    score = 10
    if label.is_capital:
        score += 1
    if label.is_mid_sentence:
        score -= 3
    if label.start:
        score -= 1
    if label.lowest > label.highest:
        score -= 1
    return score


def _score_link(earlier: RollLabel, label: RollLabel) -> int:
    return 4 if label.is_like(earlier) else 0


def _has_text_between(first: RollLabel, second: RollLabel) -> bool:
    if first.line == second.line:
        return second.start > first.end
    return not (first.is_bare and (second.line, second.start) == (first.line + 1, 0))


def _find_rows_at_line_starts(lines: list[str]) -> list[RollLabel]:
    labels = list(find_labels_at_line_starts(lines))
    if not labels:
        return []
    run = _find_longest_run(labels)
    kind = Counter((label.style, label.is_bare, label.is_capital) for label in run).most_common(1)[
        0
    ][0]
    usual = next(label for label in run if (label.style, label.is_bare, label.is_capital) == kind)
    while run[1:] and not (run[-1].is_like(usual) or run[-1].style or run[-1].is_capital):
        if not (run[-1].is_mid_sentence or run[-2].highest in _LAST_ROLLS):
            break
        run.pop()  # As in “4 Snow for”, “5 days”.
    on_line = {label.line: label for label in reversed(labels) if label.is_like(usual)}
    on_line |= {label.line: label for label in run}
    alike: list[RollLabel] = []
    for label in sorted(on_line.values()):
        if not alike or label.style or _has_text_between(alike[-1], label):
            alike.append(label)
    counted = set(run)
    strays = [label for label in alike if label not in counted and not label.is_mid_sentence]
    rows = sorted(run + strays)
    if is_consecutive(rows) and (strays[1:] or usual.style or len(run) < 2):
        return rows  # In another order, as when two columns are copied line by line.
    return sorted(run + _find_misnumbered(strays, run))


def _find_misnumbered(strays: list[RollLabel], run: list[RollLabel]) -> list[RollLabel]:
    """Find the strays that are rows, and not wrapped text that starts with a number."""
    rows, place = [], 0
    for label in strays:
        while place < len(run) and run[place] < label:
            place += 1
        if not place:
            is_row = label.lowest <= run[0].highest
        elif place < len(run):
            is_row = run[place - 1].lowest <= label.lowest <= run[place].highest
        else:
            is_row = bool(label.style) or label.is_capital or run[-1].highest not in _LAST_ROLLS
        if is_row:
            rows.append(label)
    return rows


def _find_folded_rows(
    rows: list[RollLabel], inner: list[RollLabel], lines: list[str], top: int | None
) -> list[RollLabel]:
    """Return the rows with those in further columns beside the first, or nothing."""
    on_line = {line: list(labels) for line, labels in groupby(inner, lambda label: label.line)}

    def is_apart(label: RollLabel) -> bool:
        is_spaced = lines[label.line].endswith(("\t", "  "), 0, label.start)
        return (
            is_spaced
            or bool(top)
            or (label.is_like(rows[0]) and bool(label.style or label.is_capital))
        )

    found, column = list(rows), rows
    while len(column) > 1:
        left, column = column, []
        for row in left:
            beside = (m for m in on_line.get(row.line, ()) if m.start > row.end and not m.is_bare)
            label = next((m for m in beside if found[-1].leads_to(m) and is_apart(m)), None)
            if not label:
                break
            column.append(label)
            found.append(label)
        if len(column) == 1 and found[-1].highest not in (top, *_LAST_ROLLS):
            found.pop()
    ends_well = found[-1].highest == top if top else found[-1].highest in _LAST_ROLLS
    is_fold = len(found) - len(rows) >= (2 if ends_well else max(2, len(rows) - 1))
    return sorted(found) if is_fold and is_consecutive(rows) else []


def _find_run_together_rows(
    rows: list[RollLabel], inner: list[RollLabel], top: int | None
) -> list[RollLabel]:
    """Return the rows with those that start in the middle of a line, or nothing."""
    first = rows[0]
    alike = [label for label in inner if label.style == first.style and label > first]
    if not first.style:
        alike = [
            m for m in alike if (m.is_capital or not first.is_capital) and not m.is_mid_sentence
        ]
    run = _find_longest_run(rows + alike)
    added = len(run) - len(rows)
    if run[0] != first or added < 1:
        return []
    ends_well = run[-1].highest == top if top else run[-1].highest in _LAST_ROLLS
    if not is_consecutive(rows):
        return run if ends_well or run[-1] >= rows[-1] else []
    was_complete = len(rows) > 1 and rows[-1].highest in _LAST_ROLLS and not top
    is_plain_to_see = bool(first.style or first.is_capital or top)
    if not is_plain_to_see or (was_complete and added < 2 and not first.style):
        return []
    return run if ends_well or (added > 2 and len(rows) == 1) else []
