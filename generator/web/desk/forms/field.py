"""One part of a form: what it shows, and the value that comes of it."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any, Literal

from generator.web.desk.files.yaml_values import KeyPath

Kind = Literal[
    "line", "long", "page", "number", "colour", "switch", "choice", "several", "group", "rows"
]


@dataclass
class Field:
    name: str  # In the form, such as /levels/0/talents.
    key: str  # In the file.
    label: str
    kind: Kind = "line"
    help: str = ""
    text: str = ""
    ticked: tuple[str, ...] = ()
    placeholder: str = ""
    choices: Mapping[str, str] = field(default_factory=dict)  # Labels, by value.
    suggests: str = ""  # The name of a list of suggestions.
    suggested: Mapping[str, str] = field(default_factory=dict)  # If they need not be fetched.
    upload: str = ""  # The kind of file that may be dropped on it.
    is_file: bool = False  # It chooses one, by its path from the project's folder.
    is_lost: bool = False  # The file that was chosen is not in the project.
    is_required: bool = False
    is_usual: bool = True  # The others wait behind “More”.
    is_short: bool = False  # It shares its line.
    is_seed: bool = False
    is_folded: bool = False
    is_keyed: bool = False  # Its rows are a dict's values, and so have no order.
    redraws: bool = False  # The rest of the form depends on it.
    children: list["Field"] = field(default_factory=list)
    value: Any = None  # For the file: a text, a list or a dict. None leaves it out.
    is_changed: bool = False

    def walk(self) -> Iterator["Field"]:
        yield self
        for child in self.children:
            yield from child.walk()

    def child(self, key: str) -> "Field | None":
        return next((each for each in self.children if each.key == key), None)

    def at(self, path: KeyPath) -> "Field":
        """The field for the value that `path` leads to, or the last one on the way."""
        if not path:
            return self
        step, filled = path[0], [each for each in self.children if each.value is not None]
        if isinstance(step, int):
            found = filled[step] if self.kind == "rows" and step < len(filled) else None
        elif self.kind == "rows" and not self.is_keyed:  # One entry may stand for a list.
            return filled[0].at(path) if filled else self
        else:
            found = self.child(step)
        return found.at(path[1:]) if found else self

    @property
    def unfilled(self) -> "Field | None":
        """The first of its own that must be filled in before there is anything to see."""
        needed = (each for each in self.children if each.is_required and not each.children)
        return next((each for each in needed if not (each.text or each.ticked)), None)

    @property
    def title(self) -> str:
        """Of a row: the first thing that it says."""
        named = (self.child(key) for key in ("name", "title", "block", "blocks", "does"))
        return next((each.text.partition("\n")[0] for each in named if each and each.text), "")
