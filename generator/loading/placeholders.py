"""Whether a text's placeholders are among those that will be filled."""

from collections.abc import Collection, Iterator

from generator.model.placeholders import placeholders
from generator.problems import Location, Problem, suggest


def unknown_placeholders(
    text: str, known: Collection[str], location: Location
) -> Iterator[Problem]:
    for name in placeholders(text):
        if name.lower() not in known:
            yield Problem(location, f"“{{{name}}}” stands for nothing here", suggest(name, known))
