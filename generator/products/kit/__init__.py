"""`kit`: all that one table needs, with a page that says how to print it."""

from collections.abc import Iterator
from pathlib import Path, PurePosixPath

from generator.core.artifacts import Artifact
from generator.core.flags import choose_seed
from generator.core.notation import slug
from generator.core.problems import refuse
from generator.core.project import Project
from generator.game.party.files import check_roster_size
from generator.markdown.files import file_id
from generator.products.cards.content import load_decks
from generator.products.kit.options import KitOptions
from generator.products.night.options import STORM_CHOICES
from generator.products.night.planning import SPARES, NightPlan
from generator.products.product import FilesOf, Job, Product, add_trial_options
from generator.products.screen.content import has_players_side
from generator.render.renderer import Renderer

GUIDE = "print-me-first.pdf"
SHEETS = "characters.pdf"


def parts(project: Project, options: KitOptions) -> list[Job]:
    if options.roster:  # Its parts would each read all of a long one before any was refused.
        check_roster_size(Path(options.roster), project)
    left_out = options.left_out
    night = NightPlan(project, options, storm="storm" not in left_out)
    jobs = [job for part, job in _list_all_parts(project, night, left_out) if part not in left_out]
    if not jobs:
        raise refuse(options.at("without"), "this leaves nothing in the kit", "leave out less")
    return add_trial_options(jobs, options)


def _list_all_parts(
    project: Project, night: NightPlan, left_out: set[str]
) -> Iterator[tuple[str, Job]]:
    options, job, party = night.options, night.job, night.party_choices
    yield "characters", night.pack_job(SHEETS)
    if options.roster:
        spares = night.chosen("level", "method") | {"seed": f"{options.seed} spares"}
        yield "characters", job("pack", "spares.pdf", summary=False, count=SPARES, **spares)
    yield "blanks", job("pack", "blank-sheets.pdf", blank=True, summary=False, count=SPARES)
    yield "summary", job("pack", "party-summary.pdf", summary=True, sheets=False, **party)
    seated = {} if options.roster else {"count": options.players}
    yield "game-night", job("game-night", "game-night.pdf", **party | seated)
    yield "reference", job("reference", "how-to-play.pdf", page="rules")
    # A game of one's own may have no decks or screen.
    if (project.content / "decks.yaml").exists() and _has_party_cards(project):
        yield "cards", job("cards", "cards.pdf", party_only=True, **party)
    if (project.content / "screen.yaml").exists():
        side = "both" if has_players_side(project) else "gm"
        yield "screen", job("screen", "screen.pdf", side=side)

    if adventure := night.adventure:
        yield "storm", night.story_job("adventure.pdf")
        if adventure.has_players_edition:
            yield "storm", night.story_job("adventure-players.pdf", players=True)
    elif night.has_storm:
        yield "storm", night.story_job("storm.pdf")
        yield "storm", night.story_job("storm-map.pdf", players=True)
    story = set(STORM_CHOICES) if night.has_storm else set()
    if "storm" not in left_out:
        story.add("adventure")
    said = night.chosen("seed", "players", "level", "method", "roster", *story & set(options.said))
    yield "miniatures", job("miniatures", "miniatures.pdf", storm=night.has_storm, **said)
    if night.has_storm or (adventure and adventure.players_map and "storm" not in left_out):
        yield "battle-map", job("battle-map", "battle-map.pdf", **said)


def _has_party_cards(project: Project) -> bool:
    entries = (entry for deck in load_decks(project).values() for entry in deck.cards)
    asked = {slug(words) for entry in entries for words in entry.blocks}
    return not asked.isdisjoint(("every-character", "every-item", "every-spell"))


def assemble(
    project: Project, options: KitOptions, out: str, jobs: list[Job], files_of: FilesOf
) -> list[Artifact]:
    from generator.products.kit.guide import KitFile, make_guide_pdf

    printouts = [KitFile(job.out, job.options, files_of(job)[0].data) for job in jobs]
    guide = make_guide_pdf(
        Renderer(project, options.theme), NightPlan(project, options).options, printouts, SPARES
    )
    files = [Artifact(GUIDE, guide), *(file for job in jobs for file in files_of(job))]
    return [Artifact(str(PurePosixPath(out, file.path)), file.data) for file in files]


_HELP = """Make all that one table needs for a game.

Sheets with two spares, blanks, the party’s cards and name tents, the GM’s summary and
game-night page, the screen, a storm or your own adventure, paper miniatures and a battle map.
print-me-first.pdf says how to print the rest.
"""

PRODUCT = Product(
    options=KitOptions,
    parts=parts,
    assemble=assemble,
    file_name=lambda options: slug(f"kit {file_id(options.adventure)[:40]} {options.seed[:40]}"),
    help=_HELP,
    examples=(
        "plumton kit --players 5 --paper a4",
        "plumton kit --adventure dark-of-the-moon --without screen,cards",
    ),
    prepare=choose_seed,
)
