"""What has changed, in words."""

from collections import Counter
from collections.abc import Iterator
from typing import Any

from generator.core.notation import signed
from generator.game.campaign.party import Party
from generator.game.characters.character import Character
from generator.game.characters.saving import facts_of
from generator.game.game import Game
from generator.game.rules.ruleset import Ruleset

_UNTOLD = ("code", "dice", "xp_spent", "portrait_copy")
_LONGEST = 60


def fact_label(fact: str, ruleset: Ruleset) -> str:
    health = "lives" if ruleset.uses_lives else "hit points"
    labels = {"hp": f"full {health}", "hp_now": health, "xp": "XP", "character_class": "class"}
    return labels.get(fact, fact.replace("_", " "))


def differences(before: Party, after: Party, game: Game, money: str) -> Iterator[str]:
    """A line for each character who is not as they were."""
    was, now = ({each.id: each for each in party.characters} for party in (before, after))
    for key, old in was.items():
        if key not in now:
            yield f"{old.name}: no longer in the file"
        elif changes := list(_changes(old, now[key], game.rulesets[old.rules], money)):
            yield f"{old.name}: {'; '.join(changes)}"


def _changes(old: Character, new: Character, ruleset: Ruleset, money: str) -> Iterator[str]:
    was, now = facts_of(old), facts_of(new)
    for fact in dict.fromkeys((*now, *was)):
        before, after = was.get(fact), now.get(fact)
        label = money if fact == "silver" else fact_label(fact, ruleset)
        if before == after or fact in _UNTOLD:
            continue
        if fact == "attributes":
            for each in ruleset.attributes:
                if (score := old.attributes[each.key]) != new.attributes[each.key]:
                    yield f"{each.name} {signed(score)} → {signed(new.attributes[each.key])}"
        elif isinstance(before or after, list):
            yield f"{label} {_list_changes(before or [], after or [])}"
        elif fact == "left" and not (before and after):
            yield "out of the party" if after else "back in the party"
        else:
            yield f"{label} {shown_value(before)} → {shown_value(after)}"


def _list_changes(before: list[Any], after: list[Any]) -> str:
    old, new = (
        Counter(each["name"] if isinstance(each, dict) else each for each in entries)
        for entries in (before, after)
    )
    changes = [f"− {each}" for each in (old - new).elements()]
    changes += [f"+ {each}" for each in (new - old).elements()]
    return ", ".join(changes) or "rearranged"


def shown_value(value: object) -> str:
    if isinstance(value, list):
        return ", ".join(map(shown_value, value)) or "none"
    if isinstance(value, int):
        return f"{value:,}"
    words = " ".join(str(value or "").split())
    if len(words) > _LONGEST:
        words = f"{words[:20]}…{words[21 - _LONGEST :]}"
    return f"“{words}”" if words else "none"
