"""The fight that some options ask for."""

from collections.abc import Iterable, Mapping

from generator.core.located import Fields, Scalar
from generator.core.models import find
from generator.core.notation import slug
from generator.core.options import warn_of_idle_flags
from generator.core.problems import Problem, refuse, warn
from generator.core.project import Project
from generator.core.validation import validate
from generator.game.characters.choosing import choose_party
from generator.game.characters.party import classes_reaching_level, classes_to_draw
from generator.game.fights.options import MOST_HEROES, FightOptions
from generator.game.fights.series import Fight
from generator.game.fights.sides import Muster, parties_for, read_band, roll_parties
from generator.game.fights.stats import Stats, hero_stats
from generator.game.fights.terms import terms_of
from generator.game.game import Game
from generator.game.monsters import Monster
from generator.game.options import PartyOptions
from generator.game.rules.ruleset import Ruleset


def stage_fight(
    project: Project, game: Game, monsters: Mapping[str, Monster], options: FightOptions
) -> Fight:
    ruleset = game.ruleset(options.rules, options.at("rules"))
    band = read_band(options.foes, monsters, options.at("foes"))
    if options.roster:
        ruleset, parties = _from_roster(project, game, options)
    else:
        if options.method:
            find(ruleset.methods, options.method, f"{ruleset.name} method", options.at("method"))
        wanted = classes_to_draw(game, options.character_class, options.at("class"))
        classes = tuple(classes_reaching_level(wanted, options.level, options.at("level")))
        muster = Muster(classes, options.heroes, options.level, options.method)
        count = 1 if options.show else parties_for(options.runs)
        parties = roll_parties(game, ruleset, muster, count, options.seed)
    terms = terms_of(game, ruleset, options.bad_things or "", options.morale)
    fight = Fight(ruleset, terms, parties, band, options.seed, is_rolled=not options.roster)
    warn_of_stale_effects(game, ruleset, [monster for _, monster in band.groups])
    return fight


def _from_roster(
    project: Project, game: Game, options: FightOptions
) -> tuple[Ruleset, list[list[Stats]]]:
    warn_of_idle_flags(options, ("heroes",), "the roster says who fights")
    keys = {"rules": options.rules, "seed": options.seed, "roster": options.roster}
    keys |= {"class": options.character_class, "method": options.method}
    keys |= {"level": str(options.level)} if "level" in options.model_fields_set else {}
    given = {key: Scalar.at(value, options.at(key)) for key, value in keys.items() if value}
    party = choose_party(
        game, validate(PartyOptions, Fields(given, options.at())), 1, project, MOST_HEROES
    )
    where = options.at("roster")
    if len({each.ruleset.id for each in party}) > 1:
        raise refuse(where, "these characters play different rulesets", "fight with one lot")
    heroes = list(map(hero_stats, party))
    if not any(hero.health for hero in heroes):
        raise refuse(where, "none of these characters is standing", "heal them first")
    return party[0].ruleset, [heroes]


def warn_of_stale_effects(game: Game, ruleset: Ruleset, monsters: Iterable[Monster]) -> None:
    """An effect repeats the dice in its text, and so may be left behind when the text changes."""
    things = [(each.name, each.text, each.effects) for each in game.spells.values()]
    things += [(each.name, each.special, each.effects) for each in monsters]
    levels = (
        level for character_class in game.classes.values() for level in character_class.levels
    )
    things += [(t.name, t.text, t.effects) for level in levels for t in level.talents]
    for name, text, effects in things:
        for effect in effects:
            dice = str(effect.amount or "")
            if text and slug(dice).removeprefix("1") not in slug(ruleset.say(text)):
                message = f"fights count {dice} for {name}, and its text does not say so"
                warn(Problem(effect.at("amount"), message, "change one to match"))
