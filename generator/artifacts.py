"""A finished file that has not been written yet."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Artifact:
    path: str  # With forward slashes, from the output folder.
    data: bytes


def suffix_for(format_name: str) -> str:
    return ".md" if format_name == "markdown" else f".{format_name}"
