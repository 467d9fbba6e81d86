"""`alliances`: a calendar of who is at war and who is allied."""

from generator.artifacts import Artifact, suffix_for
from generator.build.products import Product
from generator.loading.alliances import load_politics
from generator.loading.project import Project
from generator.markdown.alliances import calendar_markdown
from generator.model.alliances import MOST_MONTHS, AlliancesOptions
from generator.model.notation import slug
from generator.rendering.renderer import Renderer
from generator.rolling.alliances import roll_calendar


def make(project: Project, options: AlliancesOptions, name: str) -> list[Artifact]:
    politics = load_politics(project)
    count = options.months or min(len(politics.months), MOST_MONTHS)
    months = roll_calendar(politics, options.seed, count)
    renderer = Renderer(project, options.theme)
    if options.format == "markdown":
        return calendar_markdown(renderer, politics, months, options.seed, name)
    from generator.printing.alliances import calendar_pdf  # Markdown needs no Pango.

    return [Artifact(name, calendar_pdf(renderer, politics, months, options.seed, options.paper))]


def file_name(options: AlliancesOptions) -> str:
    return slug(f"alliances {options.seed[:40]}") + suffix_for(options.format)


# It has no players' edition: it is the campaign's future.
PRODUCT = Product(AlliancesOptions, make, file_name)
