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
)

AnyOptions = TypeVar("AnyOptions", bound=Options)


@dataclass(frozen=True)
class Product(Generic[AnyOptions]):
    options: type[AnyOptions]
    # Takes the main file's name. Returns that file first, then any that go beside it.
    make: Callable[[Project, AnyOptions, str], list[Artifact]]
    file_name: Callable[[AnyOptions], str]  # Used when no name is given.


def product(name: str) -> Product[Any]:
    found: Product[Any] = import_module(f"{__name__}.{name}").PRODUCT
    return found
