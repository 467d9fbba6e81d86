"""XP and money, coming in and going out."""

import re

from generator.core.notation import listed
from generator.core.problems import Location, Problems, refuse
from generator.game.campaign.options import AwardOptions
from generator.game.campaign.party import Party, Step
from generator.game.characters.character import Character, Spending

_AMOUNT = re.compile(r" (?:earned|paid) [0-9]")


def payable(
    who: Character, has: int, cost: int, unit: str, what: str, location: Location, overrule: bool
) -> int:
    """What they pay: the cost or, if the GM overrules, as much of it as they have."""
    if cost > has and not overrule:
        message = f"{who.name} is {cost - has:,} {unit} short"
        message += f": {what} costs {cost:,}, and they have {has:,}"
        raise refuse(location, message, "award more, or add --overrule")
    return min(cost, has)


def having_spent(who: Character, cost: int, on: str, at: Location, overrule: bool) -> Character:
    paid = payable(who, who.xp, cost, "XP", on, at, overrule)
    spent = (*who.xp_spent, Spending(xp=paid, on=on))
    return who.model_copy(update={"xp": who.xp - paid, "xp_spent": spent})


def award(party: Party, options: AwardOptions, money: str) -> Step:
    at = options.at()
    if not (options.xp or options.silver):
        raise refuse(at, "nothing is awarded", "add --xp or --silver")
    named = {each.id: each for each in (party.member(n, Location("--to")) for n in options.to)}
    everyone, problems = [], Problems()
    for who in named.values() or party.present:
        with problems.gathering():
            xp = payable(who, who.xp, -options.xp, "XP", "this", at, options.overrule)
            silver = payable(who, who.silver, -options.silver, money, "this", at, options.overrule)
            everyone.append(
                who.model_copy(update={"xp": who.xp - xp, "silver": who.silver - silver})
            )
    problems.raise_if_any()
    amounts = (("XP", options.xp), (money, options.silver))
    deeds = [
        f"{verb} {listed(sums)}"
        for verb, sign in (("earned", 1), ("paid", -1))
        if (sums := [f"{abs(amount):,} {unit}" for unit, amount in amounts if amount * sign > 0])
    ]
    whom = listed(each.name for each in everyone) if named or len(everyone) == 1 else "Everyone"
    each = " each" * (len(named) > 1)
    reason = f" for {options.reason}" if options.reason else ""
    story = sentence(f"{whom} {listed(deeds)}{each}{reason}")
    if not options.chronicle:
        return Step(everyone, story)
    chronicle = sentence(options.chronicle)
    return Step(everyone, story, [f"The chronicle adds: {chronicle}"], chronicle)


def remove_reason(story: str) -> str:
    """Cut an award's story before what it was for, which is the GM's alone."""
    amount = _AMOUNT.search(story)  # A name before it may hold “for” too.
    end = story.find(" for ", amount.end() if amount else 0)
    return story if end < 0 else sentence(story[:end])


def sentence(words: str) -> str:
    return words if words.endswith((".", "!", "?", "…")) else f"{words}."
