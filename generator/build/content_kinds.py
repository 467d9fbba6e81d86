"""Every kind of YAML file in content/, and the model that it is read into."""

from typing import Any

from generator.loading.tables.files import TableFile
from generator.loading.yaml_tree import YAML_SUFFIXES
from generator.model.alliances import Politics
from generator.model.book import CoverFacts
from generator.model.callings import CharacterClass, People, Trade
from generator.model.cipher import CipherWords
from generator.model.decks import Deck
from generator.model.gear import Equipment
from generator.model.monsters import Monster
from generator.model.places import Atlas
from generator.model.ruleset import Ruleset
from generator.model.screen import Screen
from generator.model.settings import Settings
from generator.model.spells import Spell
from generator.model.storms import Brood, Storm, StormCommon, Twist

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
    "decks.yaml": list[Deck],
    "screen.yaml": Screen,
    "places.yaml": Atlas,
    "alliances.yaml": Politics,
    "cipher.yaml": CipherWords,
    "book/cover.yaml": CoverFacts,
    "storms/common.yaml": StormCommon,
    "storms/twists.yaml": list[Twist],
    "storms/broods/": Brood,
    "storms/written/": Storm,
}


def kind_of(path: str) -> str:
    """`path` is from the content folder. Empty if it is none of these."""
    folders = (kind for kind in KINDS if kind.endswith("/") and path.startswith(kind))
    is_yaml = path.lower().endswith(YAML_SUFFIXES)
    return path if path in KINDS else next(folders, "") if is_yaml else ""
