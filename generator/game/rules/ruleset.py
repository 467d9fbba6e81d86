"""One game's numbers and rules."""

from collections.abc import Callable, Iterable
from functools import cached_property
from typing import Annotated, Literal, Self

from pydantic import Field, PrivateAttr, model_validator

from generator.core.dice.expression import Dice, Pool, parse_dice
from generator.core.dice.table_die import die_for
from generator.core.models import (
    Count,
    Model,
    Named,
    Names,
    Positive,
    Roll,
    Whole,
    Words,
    written_as_text,
)
from generator.core.notation import listed, number, signed, slug, span
from generator.core.placeholders import fill
from generator.game.gear import Weapon
from generator.game.rules.methods import Method, Ruling
from generator.game.rules.ratings import Penetration, Ratings, weapon_penetration

_COUNTS = {1: "one", 2: "two", 3: "three", 4: "four"}
_TIMES = {1: "once", 2: "twice"}
_USUAL_STRONG_FOES = 2


class Attribute(Named):
    short: Words
    use: str = ""
    covers: tuple[str, ...] = ()

    @property
    def key(self) -> str:
        return self.name.lower()


class ScoreRange(Model):
    lowest: Annotated[Whole, Field(ge=-20)]
    highest: Annotated[Whole, Field(le=20)]

    @model_validator(mode="after")
    def _in_order(self) -> Self:
        if self.lowest >= self.highest:
            raise ValueError("the lowest score is not below the highest; swap or widen them")
        return self

    @property
    def values(self) -> range:
        return range(self.lowest, self.highest + 1)


class Check(Model):
    """Totals from `consequence` up to, but short of, `success` offer a Bad Thing."""

    dice: Roll
    success: Whole
    consequence: Whole

    @model_validator(mode="after")
    def _is_playable(self) -> Self:
        if not self.dice.is_plain:
            raise ValueError("a check rolls plain dice; write them like 1d12 or 2d12")
        if self.dice.pools[0].count > 10 or self.dice.highest > 200:
            raise ValueError("these dice are too big for a check; use 10 at most, totalling 200")
        if self.consequence >= self.success:
            raise ValueError(f"consequence must be below success; try {self.success - 1}")
        return self

    def with_extra_dice(self, extra: int) -> Dice:
        """Above zero keeps the best dice, below zero the worst."""
        pool = self.dice.pools[0]
        return Dice((Pool(pool.count + abs(extra), pool.sides, pool.count, worst=extra < 0),))

    def consequence_rolls(self, score: int = 0) -> str:
        return span(self.consequence - score, self.success - 1 - score)


class Health(Model):
    kind: Literal["hit-points", "lives"]
    attribute: str
    base: Count = 0
    least: Positive = 1  # The fewest lives that anyone starts with.


def _flat_damage(text: str) -> Dice | None:
    try:
        return None if slug(text) == "by-weapon" else parse_dice(text)
    except ValueError:
        raise ValueError(f"“{text}” is not a kind of damage; write by-weapon or 1d6") from None


class Fighting(Model):
    weapon_damage: Annotated[Dice | None, *written_as_text(_flat_damage)] = None
    dodge_with: str
    unarmed: Weapon
    # These are left out of dumps, and so of the mark in a character's code.
    initiative_with: Annotated[str, Field(exclude=True)] = ""  # By default, `dodge_with`.
    strong_foes: Annotated[Annotated[Positive, Field(le=99)] | None, Field(exclude=True)] = None
    deadly_failures: Annotated[Positive, Field(le=20, exclude=True)] = 3


class Magic(Model):
    failure_cost: Roll
    wake_with: str


class Carrying(Model):
    things: Annotated[Positive, Field(le=40)]
    plus: str = ""  # An attribute.


class Rule(Ruling):
    topic: Words


