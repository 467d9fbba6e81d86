"""Pieces of game content that cards, screens, the book, Markdown and the site all show.

A block is asked for in words: `rule check`, `table bad-things`, `odds casting`. The first word
names a template in templates/blocks/, and the rest reach it as `name`. The template writes
Markdown, and the HTML is made from that, so each block is designed once. A word such as
`rules=unlucky13` shows the block as another ruleset has it.
"""

import re
from collections.abc import Callable, Mapping
from copy import copy
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache
from typing import TYPE_CHECKING, Any, TypeVar

from markupsafe import Markup

from generator.core.dice.distribution import distribution
from generator.core.dice.expression import parse_dice
from generator.core.dice.table_die import die_for
from generator.core.files_read import Readings
from generator.core.models import by_id, find
from generator.core.notation import slug
from generator.core.placeholders import placeholder_dice
from generator.core.problems import Location, refuse
from generator.core.project import Project, files_below
from generator.core.remembering import remembered
from generator.core.visibility import for_templates
from generator.game.characters.choosing import roll_block_character
from generator.game.characters.example import worked_example
from generator.game.characters.party_rules import find_other_ruleset, refuse_clash
from generator.game.characters.profile import Profile
from generator.game.comparing.dice import compare_dice
from generator.game.game import Game
from generator.game.loading import load_monsters
from generator.game.lore import Lore, load_lore
from generator.game.monsters import Monster
from generator.game.npcs import NpcDealer
from generator.game.places import Atlas, Place, load_atlas
from generator.game.rules.check import casting_odds, check_odds, unconscious_odds
from generator.game.rules.method_odds import method_odds
from generator.game.rules.ruleset import Ruleset
from generator.game.rules.scores import chart_has_columns, sets_totalling
from generator.markdown.parser import plain_markdown
from generator.render.bars import bar, drawn_bars
from generator.render.called_tables import unrolled_markdown, with_marked_calls
from generator.render.own_text import Pictures, pictures_in
from generator.render.renderer import Renderer

if TYPE_CHECKING:
    from generator.render.companies import CompanyRequest

T = TypeVar("T")

_FROM_A_PARTY = re.compile(r"\b(from|name)=", re.I)
_LONG = 500  # Letters of Markdown. Fewer are parsed sooner than they are fetched from the cache.
_SUFFIX = ".md.j2"
_RULES = re.compile(r"\brules=(\S+)")


@for_templates
@dataclass(frozen=True)
class Block:
    kind: str
    title: str = ""
    house: bool = False  # With a `post`, it is adapted. Rules inside it carry their own marks.
    gm: bool = False
    post: str = ""
    markdown: Markup = field(default_factory=Markup)  # Without the title.
    rules: str = ""  # The id of its ruleset.
    subject: Any = None  # The table, monster or other thing that it looked up last.
    called: dict[str, str] = field(default_factory=dict, compare=False)  # Tables' ids, by title.
    pictures: Pictures = ()
    not_house: tuple[str, ...] = ()  # Titles; see `unmarked`.

    @cached_property
    def html(self) -> Markup:
        html = _as_html(str(self.markdown), self.pictures)  # Markup is slow to parse.
        return Markup(drawn_bars(with_banded_tables(with_marked_calls(html, self.called))))


@lru_cache(maxsize=2048)
def _as_html(markdown: str, pictures: Pictures) -> str:
    """Most blocks are the same in every ruleset and edition, and after most edits."""

    def rendered() -> str:
        html: str = plain_markdown().render(markdown, {"pictures": dict(pictures)})
        return html

    is_worth_keeping = len(markdown) >= _LONG and not pictures
    return remembered(str, rendered, "block", markdown) if is_worth_keeping else rendered()


def with_banded_tables(html: str) -> str:
    return html.replace("<table>", '<table class="bands">')


def kind_and_name(words: str) -> tuple[str, str]:
    """The first word of a request for a block, and the rest."""
    kind, _, name = " ".join(words.split()).partition(" ")
    return kind, name


