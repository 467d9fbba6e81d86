"""The things that Plumton makes. Each is a command, and may be listed under `build:`."""

from collections.abc import Callable
from dataclasses import dataclass
from importlib import import_module
from typing import Any, Generic, TypeVar

from generator.artifacts import Artifact
from generator.loading.project import Project
from generator.model.options import Options

# Each is a module here that has a PRODUCT. It is imported only when it is wanted.
NAMES = (
    "pack",
    "cards",
    "calibrate",
    "screen",
    "book",
    "storm",
    "alliances",
    "cipher",
    "site",
    "kit",
)

AnyOptions = TypeVar("AnyOptions", bound=Options)


@dataclass(frozen=True)
class Product(Generic[AnyOptions]):
    options: type[AnyOptions]
    # Takes the main file's name. Returns that file first, then any that go beside it.
    make: Callable[[Project, AnyOptions, str], list[Artifact]]
    file_name: Callable[[AnyOptions], str]  # Used when no name is given.
    # The options for an edition with no secrets, or None if there can be none.
    for_players: Callable[[AnyOptions], AnyOptions | None] = lambda options: None


@dataclass(frozen=True)
class Job:
    product: str
    options: Options
    out: str  # From the output folder.
    neighbours: tuple[str, ...] = ()  # Files that its Markdown links to.


FilesOf = Callable[[Job], list[Artifact]]


@dataclass(frozen=True)
class Compound(Generic[AnyOptions]):
    """A product that includes others, as the site includes its downloads."""

    options: type[AnyOptions]
    parts: Callable[[Project, AnyOptions], list[Job]]
    # Takes the parts, and a way to get each one's files. Until it asks, they are made alongside it.
    assemble: Callable[[Project, AnyOptions, str, list[Job], FilesOf], list[Artifact]]
    file_name: Callable[[AnyOptions], str]


def product(name: str) -> Product[Any] | Compound[Any]:
    found: Product[Any] | Compound[Any] = import_module(f"{__name__}.{name}").PRODUCT
    return found
