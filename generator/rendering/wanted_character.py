"""A character asked for in words, such as `first landing class=thief level=2`."""

import re

from generator.loading.validation import validate
from generator.model.base import find
from generator.model.game import Game
from generator.model.options import PartyOptions
from generator.model.ruleset import Ruleset
from generator.model.source import Fields, Scalar
from generator.problems import Location, refuse
from generator.rolling.party import roll_party
from generator.rolling.profile import Profile

_CHOICE = re.compile(r"(\w+)=(\S+)")
_CHOICES = {name: name for name in ("seed", "class", "people", "level", "method")}


def wanted_character(words: str, game: Game, ruleset: Ruleset, location: Location) -> Profile:
    """The first character that `plumton roll` gives for the same seed and choices."""
    given = {"rules": ruleset.id, "seed": " ".join(_CHOICE.sub("", words).split())}
    for name, value in _CHOICE.findall(words):
        given[find(_CHOICES, name, "choice", location)] = value
    if not given["seed"]:
        raise refuse(location, "this character has no seed", "write it like “character 7”")
    fields = Fields({key: Scalar.at(value, location) for key, value in given.items()}, location)
    return Profile(game, next(roll_party(game, validate(PartyOptions, fields))))
