"""`pack`: character sheets, and the characters as JSON."""

from collections.abc import Sequence
from pathlib import Path, PurePosixPath

from generator.artifacts import Artifact, suffix_for
from generator.build.party import choose_party
from generator.build.products import Product
from generator.loading.game import load_game
from generator.loading.options import warn_of_idle_flags
from generator.loading.project import Project
from generator.markdown.characters import characters_json, characters_markdown
from generator.model.notation import slug
from generator.model.options import MOST_SHEETS, PackOptions
from generator.problems import refuse
from generator.rendering.renderer import Renderer
from generator.rendering.sheets import GRIDS
from generator.rolling.profile import Profile

DEFAULT_COUNT = 8


def make(project: Project, options: PackOptions, name: str) -> list[Artifact]:
    _refuse_what_cannot_be(options)
    if options.blank:
        choices = ("method", "class", "people", "level")
        warn_of_idle_flags(options, choices, "blank sheets have no characters")
    game = load_game(project)
    ruleset = game.ruleset(options.rules, options.at("rules"))
    party = (
        [] if options.blank else choose_party(game, options, DEFAULT_COUNT, project, MOST_SHEETS)
    )
    across, down = GRIDS[options.layout]
    profiles: Sequence[Profile | None] = party or [None] * (options.count or across * down)

    renderer = Renderer(project, options.theme)
    if options.format == "markdown":
        data = characters_markdown(renderer, ruleset, profiles, summary=options.summary).encode()
    else:
        from generator.printing.pack import Pack, summary_pdf  # Markdown needs no Pango.

        if options.sheets:
            pack = Pack(renderer, ruleset, profiles, options)
            data = pack.pdf() if options.format == "pdf" else pack.html()
        else:
            data = summary_pdf(renderer, party, options.paper)
    files = [Artifact(name, data)]
    if party and options.sheets:
        saved = characters_json(profile.character for profile in party)
        files.append(Artifact(str(PurePosixPath(name).with_suffix(".json")), saved.encode()))
    return files


def _refuse_what_cannot_be(options: PackOptions) -> None:
    if (options.count or 0) > MOST_SHEETS:
        message = f"{options.count:,} sheets is over the limit"
        raise refuse(options.at("count"), message, f"make {MOST_SHEETS:,} at most")
    if options.theme == "large" and options.layout != "full":
        raise refuse(
            options.at("layout"),
            "large type needs the whole page",
            "use the full layout, or another theme",
        )
    if options.fillable and options.format != "pdf":
        raise refuse(options.at("fillable"), "only a PDF can be filled in", "use the pdf format")
    if not options.sheets and not (options.summary and options.format == "pdf"):
        raise refuse(
            options.at("sheets"), "without sheets there is only a PDF summary", "ask for that"
        )
    for name in ("code", "roster", "summary"):
        if options.blank and getattr(options, name):
            raise refuse(
                options.at(name), "blank sheets have no characters", "leave one of the two out"
            )


def file_name(options: PackOptions) -> str:
    """Named for what is in it, so that a new pack does not replace last week's characters."""
    if options.code or options.roster:
        words = ["pack", options.code or Path(options.roster).stem.removeprefix("pack-")]
    else:
        words = (
            ["blank", options.rules]
            if options.blank
            else ["pack", options.rules, options.seed[:40]]
        )
    return slug(" ".join(words)) + suffix_for(options.format)


def for_players(options: PackOptions) -> PackOptions | None:
    return options.model_copy(update={"summary": False}) if options.sheets else None


PRODUCT = Product(PackOptions, make, file_name, for_players)
