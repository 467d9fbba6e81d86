"""The module paths of 1.0.0, forwarded to where their contents now are. Loaded only on use."""

import re
import warnings
from collections.abc import Callable
from copy import copy
from functools import partial, reduce
from importlib import import_module
from importlib.abc import InspectLoader
from importlib.machinery import ModuleSpec
from types import ModuleType, SimpleNamespace
from typing import Any

# An old path, the modules that hold its contents, and any names that changed.
_MOVED = """
build.checks.sheets products.sheets.checks
build.jobs bundles.jobs
build.manifest build.record Made=JobResult
build.party game.characters.choosing
build.products products.product bundles Compound=Bundle
build.products.cards products.cards products.cards.choosing
build.products.pack products.sheets game.options
build.products.site_pool bundles.site.pool
build.products.storm products.storm products.storm.adventure
build.products.{alliances,book,calibrate,cipher,screen} products.*
build.products.{kit,site} bundles.*
build.site_job bundles.jobs
build.workshop build.print_run Workshop=PrintRun
cipher.{letters,pairs} products.cipher.*
cli.cipher products.cipher.command
cli.options core.flags
cli.pack products.sheets
cli.party_seed game.characters.seeds
cli.running cli.writing core.flags
cli.{alliances,book,calibrate,cards,screen,storm} products.*
dice.{distribution,expression,roller,table_die} core.dice.*
garbage core.gc_tuning
loading.alliances products.alliances.loading
loading.blogger.entries blogger.entries Entry=FeedItem
loading.blogger.report blogger.plan
loading.blogger.{addresses,atom,exports,files,inline,markdown,nodes,outline,pieces,plan} blogger.*
loading.blogger.{shelf,soup} blogger.*
loading.book products.book.content
loading.cipher products.cipher.content
loading.decks products.cards.content
loading.front_matter core.prose
loading.game game.loading SoundPart=ReadableGame load_what_is_sound=load_what_is_readable
loading.links core.markdown
loading.partial core.problems
loading.plain_markdown core.markdown
loading.posts bundles.site.posts
loading.references game.references core.validation
loading.rosters.entries game.rosters.loading
loading.rosters.{cells,checks,files,portraits} game.rosters.*
loading.rulesets game.rules.loading
loading.screen products.screen.content
loading.spreadsheets.{delimited,rows,workbook} core.spreadsheets.*
loading.storms products.storm.loading
loading.tables.rolls game.tables.rolls Entry=NumberedRow
loading.tables.{calls,files} game.tables.*
loading.{lore,places} game.*
loading.{options,pictures,placeholders,project,text,validation,yaml_tree} core.*
markdown.alliances products.alliances.markdown
markdown.book products.book.markdown
markdown.screen products.screen.markdown
markdown.storm products.storm.text
markdown.tables cli.table
markdown.{characters,links,odds} render.*
model.alliances products.alliances.content products.alliances
model.base core.models
model.book products.book.content products.book.options
model.calendar products.alliances.calendar
model.card_options products.cards.options pdf.duplex products.calibrate
model.cipher products.cipher.content products.cipher.options products.cipher.handout
model.decks products.cards.content Entry=CardRecipe
model.lengths pdf.geometry
model.lore game.lore core.markdown
model.options game.options products.sheets.options core.options bundles.kit.options
model.posts bundles.site.posts
model.roster game.rosters.entry
model.screen products.screen.content products.screen.options Entry=PanelBlock
model.site bundles.site.options
model.source core.located
model.storm_options products.storm.options
model.storms products.storm.content
model.tables game.tables.table
model.{callings,character} game.characters.*
model.{dates,notation,placeholders,prose,settings} core.*
model.{game,gear,monsters,places,spells} game.*
model.{methods,ruleset,score_sets} game.rules.*
printing.alliances products.alliances.page
printing.book.page pdf.book_page Page=BookPage
printing.book.{booklet,edition,fillers} products.book.*
printing.cards.calibration products.calibrate
printing.cards.patterns products.cards.design
printing.cards.sheets products.cards.sheets pdf.duplex
printing.cards.{design,fitting,headings,imposition,plates,shapes,tables} products.cards.*
printing.cipher products.cipher.page
printing.forms.typesetting pdf.forms.typesetting Setting=TypesetText
printing.forms.{fields,filling,frames,paragraphs,shaping,stamping} pdf.forms.*
printing.kit bundles.kit.guide
printing.pack products.sheets.pack
printing.pdf pdf.files pdf.duplex
printing.screen.document products.screen.document Page=PanelPage
printing.screen.{fitting,frames,packing,pictures,sheet} products.screen.*
printing.storms.page products.storm.page Page=StormPage
printing.storms.pouring products.storm.pouring
printing.{engine,geometry,layout,pango,press,ruling} pdf.*
rendering.blocks render.blocks products.blocks Blocks=AllBlocks
rendering.book.figures products.book.text
rendering.book.{assembly,parts,series,text} products.book.*
rendering.cards.{dealing,wording} products.cards.*
rendering.coast.{lettering,scenery,shapes} render.coast.*
rendering.coast_map render.coast.map
rendering.ring products.alliances.ring
rendering.screen products.screen.sections
rendering.sheets products.sheets.design products.sheets.options
rendering.sheets.rule_space products.sheets.design
rendering.sheets.{forms,tracks} render.*
rendering.storms.lair_map render.lairs.map
rendering.storms.lair_strokes render.lairs.strokes
rendering.storms.text products.storm.text Entry=Paragraph
rendering.wanted_character game.characters.choosing
rendering.{art,bars,compiled,escaping,fonts,renderer,themes} render.*
rendering.sandbox render.sandbox render.limits
rolling.alliances products.alliances.rolling
rolling.character game.characters.rolling
rolling.cipher products.cipher.messages
rolling.handout products.cipher.handout
rolling.lairs.planning render.lairs
rolling.lairs.routes render.lairs.plan
rolling.lairs.{cave,furnishing,plan,ruin,shapes,village} render.lairs.*
rolling.partial_scores game.rosters.partial_scores
rolling.roster game.rosters.completing
rolling.storms.{adventure,composing,numbers,siting} products.storm.*
rolling.tables game.tables.rolling
rolling.{code,example,names,party,pasts,profile} game.characters.*
rolling.{method_odds,odds,scores} game.rules.*
site.data_scripts bundles.site.pool
site.publisher bundles.site.publisher Page=WebPage
site.reference bundles.site.reference Entry=AnchoredBlock
site.snippet.{choosing,fragment,inlining,links} blogger.snippet.*
site.{addresses,articles,assets,blog,characters,downloads,embeds,link_check,links} bundles.site.*
site.{mentions,pool,prose,rollers,website} bundles.site.*
{artifacts,problems,progress,visibility} core.*
"""


