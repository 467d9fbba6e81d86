"""Checks, hits and their costs: the steps that every turn is made of."""

from collections.abc import Callable, Sequence
from typing import Any, TypeVar

from generator.game.fights.fighter import Fighter
from generator.game.fights.odds import Spread, save_modifier, spread
from generator.game.fights.stats import Blow
from generator.game.fights.tactics import is_strong
from generator.game.fights.terms import Mishaps, Terms

T = TypeVar("T")
Event = dict[str, Any]


class Blows:
    """`story`, if there is one, is given an event for each thing that happens."""

    def __init__(
        self,
        terms: Terms,
        heroes: list[Fighter],
        foes: list[Fighter],
        luck: Callable[[], float],
        story: list[Event] | None,
    ) -> None:
        self.terms, self.luck, self.story = terms, luck, story
        self.party, self.band = heroes, foes
        self.heroes = [hero for hero in heroes if hero.health > 0]  # Those who are not down.
        self.foes = list(foes)
        self.round = 0
        self.owed: list[tuple[Fighter, Mishaps]] = []  # Bad Things that are yet to happen.

    def tell(self, kind: str, who: Fighter | None = None, **facts: Any) -> None:
        if self.story is not None:
            self.story.append({"kind": kind, "who": who.name if who else "", **facts})

    def pick(self, choices: Sequence[T]) -> T:
        return choices[int(self.luck() * len(choices))]

    def check(self, who: Fighter, to: str, score: int, extra: int = 0, at: str = "") -> bool:
        """A hero who can roll again does so once, for anything but going first or attacking."""
        if self._roll(who, to, score, extra, at):
            return True
        if (
            "reroll" in who.stats.knacks
            and to not in ("go first", "attack")
            and (name := who.use("reroll", self.round))
        ):
            self.tell("reroll", who, name=name)
            return self._roll(who, to, score, extra, at)
        return False

    def _roll(self, who: Fighter, to: str, score: int, extra: int, at: str) -> bool:
        terms = self.terms
        dice = terms.dice[extra]
        roll = dice.at(self.luck())
        passed = roll + score >= terms.success
        matters = who.stats.is_hero and to != "go first"
        is_offered = not passed and roll + score >= terms.consequence
        is_bought = is_offered and matters and terms.takes_bad_things
        if self.story is not None:
            result = "success" if passed else "failure"
            if is_offered and who.stats.is_hero:
                result = "taken" if is_bought else "refused"
            facts = {"dice": dice.dice, "roll": roll, "score": score, "result": result}
            self.tell("check", who, to=to, at=at, **facts)
        if is_bought:
            self.owed.append((who, terms.after_spells if to == "cast" else terms.after_blows))
        return passed or is_bought

    def settle_bad_things(self) -> None:
        while self.owed:
            hero, table = self.owed.pop(0)
            if not (table and self.foes and self.heroes):
                continue
            text, cost = self.pick(table)
            self.tell("bad thing", hero, text=text, cost=cost)
            if cost == "lose-turn":
                hero.lost_turns += 1
            elif cost == "hard-attack":
                hero.hard_attack = True
            elif cost == "hard-dodge":
                hero.hard_dodge = True
            elif cost == "hard-casting":
                hero.hard_casting = True
            elif cost == "mute":
                hero.mute_until = self.round + 1
            elif cost == "lose-shield":
                hero.armour = max(0, hero.stats.armour - hero.stats.shield)
            elif cost == "free-attack" and (friends := [h for h in self.heroes if h is not hero]):
                self.attack_hero(self.pick(self.foes), self.pick(friends))

    def attack_foe(self, hero: Fighter, foe: Fighter, blow: Blow, hard: int) -> None:
        hard, hero.hard_attack = -1 if hero.hard_attack else hard, False
        if blow.single_shot:
            hero.spent[blow.name] = 1
        at = f"{foe.name} ({blow.name.lower()})" if self.story is not None else ""
        if not self.check(hero, "attack", blow.score, hard, at):
            return
        value, armour = blow.edge.against(blow.value, foe.armour)
        flanks = []
        if "flank" in hero.stats.knacks and sum(each.is_able for each in self.heroes) > 1:
            flanks = list(hero.use_each("flank", self.round))
        if flanks and self.terms.uses_lives:
            self.tell("flank", hero, name=flanks[0].name)
            self.lose(foe, 1)
            return
        more = 0
        for name, effect in flanks:
            extra = spread(effect.amount).at(self.luck()) if effect.amount else 0
            self.tell("flank", hero, name=name, dice=effect.amount, roll=extra)
            more += extra
        self.hit(foe, blow.damage, value, armour, more)

    def attack_hero(self, foe: Fighter, hero: Fighter) -> None:
        for friend in self.heroes:
            if (
                "guard" in friend.stats.knacks
                and friend.health > hero.health
                and friend.is_able
                and (name := friend.use_once_a_round("guard", self.round))
            ):
                self.tell("guard", friend, name=name, whom=hero.name)
                hero = friend
                break
        blow = foe.stats.blows[0]
        if hero.is_unconscious:
            self.tell("helpless", hero, whom=foe.name)
        elif name := hero.use("slip", self.round):
            self.tell("slip", hero, name=name, whom=foe.name)
            return
        else:
            is_hard = (
                hero.hard_dodge
                or is_strong(foe.stats, hero.stats, self.terms)
                or bool(foe.use("hard-to-dodge", self.round))
            )
            hero.hard_dodge = False
            if self.check(hero, "dodge", hero.stats.dodge, -is_hard, foe.name):
                return
        if hero.wards:
            hero.wards -= 1
            self.tell("warded", hero)
        else:
            self.hit(hero, blow.damage, blow.value, hero.armour)

    def hit(self, who: Fighter, damage: Spread, value: int, armour: int, more: int = 0) -> None:
        if self.terms.uses_lives:
            at = f"value {value} against armour {armour}" if self.story is not None else ""
            if not self.check(who, "save", who.stats.grit + save_modifier(value, armour), 0, at):
                self.lose(who, 1)
        else:
            roll = damage.at(self.luck())
            if self.story is not None:
                self.tell("damage", who, dice=damage.dice, roll=roll, more=more, armour=armour)
            self.lose(who, max(1, roll + more - armour))

    def lose(self, who: Fighter, amount: int) -> None:
        if amount >= who.health and (name := who.use("endure", self.round)):
            self.tell("endure", who, name=name)
            return
        who.health = max(0, who.health - amount)
        if self.story is not None:
            self.tell("loses", who, amount=amount, left=who.health, is_hero=who.stats.is_hero)
        if who.health:
            return
        if who.stats.is_hero:
            self.heroes.remove(who)
            who.was_down, who.is_unconscious = True, False
            who.is_dying, who.failures = bool(self.terms.deadly_failures), 0
        else:
            self.foes.remove(who)
