"""A spell, a monster, a deck or a panel, beside what it prints as."""

from typing import Any

from flask import request

from generator.core.artifacts import Artifact
from generator.core.located import Fields
from generator.core.notation import slug
from generator.core.options import options_from_flags
from generator.core.problems import Problem
from generator.core.project import Project
from generator.core.settings import Settings
from generator.game.loading import load_game, load_monsters
from generator.products.blocks import make_blocks
from generator.products.cards.content import CardRecipe, Deck, load_decks
from generator.products.cards.decks import Audience, DeckFiller
from generator.products.cards.options import CardsOptions
from generator.products.cards.pdf import make_cards_pdf
from generator.products.screen.content import Screen, load_screen
from generator.products.screen.options import ScreenOptions
from generator.products.screen.pdf import make_screen_pdf
from generator.products.screen.sections import make_sections
from generator.render.renderer import Renderer
from generator.web.desk.editing import Editor
from generator.web.desk.files.history import Edits
from generator.web.desk.files.yaml_edit import block
from generator.web.desk.files.yaml_values import KeyPath
from generator.web.desk.forms.building import Posted
from generator.web.desk.forms.field import Field
from generator.web.desk.made import RecentFile
from generator.web.desk.places.shelves import Shelf, name_of
from generator.web.desk.replies import View, view
from generator.web.desk.state import Desk, Task

NEW = "+new"


class EntryEditor(Editor):
    def __init__(self, desk: Desk, shelf: Shelf, key: str) -> None:
        super().__init__(desk)
        self._shelf, self._key = shelf, key
        self.model, self.file, self.emblem = shelf.model, shelf.file, shelf.emblem
        self.back = f"/content/{shelf.key}", shelf.title
        self.is_new, self.may_delete = key == NEW, key != NEW
        self.copy_at = "" if self.is_new else f"{self.back[0]}/{NEW}?copy={key}"
        self._tree = self.yaml_on_disk()
        self._entries = shelf.entries(self._tree)
        self._place = (*self._entries, key).index(key)

    def on_disk(self) -> Any:
        if not self.is_new:
            return self._entries.get(self._key)
        if not isinstance(like := self._entries.get(request.args.get("copy", "")), dict):
            return {}
        copy = {
            key: each for key, each in like.items() if key != "also"
        }  # Those are its own names.
        return copy | {"name" if "name" in like else "title": f"{name_of(like)} (copy)"}

    def title(self, value: Any) -> str:
        return name_of(value) or f"A new {self._shelf.noun}"

    def _with(self, value: Any) -> list[Any]:
        entries = list(self._entries.values())
        entries[self._place : self._place + 1] = [] if value is None else [value]
        return entries

    def edits(self, value: Any) -> Edits:
        return self.with_yaml(self._shelf.holding(self._tree, self._with(value)))

    def address(self, value: Any) -> str:
        keys = list(self._shelf.entries(self._with(value)))
        return f"{self.back[0]}/{keys[self._place]}"

    def path_of(self, edits: Edits, problem: Problem) -> KeyPath | None:
        own = (self._shelf.within, self._place) if self._shelf.within else (self._place,)
        path = super().path_of(edits, problem)
        return path[len(own) :] if path and path[: len(own)] == own else None

    def look(self, project: Project, value: Any, task: Task) -> View:
        shelf, key = self._shelf, slug(name_of(value))
        game = load_game(project)
        if shelf.block:
            load_monsters(project, game)
            return card_of(self.desk, project, f"{shelf.block} {key}")
        if shelf.noun == "panel":
            return view("pages", made=self._panel(project))
        if shelf.noun == "deck":
            load_decks(project)
            flags = {"decks": (key,), "backs": "none", "size": "poker", "one_per_page": True}
            made = self.desk.make_sample(project, "cards", theme="colour", **flags)
            return view("deck", made=made, key=key)
        who = {"name": "An example", **({"trade": key} if shelf.noun == "trade" else {})}
        (roster := self.desk.scratch / "example.yaml").write_text(block([who]), "utf-8")
        return view("pages", made=self.desk.make_sample(project, "pack", roster=str(roster)))

    def _panel(self, project: Project) -> RecentFile:
        """Under the first game that has it."""
        game, side = load_game(project), self._shelf.within
        panel = getattr(load_screen(project, game), side)[self._place]
        options = options_from_flags(ScreenOptions, "screen", {"side": side}, project)
        usual = game.ruleset(options.rules, options.at("rules"))
        ruleset = next(filter(panel.suits, (usual, *game.rulesets.values())), usual)
        renderer = Renderer(project, options.theme)
        blocks = make_blocks(renderer, game, ruleset)
        sections = make_sections(Screen(**{side: (panel,)}), options.sides, blocks)
        return self.desk.tray.put(
            Artifact("panel.pdf", make_screen_pdf(renderer, ruleset, sections, options))
        )


def card_of(desk: Desk, project: Project, words: str) -> View:
    """One block's card, in the look of the deck that would hold it, or else of the first."""
    kind = words.partition(" ")[0]
    if not (project.content / "decks.yaml").exists() or not (decks := load_decks(project).values()):
        return view("no_cards")

    def holds(deck: Deck) -> bool:
        asked = {slug(each) for card in deck.cards for each in card.blocks}
        return not asked.isdisjoint((slug(words), f"every-{kind}"))

    cards = (CardRecipe.model_validate(Fields({"blocks": [words]})),)
    like = next(filter(holds, decks), next(iter(decks)))
    deck = like.model_copy(update={"cards": cards, "skip_missing": False})
    flags = {"one_per_page": True, "backs": "none", "size": "poker", "theme": "colour"}
    options = options_from_flags(CardsOptions, "cards", flags, project)
    game, renderer = load_game(project), Renderer(project, options.theme)
    blocks = make_blocks(renderer, game, game.ruleset(options.rules, options.at("rules")))
    dealt = DeckFiller(renderer, blocks, deck, Audience(list)).fill()
    card = Artifact(f"{slug(words)}.pdf", make_cards_pdf(renderer, [dealt], options))
    return view("pages", made=desk.tray.put(card))


class LookEditor(Editor):
    model = Settings
    file = "content/settings.yaml"
    back = "/content/", "Content"

    def on_disk(self) -> Any:
        return self.yaml_on_disk() or {}

    def title(self, value: Any) -> str:
        return "Title, logo and colours"

    def form(self, was: Any, posted: Posted | None) -> Field:
        form = super().form(was, posted)
        for field in form.children:
            field.is_usual = field.key not in ("fonts", "words", "seed")
        return form

    def edits(self, value: Any) -> Edits:
        return self.with_yaml(value)

    def look(self, project: Project, value: Any, task: Task) -> View:
        return view("pages", made=self.desk.make_sample(project, "pack", count=1, summary=False))
