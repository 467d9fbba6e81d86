"""Characters saved as JSON."""

import json
from collections.abc import Iterator
from pathlib import Path

from generator.loading.project import refuse_newer_format
from generator.loading.references import unknown
from generator.loading.text import read_text, shown
from generator.loading.validation import validate
from generator.loading.yaml_tree import parse_yaml
from generator.model.character import SAVED_FORMAT, Character, SavedCharacters
from generator.model.game import Game
from generator.model.notation import signed, slug
from generator.model.source import Fields
from generator.problems import Location, Problem, Problems, refuse, warn

MOST_SAVED_BYTES = 50_000_000


def load_saved(path: Path, game: Game) -> list[Character]:
    text = read_text(path, MOST_SAVED_BYTES)
    file = shown(path)
    try:
        json.loads(text)
    except json.JSONDecodeError as error:
        location = Location(file, error.lineno, error.colno)
        raise refuse(
            location,
            f"this is not valid JSON ({error.msg})",
            "look for a missing comma, quote or bracket",
        ) from None
    tree = parse_yaml(text, file)  # JSON is YAML, and this way each value has its line.
    if not isinstance(tree, Fields) or not tree.get("characters"):
        raise refuse(
            Location(file, 1, 1),
            "there are no characters here",
            "use a file that plumton pack saved",
        )
    refuse_newer_format(tree, SAVED_FORMAT)
    characters = list(validate(SavedCharacters, tree).characters)
    Problems(problem for each in characters for problem in _misfits(each, game)).raise_if_any()
    for character in characters:
        for problem in _forgotten(character, game):
            warn(problem)
    return characters


def _misfits(character: Character, game: Game) -> Iterator[Problem]:
    yield from unknown(character.character_class, game.classes, "class", character.at("class"))
    yield from unknown(character.people, game.peoples, "people", character.at("people"))
    yield from unknown(character.rules, game.rulesets, "ruleset", character.at("rules"))
    if not (ruleset := game.rulesets.get(slug(character.rules))):
        return
    keys = [attribute.key for attribute in ruleset.attributes]
    if set(character.attributes) != set(keys):
        yield Problem(
            character.at("attributes"),
            f"these are not the attributes of {ruleset.name}",
            f"give {', '.join(keys)}",
        )
    for key, score in character.attributes.items():
        if score not in ruleset.scores.values:
            hint = ruleset.say("use a score from {lowest} to {highest}")
            yield Problem(
                character.at("attributes", key), f"{key} {signed(score)} is out of range", hint
            )


def _forgotten(character: Character, game: Game) -> Iterator[Problem]:
    """What the content has dropped since the character was saved."""
    for index, name in enumerate(character.spells):
        for problem in unknown(name, game.spells, "spell", character.at("spells", index)):
            yield Problem(
                problem.location, f"{problem.message}, so only its name is printed", problem.hint
            )
    if character.trade:
        for problem in unknown(character.trade, game.trades, "trade", character.at("trade")):
            yield Problem(
                problem.location, f"{problem.message}, so it gives no talent", problem.hint
            )
