"""Whether every name that one piece of content uses stands for something."""

from collections.abc import Iterable, Iterator

from generator.core.models import Model
from generator.core.notation import slug
from generator.core.placeholders import placeholders
from generator.core.problems import Dangling, Location, Problem, Problems, suggest
from generator.core.validation import repeated_names, unknown
from generator.game.characters.classes import CharacterClass
from generator.game.effects import Effect
from generator.game.game import Game
from generator.game.rules.ruleset import Ruleset
from generator.game.rules.scores import unplayable_reason
from generator.game.tables.calls import check_calls, check_table_depth

ITEM = "item in gear.yaml"


def reference_problems(game: Game) -> Problems:
    problems = Problems()
    for ruleset in game.rulesets.values():
        problems.extend(ruleset_problems(ruleset, game))
    for character_class in game.classes.values():
        problems.extend(_in_class(character_class, game))
    for people in game.peoples.values():
        for key in ("names", "bynames"):
            if name := getattr(people, key):
                problems.extend(unknown(name, game.tables, "table", people.at(key)))
        problems.extend(check_calls(people.background, people.at("background"), game, "trade"))
    if game.peoples and not any(people.share for people in game.peoples.values()):
        message = "every people has a share of 0"
        problems.append(Dangling(people.at("share"), message, "raise one", "people"))
    for trade in game.trades.values():
        for index, name in enumerate(trade.peoples):
            problems.extend(unknown(name, game.peoples, "people", trade.at("peoples", index)))
    for spell in game.spells.values():
        for index, name in enumerate(spell.classes):
            problems.extend(unknown(name, game.classes, "class", spell.at("classes", index)))
    for table in game.tables.values():
        for row in table.rows:
            problems.extend(check_calls("\n".join(row.texts), row.at(), game))
    problems.extend(check_table_depth(game.tables))
    return problems


def ruleset_problems(ruleset: Ruleset, game: Game) -> Problems:
    return Problems([*_in_ruleset(ruleset), *_content_under(ruleset, game)])


def check_terms(thing: Model, ruleset: Ruleset, *keys: str) -> Iterator[Problem]:
    """Placeholders in a thing's texts that the ruleset cannot fill."""
    for key in keys:
        if key.startswith("lives_") and not ruleset.uses_lives:
            continue
        for name in placeholders(getattr(thing, key)):
            if slug(name) not in ruleset.terms and name not in getattr(thing, "terms", ()):
                hint = suggest(name, ruleset.terms)
                yield Problem(thing.at(key), f"{{{name}}} stands for nothing", hint)


def check_saves(effects: Iterable[Effect], ruleset: Ruleset) -> Iterator[Problem]:
    for effect in effects:
        if effect.save_with:
            yield from _attribute(effect.save_with, ruleset, effect.at("save_with"))


def _attribute(name: str, ruleset: Ruleset, location: Location) -> Iterator[Problem]:
    if slug(name) not in ruleset.attributes_by_name:
        hint = suggest(name, ruleset.attributes_by_name)
        if not hint.endswith("?"):
            file = ruleset.attributes[0].at().file
            hint = f"add “covers: [{slug(name)}]” to the attribute that takes its place in {file}"
        yield Problem(location, f"there is no attribute called “{name}”", hint)