def _table() -> dict[str, list[str]]:
    table: dict[str, list[str]] = {}
    for old, *new in map(str.split, re.split(r"\n(?! )", _MOVED.strip())):
        package, _, names = old.rstrip("}").rpartition("{")
        for name in names.split(","):
            table[f"generator.{package}{name}"] = [each.replace("*", name) for each in new]
    packages = {path.rsplit(".", depth)[0] for path in table for depth in (1, 2)}
    return {package: [] for package in packages} | table


_TABLE = _table()


def find_old_path(path: str) -> ModuleSpec | None:
    if path not in _TABLE:
        return None
    is_package = any(other.startswith(f"{path}.") for other in _TABLE)
    return ModuleSpec(path, _Forwarder(), is_package=is_package)


class _Forwarder(InspectLoader):
    def exec_module(self, module: ModuleType) -> None:
        message = f"{module.__name__} has moved; see docs/python.md for the stated interface"
        warnings.warn(message, DeprecationWarning, stacklevel=2)
        vars(module)["__getattr__"] = partial(_forwarded, module.__name__)

    def get_source(self, fullname: str) -> str:
        """For `python -m`."""
        new = f"generator.{_TABLE[fullname][0]}"
        return f"import runpy; runpy.run_module({new!r}, run_name='__main__')"


def _forwarded(path: str, name: str) -> Any:
    renamed = dict(each.split("=") for each in _TABLE[path] if "=" in each)
    homes = [import_module(f"generator.{each}") for each in _TABLE[path] if "=" not in each]
    found = {key: value for home in reversed(homes) for key, value in vars(home).items()}
    found |= {old: found[new] for old, new in renamed.items()} | _adapted(path, found)
    if name == "__all__":
        return [key for key in found if not key.startswith("_")]
    if name.startswith("__") or name not in found or f"{path}.{name}" in _TABLE:
        raise AttributeError(f"module {path!r} has no attribute {name!r}")
    return found[name]


