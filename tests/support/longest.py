"""Characters made of the longest of everything in the content."""

import re

from generator.core.notation import slug
from generator.game.characters.character import Character
from generator.game.characters.profile import Profile


def longest_expansion(text, game, words):
    def meaning(match):
        key = slug(match[1])
        if key not in game.tables:
            return words.get(key, "88")
        rows = game.tables[key].rows
        return max((longest_expansion(row.text, game, words) for row in rows), key=len)

    return re.sub(r"\{([^{}]+)\}", meaning, text)


def longest_character(game, ruleset, character_class, people, level):
    def wordiest(thing):
        return len(thing.name) + len(ruleset.say(thing.text, thing.lives_text))

    def described(name):
        item = game.equipment.items.get(slug(name))
        return wordiest(item) if item else 0

    trades = list(game.trades.values())
    trade = max(trades, key=lambda trade: wordiest(trade.talent))
    words = {"trade": max((trade.name for trade in trades), key=len)}
    spells = []
    for wanted in (n for gained in character_class.levels[:level] for n in gained.spells):
        open_to = [
            s for s in game.spells.values() if s.level == wanted and character_class.id in s.classes
        ]
        spells.append(max((s for s in open_to if s.name not in spells), key=wordiest).name)
    kit = max(character_class.kits, key=lambda kit: (len(kit), sum(map(described, kit))))
    gear = [longest_expansion(name, game, words) for name in (*kit, *character_class.gear)]
    return Character(
        name=longest_expansion(f"{{{people.names}}} {{{people.bynames}}}", game, words),
        code="0WWWW-WWWW-WWWW-WWWW",
        rules=ruleset.id,
        method=max(ruleset.methods, key=lambda name: len(ruleset.methods[name].title)),
        people=people.id,
        character_class=character_class.id,
        level=level,
        attributes={each.key: ruleset.scores.lowest for each in ruleset.attributes},
        hp=1 if character_class.casts_with and level % 2 else 58,
        silver=24,
        trade=trade.name,
        gear=(*gear, max((trade.tool for trade in trades), key=len)),
        spells=tuple(spells),
        background=longest_expansion(people.background, game, words),
    )


def longest_party(game, ruleset, levels):
    return [
        Profile(game, longest_character(game, ruleset, character_class, people, level))
        for level in levels
        for character_class in game.classes.values()
        for people in game.peoples.values()
    ]
