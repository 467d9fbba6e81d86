"""Heroes and monsters as the plain numbers that a fight needs."""

from collections import Counter
from collections.abc import Collection, Iterable
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from generator.core.notation import slug
from generator.core.visibility import for_templates
from generator.game.characters.profile import Profile
from generator.game.effects import ACTIONS, Effect
from generator.game.fights.odds import Spread, spread
from generator.game.gear import Armour
from generator.game.monsters import Monster
from generator.game.rules.ratings import Edge
from generator.game.rules.ruleset import Ruleset

UNLIMITED = 10**9

# What a fight can play for each side. Any other effect is reported as not counted.
_FOR_EITHER = ("harm", "stun", "extra-attack", "reroll", "endure")
_FOR_FOES = (*_FOR_EITHER, "urge", "hard-to-hit", "hard-to-dodge")
_FOR_HEROES = (
    *_FOR_EITHER,
    *("heal", "ward", "frighten", "follow-through", "flank", "guard", "slip"),
    *("spare-failure", "bandage"),
)


class Blow(NamedTuple):
    name: str
    score: int
    damage: Spread
    value: int
    single_shot: bool = False
    edge: Edge = Edge()


class Power(NamedTuple):
    """A spell, or anything else that is used in place of an attack."""

    name: str
    effects: tuple[Effect, ...]  # The first says what it is for, and whom it reaches.
    level: int = 0  # Of a spell.


class Knack(NamedTuple):
    """An effect that takes no turn of its own."""

    name: str
    effect: Effect


@for_templates
@dataclass(slots=True, eq=False)
class Stats:
    name: str
    is_hero: bool
    level: int
    health: int
    most_health: int
    armour: int
    blows: tuple[Blow, ...]
    powers: tuple[Power, ...]
    knacks: dict[str, list[Knack]]  # By what they do.
    uncounted: tuple[tuple[str, str], ...]  # Each with its kind.
    scores: dict[str, int] = field(default_factory=dict)  # A foe adds nothing.
    initiative: int = 0
    dodge: int = 0
    grit: int = 0  # Against a wound, or against dying.
    casting: int = 0
    waking: int = 0
    shield: int = 0
    morale: int = 0
    plans: dict["Stats", Any] = field(default_factory=dict, repr=False)  # Kept by `tactics`.


def hero_stats(profile: Profile, name: str = "") -> Stats:
    ruleset, character = profile.ruleset, profile.character
    scores = {key: character.attributes[a.key] for key, a in ruleset.attributes_by_name.items()}
    spells = [known.spell for known in profile.spells if known.spell] if profile.casting else []
    shields = [each for each in profile.worn if each.shield]
    attacks = [each for each in profile.attacks if not (shields and each.weapon.two_handed)]
    if len(attacks) == 1 < len(profile.attacks):  # Sooner no shield than no weapon.
        attacks, dropped = profile.attacks, _protection(shields, ruleset)
    else:
        dropped = 0
    gear = _gear_effects(profile)
    talents = [(t.name, t.effects) for t in profile.talents if t.effects or not t.damage]
    owned = _playable(talents + gear, _FOR_HEROES)
    spells_by_name = {each.name: each for each in spells}
    cast = [
        power._replace(level=spell.level)
        for spell in spells_by_name.values()
        for power in _powers([(spell.name, spell.effects)])
    ]
    known = [
        (k.name, k.spell.effects if k.spell and k.spell in spells else ()) for k in profile.spells
    ]
    return Stats(
        name=name or character.name,
        is_hero=True,
        level=character.level,
        health=character.health,
        most_health=character.hp,
        armour=max(0, profile.armour - dropped),
        blows=tuple(
            Blow(
                each.weapon.name,
                each.score.value,
                spread(each.damage),
                each.value,
                any(effect.does == "single-shot" for effect in each.weapon.effects)
                and each.weapon is not ruleset.fighting.unarmed,
                each.edge,
            )
            for each in attacks
        ),
        powers=(*_powers(owned), *cast),
        knacks=_knacks(owned),
        uncounted=(
            *_uncounted("talents", talents, _FOR_HEROES),
            *_uncounted("gear", gear, (*_FOR_HEROES, "single-shot")),
            *_uncounted("spells", known, ACTIONS),
        ),
        scores=scores,
        initiative=scores[slug(ruleset.initiative_with)],
        dodge=profile.dodge.value,
        grit=scores[slug(ruleset.health.attribute)],
        casting=profile.casting.value if profile.casting else 0,
        waking=scores[slug(ruleset.magic.wake_with)] if ruleset.magic else 0,
        shield=_protection(shields, ruleset) - dropped,
    )