@for_templates
class Blocks:
    """The blocks of one ruleset. Templates see this object as `content`."""

    def __init__(self, renderer: Renderer, game: Game, ruleset: Ruleset) -> None:
        self._renderer = renderer
        self.game = game
        self.ruleset = ruleset
        self._kept = Readings()

    @property
    def monsters(self) -> dict[str, Monster]:
        return self._loaded("monsters", lambda project: load_monsters(project, self.game))

    @monsters.setter
    def monsters(self, monsters: dict[str, Monster]) -> None:
        self._kept = Readings()  # A copy shares the old one.
        self._kept.get("monsters", lambda: monsters)

    @property
    def lore(self) -> dict[str, Lore]:
        return self._loaded(
            "lore", lambda project: project.once("lore", lambda: load_lore(project))
        )

    def _loaded(self, name: str, load: Callable[[Project], T]) -> T:
        """Its files count as read for each block that uses it, which other jobs may share."""
        return self._kept.get(name, lambda: load(self._renderer.project))

    @property
    def atlas(self) -> Atlas:
        return self._loaded(
            "atlas", lambda project: project.once("atlas", lambda: load_atlas(project))
        )

    @property
    def places(self) -> dict[str, Place]:
        return by_id(self.atlas.places)

    @cached_property
    def kinds(self) -> dict[str, str]:
        folders = self._renderer.project.template_folders
        paths = [path for folder in folders for path in files_below(folder / "blocks", ".j2")]
        return {slug(path.name.removesuffix(_SUFFIX)): f"blocks/{path.name}" for path in paths}

    def under(self, ruleset: Ruleset) -> "Blocks":
        """The blocks of another ruleset, sharing what these have loaded."""
        other = copy(self)
        other.ruleset = ruleset
        return other

    def get(self, words: str, location: Location) -> Block:
        """`location` is where the block was asked for."""
        key = "block", type(self).__name__, words, self.game, id(self.ruleset), self._renderer.theme
        # The ruleset is kept with it, so that its identity cannot pass to another.
        return self._renderer.project.once(
            key, lambda: (self._made(words, location), self.ruleset)
        )[0]

    def _made(self, words: str, location: Location) -> Block:
        if chosen := _RULES.search(words):
            other = self.under(self.game.ruleset(chosen[1], location))
            made = other.get(_RULES.sub("", words), location)
            refuse_another_game(made, other.ruleset, location)
            return made
        kind, name = kind_and_name(words)
        template = find(self.kinds, kind, "kind of block", location)
        block = Block(slug(kind), rules=self.ruleset.id)

        def heading(title: str, house: bool = False, gm: bool = False, post: str = "") -> str:
            nonlocal block
            block = replace(block, title=str(title), house=bool(house), gm=bool(gm), post=post)
            return ""

        def about(subject: Any) -> Any:
            nonlocal block
            block = replace(block, subject=subject)
            return subject

        def look_up(things: Mapping[str, Any], what: str, wanted: str = name) -> Any:
            return about(find(things, wanted, what, location))

        def unrolled(text: str, is_entry: bool = False) -> str:
            tables, terms = self.game.tables, self.ruleset.terms
            return unrolled_markdown(text, tables, terms, block.called, is_entry)

        def asked() -> "CompanyRequest":
            from generator.render.companies import CompanyRequest  # Spares the rest the readers.

            return CompanyRequest(name, self.game, self._renderer.project, location)

        def character() -> Any:
            if _FROM_A_PARTY.search(name):
                return about(asked().member())
            return about(roll_block_character(name, self.game, self.ruleset, location))

        def showing(pictures: Pictures) -> Pictures:
            nonlocal block
            block = replace(block, pictures=pictures)
            return pictures

        def coast(for_gm: bool) -> Any:
            from generator.maps.coast.map import CoastEdition

            return about(CoastEdition(self._renderer, location, players=not for_gm))

        def folk() -> Any:
            from generator.render.folk import FolkRequest

            seed = f"{self._renderer.project.settings.seed} {block.kind}"
            return FolkRequest(name, NpcDealer(self.game, self.ruleset, seed), location)

        markdown = self._renderer.render(
            template,
            name=name,
            content=self,
            game=self.game,
            ruleset=self.ruleset,
            heading=heading,
            find=look_up,
            unrolled=unrolled,
            showing=showing,
            coast=coast,
            folk=folk,
            roll_character=character,
            party=lambda: about(asked().company()),
            chronicle=lambda: about(asked().chronicle()),
            **self._functions(location),
        )
        return replace(block, markdown=Markup(markdown.strip()))

    def _functions(self, location: Location) -> dict[str, Callable[..., object]]:
        """What a block's template may call. Its mistakes are reported at `location`."""

        def fail(message: str, hint: str = "") -> None:
            raise refuse(location, message, hint)

        def dice_odds(expression: str) -> Any:
            try:
                return distribution(parse_dice(expression))
            except ValueError as error:
                raise refuse(location, str(error)) from None

        def fight(words: str) -> Any:
            from generator.render.fights import fight_in_block

            return fight_in_block(words, self, self._renderer.project, location)

        def compare(words: str) -> Any:
            from generator.render.comparisons import comparison_in_block

            return comparison_in_block(words, self, self._renderer.project, location)

        def changes() -> Any:
            from generator.game.changes.differences import changes_since
            from generator.game.changes.mark import read_mark

            project = self._renderer.project
            return changes_since(read_mark(project, location), project, self.game, self.ruleset)

        return _CALCULATIONS | {
            "changes": changes,
            "compare": compare,
            "fight": fight,
            "several_dice": lambda words: compare_dice(words, location),
            "fail": fail,
            "dice_odds": dice_odds,
            "as_dice": placeholder_dice,
        }


def refuse_another_game(block: Block, wanted: Ruleset, location: Location) -> None:
    """Refuse a ruleset that was asked for, if the block's party or character plays another."""
    shown = getattr(block.subject, "everyone", [block.subject])
    played = (each.ruleset for each in shown if isinstance(each, Profile))
    if own := find_other_ruleset(wanted, played):
        raise refuse_clash(own, wanted, location)


def renderer_of(blocks: Blocks) -> Renderer:
    """Not an attribute, which templates could read."""
    return blocks._renderer


def pictures_for(blocks: Blocks, markdown: str, location: Location) -> Pictures:
    """Not a method, which templates could call."""
    return pictures_in(markdown, blocks._renderer.project, location)


_CALCULATIONS: dict[str, Callable[..., object]] = {
    function.__name__: function
    for function in (
        bar,
        casting_odds,
        chart_has_columns,
        check_odds,
        die_for,
        method_odds,
        sets_totalling,
        unconscious_odds,
        worked_example,
    )
}
