"""Going on after a mistake, so that one run finds the others too."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass
from typing import Any

from generator.problems import Problem, ProblemError


class PartlyLoadedError(ProblemError):
    """Some things of a kind were read. `unread` holds the ids of those that were not."""

    def __init__(
        self, problems: Iterable[Problem], loaded: Mapping[str, Any], unread: Collection[str]
    ) -> None:
        super().__init__(*problems)
        self.loaded = loaded
        self.unread = unread


@dataclass(frozen=True)
class Dangling(Problem):
    """A name that stands for nothing. It is no mistake if the thing merely failed to load."""

    kind: str = ""
    key: str = ""  # Empty if any thing of the kind might have served.
