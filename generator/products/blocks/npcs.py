"""Quick people and rumours, as the words of a block ask for them."""

from collections.abc import Collection

from generator.core.problems import Location, refuse, suggest
from generator.core.visibility import for_templates
from generator.game.npcs import RUMOURS, NpcDealer, Person, split_verdict
from generator.render.blocks import BlockContext, parse_block_options

MOST = 20
_USUAL = 6


def parse_choices(
    words: str, keys: Collection[str], location: Location
) -> tuple[str, dict[str, str]]:
    plain, fields = parse_block_options(words.replace("“", '"').replace("”", '"'), location)
    given = {key.lower().replace("wants", "want"): str(value) for key, value in fields.items()}
    for key in given:
        if key not in keys:
            raise refuse(location, f"“{key}=” means nothing here", suggest(key, keys))
    return plain, given


@for_templates
class NpcRequest:
    """With `seed=`, a block rolls apart from any others that share its `dealer`."""

    def __init__(self, words: str, dealer: NpcDealer, location: Location) -> None:
        keys = ("want", "manner", "people", "seed")
        self._words, self.given = parse_choices(words, keys, location)
        self._dealer = dealer.with_seed(self.given["seed"]) if "seed" in self.given else dealer
        self._location = location

    def person(self) -> Person:
        return self._dealer.person(self._words, self.given, self._location)

    def people(self) -> list[Person]:
        return [self._dealer.person("", self.given, self._location) for _ in range(self._count)]

    def rumours(self) -> list[tuple[str, str]]:
        entries = [self._dealer.entry(RUMOURS, self._location) for _ in range(self._count)]
        return list(map(split_verdict, dict.fromkeys(entries)))

    @property
    def _count(self) -> int:
        if self._words not in ("", *map(str, range(1, MOST + 1))):
            message = f"“{self._words}” is not how many to roll"
            raise refuse(self._location, message, f"give a number from 1 to {MOST}")
        return int(self._words or _USUAL)


def provide_npcs(context: BlockContext) -> NpcRequest:
    seed = f"{context.project.settings.seed} {context.block.kind}"
    dealer = NpcDealer(context.blocks.game, context.blocks.ruleset, seed)
    return NpcRequest(context.name, dealer, context.location)
