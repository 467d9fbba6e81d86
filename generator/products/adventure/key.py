"""What `:: room` and `:: exits` say of each keyed area."""

import re
from dataclasses import dataclass, field, replace
from typing import get_args

from generator.core.notation import slug
from generator.core.problems import Location, Problems, refuse, suggest
from generator.game.rooms import (
    COMPASS,
    FEWEST_DRAWN,
    MOST_DRAWN,
    MOST_WAYS,
    OUTSIDE,
    ROOM_TRAITS,
    WAY_KINDS,
    FeatureName,
    RoomSketch,
    Sketch,
    Way,
)

_FEATURES = tuple(filter(None, get_args(FeatureName)))
_SPOT = re.compile(r"\bat[= ] *([0-9]{1,3}(?:\.[0-9]{1,3})?) *, *([0-9]{1,3}(?:\.[0-9]{1,3})?)\b")
_OUT = ("out", "outside")
_FILLERS = ("a", "an", "area", "by", "passage", "room", "the", "through", "to", "tunnel", "with")
_ALSO = {"stairs": "steps", "stair": "steps", "hidden": "secret", "gate": "bars", "big": "large"}


@dataclass
class Area:
    number: int
    name: str
    location: Location
    room: RoomSketch
    spot: tuple[complex, Location] | None = None  # On the GM's own picture, in squares.


@dataclass
class Key:
    areas: dict[int, Area] = field(default_factory=dict)
    exits: list[tuple[int, str, Location]] = field(default_factory=list)  # As written.

    def add(self, number: int, name: str, location: Location) -> None:
        if number in self.areas:
            message = f"line {self.areas[number].location.line} also has the number {number}"
            raise refuse(location, message, "give each area its own")
        self.areas[number] = Area(number, name, location, RoomSketch(number))

    def describe(self, number: int, words: str, location: Location) -> None:
        area = self.areas[number]
        if spot := _SPOT.search(words):
            area.spot = complex(float(spot[1]), float(spot[2])), location
        for word in _split_words(slug(_SPOT.sub("", words))):
            if word in ROOM_TRAITS:
                area.room = replace(area.room, traits=area.room.traits | {word})
            elif word not in _FEATURES:
                known = (*ROOM_TRAITS, *_FEATURES)
                hint = suggest(word, known)
                hint = hint if hint.endswith("?") else f"use any of: {', '.join(known)}"
                raise refuse(location, f"a map cannot show “{word}”", hint)
            elif area.room.feature:
                message = f"a room shows one thing, and this has “{area.room.feature}” already"
                raise refuse(location, message, f"take out “{word}”")
            else:
                area.room = replace(area.room, feature=word)

    def ways(self) -> list[Way]:
        """List each way once, though it be named from both ends."""
        problems = Problems()
        ways: dict[frozenset[int], Way] = {}
        for number, words, location in self.exits:
            for phrase in re.split(r"[,;]|\band\b(?= *[0-9])", words):
                with problems.gathering():
                    way = self._parse_way(number, phrase.strip(), location)
                    ends = frozenset((way.start, way.end))
                    ways[ends] = _merge_ways(ways.get(ends, way), way, location)
        problems.raise_if_any()
        return list(ways.values())

    def _parse_way(self, start: int, phrase: str, location: Location) -> Way:
        names = {slug(area.name).removeprefix("the-"): n for n, area in self.areas.items()}
        words, ends = f"-{slug(phrase)}-", []
        if not re.search(r"-[0-9]+-", words):
            for name in sorted(filter(None, names), key=len, reverse=True):
                if f"-{name}-" in words and names[name] != start:
                    words, ends = words.replace(f"-{name}-", "-", 1), [names[name]]
                    break
        kinds, sides = [], []
        for word in _split_words(words):
            if word in _OUT or (word.isdecimal() and len(word) < 4):
                ends.append(OUTSIDE if word in _OUT else int(word) or -1)
            elif word in WAY_KINDS:
                kinds.append(word)
            elif word in COMPASS:
                sides.append(word)
            else:
                known = (*WAY_KINDS, *COMPASS, *_OUT[:1], *names)
                raise refuse(location, f"“{word}” is no area or kind of way", suggest(word, known))
        if len(ends) != 1 or len(sides) > 1:
            message = f"“{phrase}” should name one area, and one side at most"
            raise refuse(location, message, "write it like “:: exits 2 door north, 3, 5 secret”")
        if ends[0] == start or ends[0] not in (*self.areas, OUTSIDE):
            others = ", ".join([*(str(number) for number in self.areas if number != start), "out"])
            raise refuse(location, f"“{phrase}” leads to no other area", f"use one of: {others}")
        # A “secret door” is secret, and a “locked door” locked.
        return Way(start, ends[0], max(kinds, key=WAY_KINDS.index, default="open"), "".join(sides))

    def sketch(self, kind: str, ways: list[Way], location: Location) -> Sketch:
        if not FEWEST_DRAWN <= len(self.areas) <= MOST_DRAWN:
            message = (
                f"a map is drawn from {FEWEST_DRAWN} to {MOST_DRAWN} areas, "
                f"and this has {len(self.areas)}"
            )
            hint = "head each like “### 1. The gate”, or write “map:” with a picture or “none”"
            raise refuse(location, message, hint)
        outer = {way.start for way in ways if way.end == OUTSIDE}
        if all(way.is_secret for way in ways if way.end == OUTSIDE):
            first = next((n for n in self.areas if n not in outer), None)
            if first is None:
                raise refuse(location, "every way in is secret", "leave one open")
            ways = [Way(first, OUTSIDE), *ways]
        sketch = Sketch(kind, tuple(area.room for area in self.areas.values()), tuple(ways))
        problems, reached = Problems(), sketch.reached(by_secrets=True)
        for number, area in self.areas.items():
            if number not in reached:
                hint = f"join it to another with a line like “:: exits {min(reached)} door”"
                problems.add(area.location, f"no way leads here from area {min(reached)}", hint)
            if sum(number in (way.start, way.end) for way in ways) > MOST_WAYS:
                message = f"a room can be drawn with {MOST_WAYS} ways at most"
                problems.add(area.location, message, "split it into two areas")
        problems.raise_if_any()
        return sketch


def _split_words(words: str) -> list[str]:
    return [_ALSO.get(word, word) for word in words.split("-") if word and word not in _FILLERS]


def _merge_ways(first: Way, second: Way, location: Location) -> Way:
    """Merge what both ends say of a way.

    One end may say less than the other, but not something else.
    """
    second = second if second.start == first.start else second.reversed
    kinds = {first.kind, second.kind} - {"open"}
    kinds -= {"door"} if kinds & {"locked", "secret"} else set()
    if len(kinds) > 1 or len({first.side, second.side} - {""}) > 1:
        said = " ".join(filter(None, (first.kind, first.side)))
        message = f"area {first.start} has already called this way “{said}”"
        raise refuse(location, message, "describe it in only one of the two areas")
    return replace(first, kind=min(kinds, default="open"), side=first.side or second.side)
