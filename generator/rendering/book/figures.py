"""What a word in braces stands for in a chapter."""

import re
from fractions import Fraction

from generator.model.base import find
from generator.model.notation import parse_whole, percent, slug
from generator.model.ruleset import Ruleset
from generator.problems import Location, refuse, suggest
from generator.rolling.method_odds import method_odds

_CHANCE = re.compile(r"chance of((?: [+−-]?[0-9]{1,3})+) by (.+)")


def figure(ruleset: Ruleset, location: Location, name: str) -> str:
    """One of the ruleset's terms, `{game}`, or such as `{chance of +2 -1 by quick}`."""
    if asked := _CHANCE.fullmatch(name):
        method = find(ruleset.methods, asked[2], f"{ruleset.name} method", location)
        odds = method_odds(method, ruleset)
        if not odds or not odds.sets:
            raise refuse(location, f"{method.title} rolls no sets of scores", "name another method")
        scores = [parse_whole(word) for word in asked[1].split()]
        scores += [0] * (len(ruleset.attributes) - len(scores))
        return percent(odds.sets.get(tuple(sorted(scores)), Fraction()))
    terms = ruleset.terms | {"game": ruleset.name}
    if slug(name) not in terms:
        raise refuse(location, f"{{{name}}} stands for nothing", suggest(name, terms))
    return terms[slug(name)]