def _adapted(path: str, found: dict[str, Any]) -> dict[str, Any]:
    """What is no longer called as it was."""
    if path == "generator.cli.options":
        return _flag_decorators()
    if path == "generator.printing.layout":
        return {"gathered": _gathered, **_from_weasyprint(found["Layout"], found["Box"])}
    if path == "generator.build.checks.sheets":

        def sheet_problems(project: Any, game: Any, jobs: Any) -> Any:
            packs = [job.options for job in jobs if job.product == "pack"]
            return found["longest_sheet_problems"](project, game, packs)

        return {"sheet_problems": sheet_problems}
    if path == "generator.printing.book.fillers":
        return {
            "spare_room": lambda layout: {
                number: room.used for number, room in found["spare_room"](layout, {}).items()
            },
            "fill": lambda pdf, press, page, room: found["fill"](
                pdf, press, page, {number: found["Room"](used) for number, used in room.items()}
            ),
        }
    if path == "generator.printing.forms.paragraphs":
        return {"Run": _old_run(found["Run"])}
    if path.startswith("generator.cli."):
        return {key: _writing(found[key]) for key in ("command", "handout") if key in found}
    return {}


def _old_run(run: Any) -> type:
    def new(
        cls: type,
        text: str,
        bold: bool = False,
        italic: bool = False,
        accent: bool = False,
        cell: float = 0,
        breaks: bool = False,
    ) -> Any:
        tags = ("strong",) * accent + ("b",) * (bold and not accent) + ("i",) * italic
        return run.__new__(cls, text, tags, cell, breaks)

    return type("Run", (run,), {"__new__": new})


def _from_weasyprint(layout: Any, box: Any) -> dict[str, type]:
    """`Layout` and `Box`, made from WeasyPrint's own objects."""
    from generator.core.project import find_project
    from generator.pdf.box_tree import measured_box, read_plate
    from generator.render.fonts import Typefaces

    class Like(type):
        def __instancecheck__(cls, thing: object) -> bool:
            return isinstance(thing, cls.__bases__)

    def init_layout(self: Any, document: Any, source: Any) -> None:
        typefaces = Typefaces(find_project())
        layout.__init__(self, [read_plate(document, typefaces)], typefaces)
        vars(self)["pdf"] = lambda *, tags=False: bytes(document.write_pdf(pdf_tags=tags))

    def init_box(self: Any, page: int, box: Any) -> None:
        vars(self).update(vars(measured_box(page, box)))

    return {
        "Layout": Like("Layout", (layout,), {"__init__": init_layout}),
        "Box": Like("Box", (box,), {"__init__": init_box}),
    }


def _gathered(pages: Any) -> Any:
    from generator.pdf.binding import bound
    from generator.pdf.files import saved
    from generator.pdf.layout import joined

    whole = bound(joined([layout for layout, _ in pages]))
    for start, (layout, number) in enumerate(pages):
        del whole.pages[start + number + 1 : start + layout.page_count]
        del whole.pages[start : start + number]
    return SimpleNamespace(pdf=lambda tags=False: saved(whole), page_count=len(pages))


def _writing(command: Any) -> Any:
    """A product's command that writes its files even outside the `plumton` group."""
    from generator.cli.writing import make_product

    def invoke(context: Any) -> None:
        if order := command.invoke(context):
            make_product(*order)

    alone = copy(command)
    alone.invoke = invoke
    return alone


def _flag_decorators() -> dict[str, Any]:
    import click

    from generator.core.flags import flags_of, out_file
    from generator.game.options import PartyOptions
    from generator.products.storm.options import StormOptions

    def together(*decorators: Callable[[Any], Any]) -> Callable[[Any], Any]:
        return lambda function: reduce(lambda inner, each: each(inner), decorators[::-1], function)

    return {
        **{key: flags_of(PartyOptions, key) for key in ("rules", "method", "seed", "roster")},
        **{key: flags_of(StormOptions, key) for key in ("paper", "theme")},
        "party": together(flags_of(PartyOptions)),
        "document": together(flags_of(StormOptions, "paper", "theme", "format"), out_file),
        "together": together,
        "choice": lambda flag, choices, help_text: click.option(
            flag, metavar=choices, help=help_text
        ),
        "switch": lambda flag, help_text: click.option(
            flag, is_flag=True, default=None, help=help_text
        ),
    }