class Ruleset(Model):
    id: str
    name: Words
    about: str = ""
    attributes: Annotated[tuple[Attribute, ...], Field(min_length=1, max_length=10)]
    scores: ScoreRange
    check: Check
    health: Health
    fighting: Fighting
    magic: Magic | None = None
    ratings: Annotated[Ratings, Field(exclude=True)] = Ratings()
    carrying: Annotated[Carrying | None, Field(exclude=True)] = None
    # Rules and topics that the players' one-page reference leaves to the GM.
    not_on_reference: Annotated[Names, Field(exclude=True)] = ()
    level_costs: tuple[Positive, ...] = ()
    default_method: str
    methods: dict[str, Method]
    rules: dict[str, Rule] = {}
    sheet_rules: tuple[str, ...] = ()
    sheet_magic_rules: tuple[str, ...] = ()

    _as_written: "Ruleset | None" = PrivateAttr(None)  # If its credits were put right.

    @property
    def strong_foes(self) -> int:
        """How many levels above a hero a foe is hard to fight. 0 in a game with no such rule."""
        usual = _USUAL_STRONG_FOES if "strong-foes" in self.rules else 0
        return usual and (self.fighting.strong_foes or usual)

    @property
    def initiative_with(self) -> str:
        return self.fighting.initiative_with or self.fighting.dodge_with

    @property
    def players_rules(self) -> dict[str, Rule]:
        """A word that names both a rule and a topic leaves out only the rule."""
        words = set(map(slug, self.not_on_reference))
        topics = (words - set(self.rules)) | (set() if self.magic else {"magic"})
        return {
            key: rule
            for key, rule in self.rules.items()
            if key not in words and slug(rule.topic) not in topics
        }

    @property
    def uses_lives(self) -> bool:
        return self.health.kind == "lives"

    @cached_property
    def attributes_by_name(self) -> dict[str, Attribute]:
        """Each attribute under its own name, and under the names it covers."""
        covered = {slug(name): each for each in self.attributes for name in each.covers}
        return covered | {each.id: each for each in self.attributes}

    def attribute(self, name: str) -> Attribute:
        return self.attributes_by_name[slug(name)]

    def attributes_for(self, names: Iterable[str]) -> list[Attribute]:
        """The attributes that these names stand for, once each."""
        return list({each.id: each for each in map(self.attribute, names)}.values())

    def rules_on(self, topic: str) -> list[Rule]:
        return [rule for rule in self.rules.values() if rule.topic == topic]

    def is_house_rule(self, rule_id: str) -> bool:
        """A rule that this game lacks is not the author's either."""
        return rule_id not in self.rules or self.rules[rule_id].source == "house"

    def post_of(self, rule_id: str) -> str:
        return self.rules[rule_id].post if rule_id in self.rules else ""

    def damage_of(self, weapon: Weapon) -> Dice:
        flat = self.fighting.weapon_damage
        return flat if flat and weapon != self.fighting.unarmed else weapon.damage

    def penetration_of(self, weapon: Weapon, bonus: int = 0) -> Penetration:
        return weapon_penetration(weapon, self.ratings, bonus, uses_lives=self.uses_lives)

    def rating_of(self, weapon: Weapon, bonus: int = 0) -> str:
        """Such as “4/2/2”, if ratings are used. With lives, they take the bonus to its value."""
        more = bonus * self.uses_lives
        return "/".join(str(way and max(0, way + more)) for way in self.ratings.of(weapon))

    @cached_property
    def terms(self) -> dict[str, str]:
        """What each placeholder in this game's texts stands for."""
        pool, count = self.check.dice.pools[0], len(self.attributes)
        costs = (f"{cost} for level {level}" for level, cost in enumerate(self.level_costs, 2))
        terms = {name: each.name for name, each in self.attributes_by_name.items()} | {
            "dice": str(self.check.dice),
            "die": f"d{pool.sides}",
            "kept": _COUNTS.get(pool.count, str(pool.count)),
            "success": number(self.check.success),
            "consequence": self.check.consequence_rolls(),
            "failure": number(self.check.consequence - 1),
            "lowest": signed(self.scores.lowest),
            "highest": signed(self.scores.highest),
            "attribute-die": str(die_for(6 if 6 % count == 0 else count)),
            "base-lives": str(self.health.base),
            "least-lives": str(self.health.least),
            "armour-ratings": listed(f"{n} is {r}" for n, r in enumerate(self.ratings.armour, 1)),
            "ratings-reminder": self.ratings.reminder if self.ratings.used else "",
            "level-costs": listed(costs),
            "weapon-damage": str(self.fighting.weapon_damage or "its own die"),
        }
        for term, name in (
            ("dodge-with", self.fighting.dodge_with),
            ("initiative-with", self.initiative_with),
            ("health-with", self.health.attribute),
        ):
            terms[term] = terms.get(slug(name), name)
        strong, deadly = (
            self.fighting.strong_foes or _USUAL_STRONG_FOES,
            self.fighting.deadly_failures,
        )
        terms["strong-foes"] = _COUNTS.get(strong, str(strong))
        terms["deadly-failures"] = _TIMES.get(deadly, f"{_COUNTS.get(deadly, deadly)} times")
        if self.carrying:
            plus = terms.get(slug(self.carrying.plus))
            terms["carrying-limit"] = f"{self.carrying.things} things" + (
                f", plus your {plus}" if plus else ""
            )
        if self.magic:
            is_one = str(self.magic.failure_cost) == "1"
            terms["failure-lives"] = "a life" if is_one else f"{self.magic.failure_cost} lives"
            terms["too-few-lives"] = "only one" if is_one else "too few"
            terms["failure-cost"] = str(self.magic.failure_cost)
            terms["wake-with"] = terms.get(slug(self.magic.wake_with), self.magic.wake_with)
        return terms

    def say(self, text: str, lives_text: str = "") -> str:
        """A text as it reads in this game. `lives_text` replaces it where there are lives."""
        chosen = lives_text if lives_text and self.uses_lives else text
        return fill(chosen, lambda name: self.terms.get(slug(name), f"{{{name}}}")).rstrip(" ")

    def explain(self, ruling: Ruling) -> str:
        """The text of a rule or a method, as it reads in this game."""
        text = ruling.text
        for name, words in ruling.terms.items():
            text = text.replace(f"{{{name}}}", words)
        return self.say(text)

    def with_rulings(self, changed: Callable[[str, Ruling], dict[str, str]]) -> "Ruleset":
        """A copy in which each rule and method has the fields that `changed` gives for it."""
        return self.model_copy(
            update={
                section: {
                    key: each.model_copy(update=changed(key, each))
                    for key, each in getattr(self, section).items()
                }
                for section in ("rules", "methods")
            }
        )

    def for_mark(self) -> "Ruleset":
        """As 1.0.0 would have read the same rules, so that its characters' codes still match."""
        written = self._as_written or self
        later = (
            "strong-foes",
            "deadly-failures",
            "failure-lives",
            "too-few-lives",
            "carrying-limit",
        )
        earlier = {term: self.terms[term] for term in later if term in self.terms} | {
            "dodge-with": f"{{{self.attribute(self.fighting.dodge_with).key}}}",
            "health-with": f"{{{self.attribute(self.health.attribute).key}}}",
            "initiative-with": f"{{{self.initiative_with}}}",
        }

        def spelt_out(_: str, ruling: Ruling) -> dict[str, str]:
            text = ruling.text.replace("{method_dice}", ruling.terms.get("method_dice", ""))
            for term, words in earlier.items():
                text = text.replace(f"{{{term.replace('-', '_')}}}", words)
            return {"text": text}

        return written.with_rulings(spelt_out)
