"""content/alliances.yaml."""

from collections.abc import Iterable, Iterator

from generator.core.models import by_id
from generator.core.placeholders import unknown_placeholders
from generator.core.problems import Location, Problem, Problems, refuse, suggest
from generator.core.project import Project
from generator.core.text import shown
from generator.core.validation import repeated_names, validate
from generator.products.alliances.calendar import Standing
from generator.products.alliances.content import ROLES, Event, Faction, Opening, Politics
from generator.render.blocks import BlockContext

FILE = "alliances.yaml"


def load_politics(project: Project) -> Politics:
    if (tree := project.yaml(FILE)) is None:
        raise refuse(
            Location(shown(project.content / FILE)),
            "is missing or empty, so there are no peoples to make a calendar for",
            "copy it from a new project, which “plumton init” makes",
        )
    politics = validate(Politics, tree)
    peoples = by_id(politics.peoples)
    problems = Problems(repeated_names(list(politics.peoples)))
    entries: list[Opening | Event] = [*politics.start, *politics.events]
    for entry in entries:
        problems.extend(_check_entry(entry, peoples))
    problems.extend(_check_start(politics))
    problems.raise_if_any()
    return politics


def _check_entry(entry: Opening | Event, peoples: dict[str, Faction]) -> Iterator[Problem]:
    """It names real peoples, and uses only words that all who could take part have."""
    known: list[str] = []
    for role in entry.roles if isinstance(entry, Event) else ROLES[:2]:
        named = getattr(entry, role)
        names = [named] if isinstance(named, str) else named
        yield from _strangers(names, peoples, entry.at(role))
        able = [peoples[name] for name in names if name in peoples] or list(peoples.values())
        offered = dict.fromkeys(word for people in able for word in people.meanings(role))
        known += offered
        text = f"{entry.cause} {entry.hook}".lower()
        for word in (word for word in offered if f"{{{word}}}" in text):
            key = word.removeprefix(f"{role} ")
            for people in (people for people in able if word not in people.meanings(role)):
                message = f"“{people.name}” has no word for “{key}”, which an event uses"
                yield Problem(people.at("words"), message, f"add “{key}: …” to its words")
    if isinstance(entry, Event):
        yield from _strangers(entry.without, peoples, entry.at("without"))
    for part in ("cause", "hook"):
        yield from unknown_placeholders(getattr(entry, part), known, entry.at(part))


def _strangers(
    names: Iterable[str], peoples: dict[str, Faction], location: Location
) -> Iterator[Problem]:
    for name in names:
        if name not in peoples:
            yield Problem(location, f"there is no people called “{name}”", suggest(name, peoples))


def _check_start(politics: Politics) -> Iterator[Problem]:
    standing = Standing()
    for opening in politics.start:
        pair = opening.first, opening.second
        if opening.first == opening.second:
            yield Problem(opening.at("second"), "this names one people twice", "name another")
        elif frozenset(pair) in standing.stances:
            yield Problem(opening.at(), "these two already have a stance", "keep only one")
        else:
            standing = standing.shifted(*pair, opening.stance)
            if standing.is_torn(*pair, by_id(politics.peoples)):
                message = "this leaves a people allied to both sides of a war"
                yield Problem(opening.at("stance"), message, "make one of the alliances “friendly”")


def provide_politics(context: BlockContext) -> Politics:
    return context.project.once("politics", lambda: load_politics(context.project))
