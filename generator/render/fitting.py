"""Fit text to its space: shrink it until it fits, and break its words into lines."""

from collections.abc import Callable, Iterable, Iterator
from math import ceil
from typing import Generic, NamedTuple, TypeVar

T = TypeVar("T")


def shrink_to_fit(sizes: Iterable[T], fits: Callable[[T], bool]) -> T:
    """Return the first of `sizes` that fits, or else the last. There must be at least one.

    A size is anything that text can be set by, with the most generous first. Each is asked for
    only when the one before has failed, so a generator may skip those that have no hope.
    """
    for size in sizes:
        if fits(size):
            break
    return size


def list_type_sizes(largest: float, least: float, step: float) -> Iterator[float]:
    """Yield sizes from `largest` down, ending with `least`, or with `largest` if it is smaller."""
    size = largest
    while size > least:
        yield size
        size -= step
    yield min(largest, least)


class Piece(NamedTuple, Generic[T]):
    left: float
    width: float
    content: T


class LineBreaker(Generic[T]):
    """Fills each line before the next. Pieces with no space or tab between them stay together."""

    def __init__(self, room: float) -> None:
        self._room = room
        self._done: list[list[Piece[T]]] = []
        self._line: list[Piece[T]] = []
        self._left = 0.0
        self._space: tuple[float, T] | None = None  # Set only if something follows it.
        self._may_break = (0, 0)  # Where this line would end, and where the next would start.

    def space(self, width: float, content: T) -> None:
        self._space = width, content

    def tab(self, least_gap: float, stop: float) -> None:
        self._left = max(self._left + least_gap, stop)
        self._may_break, self._space = (len(self._line), len(self._line)), None

    def add(self, width: float, content: T) -> None:
        if self._space and self._line:
            self._may_break = len(self._line), len(self._line) + 1
            self._set(*self._space)
        self._space = None
        self._set(width, content)
        end, start = self._may_break
        if self._left > self._room and start:
            moved = self._line[start:]
            self._done.append(self._line[:end])
            self._line = [piece._replace(left=piece.left - moved[0].left) for piece in moved]
            self._left, self._may_break = measure_line(self._line), (0, 0)

    def end_line(self) -> None:
        if self._line:
            self._done.append(self._line)
            self._line, self._left, self._may_break = [], 0.0, (0, 0)

    def lines(self) -> list[list[Piece[T]]]:
        self.end_line()
        return self._done

    def _set(self, width: float, content: T) -> None:
        self._line.append(Piece(self._left, width, content))
        self._left += width


def measure_line(line: list[Piece[T]]) -> float:
    return line[-1].left + line[-1].width


def count_lines(words: Iterable[float], space: float, room: float) -> int:
    """Count the lines for words of these widths. One wider than the room is taken to be cut."""
    breaker = LineBreaker[None](room)
    for width in words:
        breaker.space(space, None)
        breaker.add(width, None)
    return sum(ceil(measure_line(line) / room) for line in breaker.lines())
