"""The order in which a party is likely to come on the rooms."""

from collections.abc import Iterable

Link = tuple[int, int]


def steps_from(start: int, links: Iterable[Link]) -> dict[int, int]:
    """How many passages lie between `start` and each room, nearest first."""
    both_ways = [pair for a, b in links for pair in ((a, b), (b, a))]
    steps, queue = {start: 0}, [start]
    for room in queue:
        for here, there in both_ways:
            if here == room and there not in steps:
                steps[there] = steps[room] + 1
                queue.append(there)
    return steps


def key_order(entrance: int, heart: int, links: Iterable[Link]) -> list[int]:
    return [*(room for room in steps_from(entrance, links) if room != heart), heart]
