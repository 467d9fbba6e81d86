"""Every kind of YAML file in content/, and the model that it is read into."""

from typing import Any

from generator.core.settings import Settings
from generator.core.yaml_tree import YAML_SUFFIXES
from generator.game.characters.classes import CharacterClass, People, Trade
from generator.game.gear import Equipment
from generator.game.monsters import Monster
from generator.game.places import Atlas
from generator.game.rules.ruleset import Ruleset
from generator.game.spells import Spell
from generator.game.tables.files import TableFile
from generator.products import all_products

# A name that ends in a slash stands for each file in and below that folder.
KINDS: dict[str, Any] = {
    "settings.yaml": Settings,
    "rulesets/": Ruleset,
    "classes.yaml": list[CharacterClass],
    "peoples.yaml": list[People],
    "trades.yaml": list[Trade],
    "gear.yaml": Equipment,
    "spells.yaml": list[Spell],
    "monsters.yaml": list[Monster],
    "tables/": TableFile | list[str],
    # Names with no model keep their places in the list that `init` writes for editors.
    **dict.fromkeys(("decks.yaml", "screen.yaml")),
    "places.yaml": Atlas,
    **dict.fromkeys(("alliances.yaml", "cipher.yaml")),
    **{kind: model for product in all_products() for kind, model in product.content.items()},
}


def kind_of(path: str) -> str:
    """`path` is from the content folder. Empty if it is none of these."""
    folders = (kind for kind in KINDS if kind.endswith("/") and path.startswith(kind))
    is_yaml = path.lower().endswith(YAML_SUFFIXES)
    return path if path in KINDS else next(folders, "") if is_yaml else ""