def _in_ruleset(ruleset: Ruleset) -> Iterator[Problem]:
    yield from repeated_names(list(ruleset.attributes))
    shorts = [slug(attribute.short) for attribute in ruleset.attributes]
    for index, attribute in enumerate(ruleset.attributes):
        if shorts[index] in shorts[:index]:
            message = f"two attributes are shortened to “{attribute.short}”"
            yield Problem(attribute.at("short"), message, "change one")
    yield from unknown(
        ruleset.default_method, ruleset.methods, "method", ruleset.at("default_method")
    )
    yield from _attribute(ruleset.health.attribute, ruleset, ruleset.health.at("attribute"))
    yield from _attribute(ruleset.fighting.dodge_with, ruleset, ruleset.fighting.at("dodge_with"))
    if name := ruleset.fighting.initiative_with:
        yield from _attribute(name, ruleset, ruleset.fighting.at("initiative_with"))
    if ruleset.carrying and ruleset.carrying.plus:
        yield from _attribute(ruleset.carrying.plus, ruleset, ruleset.carrying.at("plus"))
    if ruleset.magic:
        yield from _attribute(ruleset.magic.wake_with, ruleset, ruleset.magic.at("wake_with"))
    for key in ("sheet_rules", "sheet_magic_rules"):
        for index, name in enumerate(getattr(ruleset, key)):
            yield from unknown(name, ruleset.rules, "rule", ruleset.at(key, index))
    for ruling in (*ruleset.rules.values(), *ruleset.methods.values()):
        yield from check_terms(ruling, ruleset, "text")
    for method in ruleset.methods.values():
        if reason := unplayable_reason(method, ruleset):
            yield Problem(
                method.at(),
                f"in {ruleset.name}, {reason}",
                "change the method or the range of scores",
            )


def _content_under(ruleset: Ruleset, game: Game) -> Iterator[Problem]:
    rated = {slug(name): name for name in ruleset.ratings.weapons}
    for weapon in (*game.equipment.weapons, ruleset.fighting.unarmed):
        if weapon.rated_as and ruleset.ratings.used:
            yield from unknown(weapon.rated_as, rated, "rated weapon", weapon.at("rated_as"))
        for index, name in enumerate(weapon.attack_with):
            yield from _attribute(name, ruleset, weapon.at("attack_with", index))
    for character_class in game.classes.values():
        for index, name in enumerate(character_class.priorities):
            yield from _attribute(name, ruleset, character_class.at("priorities", index))
        if character_class.casts_with and ruleset.magic:
            yield from _attribute(
                character_class.casts_with, ruleset, character_class.at("casts_with")
            )
    described: list[Model] = [
        *game.equipment.items.values(),
        *game.spells.values(),
        *(trade.talent for trade in game.trades.values()),
        *(people.trait for people in game.peoples.values() if people.trait),
        *(t for each in game.classes.values() for level in each.levels for t in level.talents),
    ]
    for thing in described:
        yield from check_terms(thing, ruleset, "text", "lives_text")


def _in_class(character_class: CharacterClass, game: Game) -> Iterator[Problem]:
    carried = [
        (name, character_class.at("gear", index)) for index, name in enumerate(character_class.gear)
    ]
    for number, kit in enumerate(character_class.kits):
        carried += [
            (name, character_class.at("kits", number, index)) for index, name in enumerate(kit)
        ]
    for name, location in carried:
        if placeholders(name):
            yield from check_calls(name, location, game)
        else:
            yield from unknown(name, game.equipment.items, ITEM, location)

    taught = [s.level for s in game.spells.values() if s.is_for(character_class.id) and s.rolled]
    for number, level in enumerate(character_class.levels):
        location = character_class.at("levels", number, "spells")
        if level.spells and not character_class.casts_with:
            yield Problem(
                location, f"a {character_class.id} has no score to cast with", "add “casts_with”"
            )
        for index, name in enumerate(level.first_spell):
            at = character_class.at("levels", number, "first_spell", index)
            yield from unknown(name, game.spells, "spell", at)
            spell = game.spells.get(slug(name))
            if spell and not (
                spell.is_for(character_class.id) and (spell.level,) == level.spells[:1]
            ):
                message = f"{spell.name} cannot be a {character_class.id}’s first spell here"
                yield Problem(at, message, "name one of this class, of the first level in “spells”")
        for wanted in level.spells:
            if wanted in taught:
                taught.remove(wanted)
            else:
                message = f"there are too few level {wanted} spells for a {character_class.id}"
                yield Dangling(location, message, "add one to spells.yaml", "spell")