def foe_stats(monster: Monster, ruleset: Ruleset) -> Stats:
    health = monster.lives if ruleset.uses_lives else monster.hp
    owned = _playable([(monster.name, monster.effects)], _FOR_FOES)
    # One that is always ready would otherwise never leave a turn for the others.
    powers = sorted(_powers(owned), key=lambda power: _timing(power.effects[0]) == (None, 1))
    return Stats(
        name=monster.name,
        is_hero=False,
        level=monster.level,
        health=health,
        most_health=health,
        armour=monster.armour_value if ruleset.uses_lives else monster.stops,
        blows=(Blow(monster.attack, 0, spread(monster.damage), monster.value),),
        powers=tuple(power._replace(name="special power") for power in powers),
        knacks=_knacks(owned),
        uncounted=_uncounted_powers(monster, ruleset),
        morale=monster.morale,
    )


def foes_not_fully_counted(monsters: Iterable[Monster], ruleset: Ruleset) -> list[Monster]:
    """Give, once each, those with a power that fights leave out, wholly or in part."""
    return list({m.id: m for m in monsters if _uncounted_powers(m, ruleset)}.values())


def _uncounted_powers(monster: Monster, ruleset: Ruleset) -> tuple[tuple[str, str], ...]:
    has_text = monster.special or (ruleset.uses_lives and monster.lives_special)
    if not (has_text or monster.effects):
        return ()
    return tuple(_uncounted("powers", [(monster.name, monster.effects)], _FOR_FOES))


Owned = Iterable[tuple[str, tuple[Effect, ...]]]


def _gear_effects(profile: Profile) -> list[tuple[str, tuple[Effect, ...]]]:
    """Give each item's effects, with the uses of all its copies."""
    copies = Counter[str]()
    for carried in profile.gear:
        if carried.item:
            copies[carried.item.name] += carried.count
    gear = []
    for item in profile.items:
        effects = tuple(
            e.model_copy(update={"uses": e.uses * copies[item.name]}) if e.uses else e
            for e in item.effects
        )
        if effects:
            gear.append((item.name, effects))
    return gear


def _playable(owned: Owned, kinds: Collection[str]) -> Owned:
    return [(name, tuple(e for e in effects if e.does in kinds)) for name, effects in owned]


def _protection(shields: list[Armour], ruleset: Ruleset) -> int:
    return sum(
        (each.value if ruleset.uses_lives else each.stops) + each.to_armour for each in shields
    )


def _timing(effect: Effect) -> tuple[int | None, int]:
    return effect.uses, effect.every


def _powers(owned: Owned) -> list[Power]:
    """A later effect comes with the first, unless it has a `uses` or `every` of its own."""
    powers = []
    for name, effects in owned:
        actions = [effect for effect in effects if effect.does in ACTIONS]
        by_timing: dict[object, list[Effect]] = {}
        for effect in actions:
            leader = actions[0] if _timing(effect) == (None, 1) else effect
            by_timing.setdefault(_timing(leader), []).append(effect)
        powers += [Power(name, tuple(group)) for group in by_timing.values()]
    return powers


def _knacks(owned: Owned) -> dict[str, list[Knack]]:
    knacks: dict[str, list[Knack]] = {}
    for name, effects in owned:
        for effect in effects:
            if effect.does not in ACTIONS:
                knacks.setdefault(effect.does, []).append(Knack(name, effect))
    return knacks


def _uncounted(kind: str, owned: Owned, playable: Collection[str]) -> Iterable[tuple[str, str]]:
    for name, effects in owned:
        parts: list[str] = [effect.does for effect in effects if effect.does not in playable]
        if len(parts) == len(effects):
            yield kind, name
            continue
        parts += [effect.but for effect in effects if effect.but]
        if parts:
            yield kind, f"{name} ({'; '.join(parts)})"
