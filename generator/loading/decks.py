"""content/decks.yaml."""

from generator.loading.project import Project
from generator.loading.text import shown
from generator.loading.validation import validate_named
from generator.model.decks import Deck
from generator.problems import Location, refuse


def load_decks(project: Project) -> dict[str, Deck]:
    if decks := validate_named(Deck, project.yaml("decks.yaml")):
        return decks
    raise refuse(
        Location(shown(project.content / "decks.yaml"), 1, 1),
        "there are no decks",
        "add one, like “- {name: Rules, cards: [every rule]}”",
    )
