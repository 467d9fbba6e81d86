"""A change to a ruleset, as its own file must say it. What it inherits stays with its parent."""

from collections.abc import Iterator
from typing import Any

from generator.core.notation import slug

_MERGED_DEPTH = 3  # Below this, a file replaces a value whole.


def overridden(own: dict[str, Any], parent: Any, was: Any, value: Any) -> dict[str, Any]:
    """`own`, altered so that the whole ruleset, which is `was`, becomes `value`."""
    without = list(own.get("without", ()))
    for path, new in _differences(was, value, ()):
        holder, inherited, dotted = own, parent, ".".join(path)
        for step in path[:-1]:
            if not isinstance(holder.get(key := _as_written(holder, step)), dict):
                holder[key] = {}
            holder = holder[key]
        for step in path:
            inherited = inherited.get(step) if isinstance(inherited, dict) else None
        without = [each for each in without if not f"{each}.".startswith(f"{dotted}.")]
        holder[_as_written(holder, path[-1])] = new
        if new is None and inherited is not None:
            without.append(dotted)
    own["without"] = without or None
    return _filled(own, _MERGED_DEPTH)


def _differences(
    was: Any, value: Any, path: tuple[str, ...]
) -> Iterator[tuple[tuple[str, ...], Any]]:
    if isinstance(was, dict) and isinstance(value, dict) and len(path) < _MERGED_DEPTH:
        for key in was | value:
            yield from _differences(was.get(key), value.get(key), (*path, key))
    elif was != value:
        yield path, value


def _as_written(holder: dict[str, Any], key: str) -> str:
    return next((each for each in holder if slug(each) == slug(key)), key)


def _filled(tree: dict[str, Any], depth: int) -> dict[str, Any]:
    """Less what has been emptied."""
    inner = {
        key: _filled(each, depth - 1) if depth > 1 and isinstance(each, dict) else each
        for key, each in tree.items()
    }
    return {key: each for key, each in inner.items() if each not in (None, {})}
