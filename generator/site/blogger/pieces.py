"""The text of a paragraph as a flat row of pieces, each of which knows its own emphasis.

Blogger's editor nests tags in any order and across lines. Markdown cannot, so the nesting is
forgotten here, and made afresh when the pieces are written.
"""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import groupby
from typing import Literal, NamedTuple

from generator.core.text import tidy

_CONTROL = re.compile("[\x00-\x08\x0e-\x1f\x7f-\x84\x86-\x9f\ufffe\uffff]")
# A longer line in a `div` of its own is a paragraph. Shorter ones are verse or a stat block.
_LONGEST_LINE = 160


class Mark(NamedTuple):
    tag: str
    address: str = ""
    title: str = ""


@dataclass(frozen=True)
class Piece:
    # An edge is where a `div` starts or ends. It ends a line only if one has begun.
    kind: Literal["text", "picture", "anchor", "break", "edge"]
    text: str = ""  # For a picture, its description; for an anchor, its name.
    marks: frozenset[Mark] = frozenset()
    address: str = ""
    title: str = ""

    @property
    def is_blank(self) -> bool:
        return self.kind == "text" and not clean_text(self.text).strip()


BREAK, EDGE = Piece("break"), Piece("edge")


def clean_text(text: str) -> str:
    """Return a text as it will be when its file is read."""
    return tidy(_CONTROL.sub("", text))


def collapse_whitespace(text: str) -> str:
    return " ".join(clean_text(text).split())


def split_paragraphs(pieces: list[Piece]) -> Iterator[list[Piece]]:
    """Yield the paragraphs. An empty line ends a paragraph, and a line of pictures stands alone."""
    paragraph: list[Piece] = []
    for raw, ending in _split_lines(pieces):
        line = _normalise_spaces(raw)
        has_words = any(piece.kind == "text" and not piece.is_blank for piece in line)
        is_long = ending is EDGE and sum(len(piece.text) for piece in line) > _LONGEST_LINE
        if paragraph and not has_words:
            yield paragraph
            paragraph = []
        paragraph += [BREAK, *line] if paragraph else line
        if paragraph and (is_long or not has_words):
            yield paragraph
            paragraph = []
    if paragraph:
        yield paragraph


def join_preformatted(pieces: list[Piece]) -> list[Piece]:
    """Join lines, with every space kept and a newline between each line and the next."""
    lines = [line for line, _ in _split_lines(pieces)]
    filled = [n for n, line in enumerate(lines) if not all(piece.is_blank for piece in line)]
    if not filled:
        return []
    kept = lines[filled[0] : filled[-1] + 1]
    return _merge_texts([piece for line in kept for piece in (Piece("text", "\n"), *line)][1:])


def _split_lines(pieces: list[Piece]) -> Iterator[tuple[list[Piece], Piece]]:
    line: list[Piece] = []
    for piece in (*pieces, EDGE):
        if piece is not BREAK and piece is not EDGE:
            line.append(piece)
            continue
        if piece is BREAK or any(each.kind != "text" or each.text.strip(" \t\n") for each in line):
            yield line, piece
        line = []


def _normalise_spaces(line: list[Piece]) -> list[Piece]:
    """Leave single spaces, none at either end, and none just inside the edge of a mark."""
    spaced: list[Piece] = []
    gap = False
    for piece in _merge_texts(line):
        is_text = piece.kind == "text"
        gap = gap or (is_text and piece.text[:1].isspace())
        if piece.is_blank:
            continue
        if gap and spaced:
            spaced.append(Piece("text", " ", spaced[-1].marks & piece.marks))
        spaced.append(replace(piece, text=" ".join(piece.text.split())) if is_text else piece)
        gap = is_text and piece.text[-1].isspace()
    return _merge_texts(spaced)


def _merge_texts(pieces: Iterable[Piece]) -> list[Piece]:
    merged: list[Piece] = []
    for (kind, marks), alike in groupby(pieces, lambda piece: (piece.kind, piece.marks)):
        if kind == "text":
            merged.append(Piece("text", clean_text("".join(piece.text for piece in alike)), marks))
        else:
            merged += alike
    return merged
