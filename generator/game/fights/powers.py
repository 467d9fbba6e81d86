"""Spells and monsters' powers, as they are used."""

from operator import attrgetter

from generator.core.notation import slug
from generator.game.effects import ONE_TARGET, Effect
from generator.game.fights.blows import Blows
from generator.game.fights.fighter import Fighter
from generator.game.fights.odds import spread
from generator.game.fights.stats import UNLIMITED, Power

_FOR_FRIENDS = ("heal", "ward")
_health = attrgetter("health")


class Powers(Blows):
    has_broken = False

    def can_use(self, who: Fighter, power: Power) -> bool:
        first = power.effects[0]
        is_mute = power.level and who.mute_until >= self.round
        is_due = self.round % first.every == 0
        return is_due and not is_mute and who.spent.get(id(power), 0) < (first.uses or UNLIMITED)

    def use(self, who: Fighter, power: Power, targets: list[Fighter]) -> None:
        """On as many of `targets` as it reaches, from the first."""
        if not power.level:
            self.tell("power", who, name=power.name)
        elif not self._cast(who, power):
            return
        who.spent[id(power)] = who.spent.get(id(power), 0) + 1
        first, *later = power.effects
        reaches = [self._reach(who, first, targets)]
        for effect in later:
            is_for_friends = effect.does in _FOR_FRIENDS
            if is_for_friends != (first.does in _FOR_FRIENDS):
                others = self.untouched_by(power, self.heroes) if is_for_friends else self.foes
                reaches.append(self._reach(who, effect, sorted(others, key=_health)))
            elif effect.targets != ONE_TARGET:
                reaches.append(self._reach(who, effect, targets))
            else:
                reaches.append(reaches[0])
        for effect, reached in zip(power.effects, reaches, strict=True):
            if effect.does == "frighten":
                self.test_morale("frightened", effect.morale)
                continue
            for target in reached:
                self._affect(who, target, power, effect)

    def untouched_by(self, power: Power, heroes: list[Fighter]) -> list[Fighter]:
        """A heal or a ward works on each person once. The weakest is first."""
        mark = f"by {power.name}"
        return sorted((h for h in heroes if not h.is_dead and mark not in h.spent), key=_health)

    def _reach(self, who: Fighter, effect: Effect, targets: list[Fighter]) -> list[Fighter]:
        reach = spread(effect.targets)
        reached = targets[: max(0, reach.at(self.luck()))]
        if reach.dice.pools:
            self.tell("reach", who, dice=reach.dice, count=len(reached))
        return reached

    def _cast(self, hero: Fighter, spell: Power) -> bool:
        extra = hero.stats.level - spell.level - hero.hard_casting
        if self.check(hero, "cast", hero.stats.casting, extra, spell.name):
            return True
        if name := hero.use("spare-failure", self.round):
            self.tell("spared", hero, name=name)
        elif cost := self.terms.failure_cost:
            roll = max(0, cost.at(self.luck()))
            hero.is_unconscious = roll >= hero.health
            hero.health = max(1, hero.health - roll)
            facts = {"dice": cost.dice, "roll": roll, "left": hero.health}
            self.tell("failed spell", hero, faints=hero.is_unconscious, **facts)
        return False

    def _affect(self, who: Fighter, target: Fighter, power: Power, effect: Effect) -> None:
        if effect.does in _FOR_FRIENDS:
            target.spent[f"by {power.name}"] = 1
            if effect.does == "heal":
                self._heal(target, effect, who.stats.level)
            else:
                target.wards += 1
                self.tell("ward", target)
        elif target.health and not (effect.up_to_level and target.stats.level > who.stats.level):
            score = target.stats.scores.get(slug(effect.save_with), target.stats.dodge)
            save = effect.save_in(uses_lives=self.terms.uses_lives)
            saved = save != "none" and self.check(target, "save", score, 0, power.name)
            if saved and (save == "avoids" or effect.does == "stun"):
                return
            if effect.does == "stun":
                target.lost_turns = max(target.lost_turns, effect.rounds)
                self.tell("stunned", target, turns=effect.rounds)
            else:
                self._harm(target, effect, who.stats.level, halved=saved)

    def _harm(self, target: Fighter, effect: Effect, level: int, *, halved: bool) -> None:
        armour = 0 if effect.ignores_armour else target.armour
        if self.terms.uses_lives and effect.value is None:
            self.lose(target, max(1, effect.lives // 2) if halved else effect.lives)
        elif self.terms.uses_lives and effect.value is not None:
            for _ in range(effect.lives):
                if target.health:
                    self.hit(target, target.stats.blows[0].damage, effect.value, armour)
        elif effect.amount:
            damage = spread(effect.amount.plus(effect.per_level * level))
            roll = damage.at(self.luck())
            facts = {"dice": damage.dice, "roll": roll, "armour": armour, "halved": halved}
            self.tell("damage", target, more=0, **facts)
            self.lose(target, max(1, (roll // 2 if halved else roll) - armour))

    def _heal(self, hero: Fighter, effect: Effect, level: int) -> None:
        amount, dice = effect.lives, None
        if effect.amount and not self.terms.uses_lives:
            dice = effect.amount.plus(effect.per_level * level)
            amount = max(1, spread(dice).at(self.luck()))
        if not hero.health:
            self.heroes.append(hero)
        hero.health, hero.is_dying = min(hero.stats.most_health, hero.health + amount), False
        self.tell("healed", hero, dice=dice, roll=amount, left=hero.health)

    def test_morale(self, why: str, modifier: int = 0) -> None:
        """The steadiest of those left speaks for all. Terms, once offered, are taken."""
        if not (self.terms.has_morale and self.foes) or self.has_broken:
            return
        score = max(foe.stats.morale for foe in self.foes) + modifier
        dice = self.terms.dice[0]
        roll = dice.at(self.luck())
        self.has_broken = roll + score < self.terms.success
        result = "flee" if roll + score < self.terms.consequence else "terms"
        result = result if self.has_broken else "stand"
        self.tell("morale", why=why, result=result, dice=dice.dice, roll=roll, score=score)
