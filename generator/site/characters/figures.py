"""The names, texts and odds that a browser sets beside a character's own facts."""

from collections.abc import Callable, Iterable
from typing import Any

from generator.core.dice.expression import Dice
from generator.core.notation import percent, portable, signed
from generator.game.characters.classes import CharacterClass, Talent
from generator.game.game import Game
from generator.game.gear import Armour, Item, Weapon
from generator.game.gear_lines import GearReader
from generator.game.rules.ruleset import Ruleset, unconscious_odds
from generator.game.spells import Spell
from generator.render.renderer import Renderer
from generator.site.addresses import drawing_address
from generator.site.characters.recipes import dice_data

_Data = dict[str, Any]

_RULES_SHOWN = ("bad-thing", "casting-consequence", "spell-failure", "easy-and-hard", "dying")


def score_figures(ruleset: Ruleset) -> dict[int, dict[str, str]]:
    """What each score means at the table."""
    check = ruleset.check
    return {
        score: {
            "score": signed(score),
            "needs": check.success_label(score),
            "consequence": check.consequence_label(score),
            "chance": percent(check.odds(score).success),
        }
        for score in ruleset.scores.values
    }


class Figures:
    def __init__(self, renderer: Renderer, game: Game, ruleset: Ruleset) -> None:
        self._game, self._ruleset, self._settings = game, ruleset, renderer.project.settings
        self._macros = renderer.environment("words.txt.j2").get_template("words.j2").module

    def _say(self, macro: str, *values: object) -> str:
        """One of the phrases in words.j2."""
        phrase: Callable[..., str] = getattr(self._macros, macro)
        return str(phrase(*values)).strip()

    def data(self, gear_lines: Iterable[str]) -> _Data:
        game, ruleset, magic = self._game, self._ruleset, self._ruleset.magic
        health, carrying = ruleset.health, ruleset.carrying
        reader = GearReader(game.equipment, ruleset)
        lines = [*gear_lines, *(i.name for i in game.equipment.items.values() if i.for_sale)]
        gear = {line: reader.read(line) for line in lines}
        return {
            "id": ruleset.id,
            "name": ruleset.name,
            "words": {
                "health": self._say("health", ruleset),
                "harm": self._say("harm_heading", ruleset),
                "money": self._settings.words.money.capitalize(),
                "consequence": self._settings.words.consequence,
                "house": self._say("marked", True),
            },
            "attributes": [
                {
                    "id": each.id,
                    "name": each.name,
                    "short": each.short,
                    "covers": [name.lower() for name in (each.name, *each.covers)],
                }
                for each in ruleset.attributes
            ],
            "range": (ruleset.scores.lowest, ruleset.scores.highest),
            "check": ruleset.check.site_data(),
            "lives": ruleset.uses_lives and {"base": health.base, "least": health.least},
            "healthWith": self._place(health.attribute),
            "dodgeWith": self._place(ruleset.fighting.dodge_with),
            "levelCosts": ruleset.level_costs,
            "magic": magic and self._magic(magic.failure_cost),
            "rules": {
                key: ruleset.explain(ruleset.rules[key]) + self._say("mark", ruleset.rules[key])
                for key in _RULES_SHOWN
                if key in ruleset.rules
            },
            "methods": {key: method.title for key, method in ruleset.methods.items()},
            "classes": {
                key: self._class(character_class) for key, character_class in game.classes.items()
            },
            "peoples": {
                key: {"name": p.name, "adjective": p.adjective, "trait": self._talent(p.trait)}
                for key, p in game.peoples.items()
            },
            "trades": {trade.name: self._talent(trade.talent) for trade in game.trades.values()},
            "spells": {spell.name: self._spell(spell) for spell in game.spells.values()},
            "unarmed": self._item(ruleset.fighting.unarmed),
            "items": {
                line: self._item(carried.item) | {"count": carried.count}
                for line, carried in gear.items()
                if carried.item
            },
            "uses": {line: carried.uses for line, carried in gear.items() if carried.uses},
            "carries": carrying and carrying.things,
            "carriesWith": self._place(carrying.plus) if carrying and carrying.plus else None,
        }

    def _place(self, name: str) -> int:
        return self._ruleset.attributes.index(self._ruleset.attribute(name))

    def _magic(self, cost: Dice) -> _Data:
        """Odds are by the dice gained or lost, and then by the score."""
        ruleset, classes = self._ruleset, self._game.classes.values()
        assert ruleset.magic
        extras = {
            now - level
            for character_class in classes
            for learnt, gains in enumerate(character_class.levels, 1)
            for level in gains.spells
            for now in range(learnt, len(character_class.levels) + 1)
        }
        return {
            "cost": dice_data(cost) | {"text": str(cost)},
            "knockout": {
                health: percent(chance)
                for health in range(1, min(cost.highest, 200) + 1)
                if (chance := unconscious_odds(ruleset.magic, health))
            },
            "odds": {
                extra: {
                    score: [
                        self._say("pool", odds.dice),
                        *map(percent, (odds.success, odds.consequence, odds.failure)),
                    ]
                    for score in ruleset.scores.values
                    for odds in [ruleset.check.odds(score, extra)]
                }
                for extra in sorted(extras)
            },
        }

    def _class(self, character_class: CharacterClass) -> _Data:
        casts = character_class.casts_with and self._ruleset.magic
        return {
            "name": character_class.name,
            "emblem": drawing_address(character_class.emblem or self._settings.logo),
            "castsWith": self._place(character_class.casts_with) if casts else None,
            "talents": [list(map(self._talent, level.talents)) for level in character_class.levels],
        }

    def _talent(self, talent: Talent | None) -> _Data | None:
        if not talent:
            return None
        return {
            "name": talent.name,
            "mark": self._say("mark", talent),
            "text": self._ruleset.say(talent.text, talent.lives_text),
            "damage": talent.damage,
        }

    def _spell(self, spell: Spell) -> _Data:
        return {
            "level": spell.level,
            "facts": self._say("spell_facts", spell),
            "text": self._ruleset.say(spell.text, spell.lives_text),
            "link": portable(f"spells/{self._ruleset.id}.html#{spell.id}"),
        }

    def _item(self, item: Item) -> _Data:
        ruleset = self._ruleset
        data: _Data = {
            "name": item.name,
            "text": ruleset.say(item.text, item.lives_text),
            "toHit": item.to_hit,
            "toDamage": item.to_damage,
            "toArmour": item.to_armour,
        }
        if isinstance(item, Weapon):
            damage = ruleset.damage_of(item)
            data["weapon"] = {
                "with": list(map(self._place, item.attack_with)),
                "damage": dice_data(damage)
                | {"text": str(Dice(damage.pools)) * bool(damage.pools)},
                "value": item.value,
                "ratings": ruleset.ratings.of(item),
                "facts": self._say("weapon_facts", item),
            }
        if isinstance(item, Armour):
            protection = item.value if ruleset.uses_lives else item.stops
            data["armour"] = {"protection": protection + item.to_armour, "isShield": item.shield}
        return data
