"""A comparison as text, Markdown, JSON or a block."""

from typing import Any

from generator.core.located import Items, Scalar
from generator.core.validation import validate
from generator.game.comparing.charts import Chart
from generator.game.comparing.comparison import Comparison, compare
from generator.game.comparing.options import CompareOptions
from generator.game.fights.simulation import MEASURES
from generator.products.fight import (
    add_block_defaults,
    format_json,
    list_figures,
    refuse_unfit_for_block,
)
from generator.render.bars import bar
from generator.render.blocks import BlockContext, parse_block_options
from generator.render.renderer import Renderer

RUNS_IN_A_BLOCK = 200


def format_comparison(renderer: Renderer, comparison: Comparison) -> str:
    if comparison.options.format == "json":
        return format_json(_describe_comparison(renderer, comparison))
    suffix = "md" if comparison.options.format == "markdown" else "txt"
    return renderer.render(f"lab/compare.{suffix}.j2", c=comparison, bar=bar)


def provide_comparison(context: BlockContext, words: str) -> Comparison:
    blocks, project, location = context.blocks, context.project, context.location
    names, given = parse_block_options(words, location)
    given["rulesets"] = Items((Scalar.at(name, location) for name in names.split()), location)
    usual = {"rules": blocks.ruleset.id, "runs": str(RUNS_IN_A_BLOCK)}
    usual |= {"paper": project.settings.paper, "theme": project.settings.theme}
    options = validate(CompareOptions, add_block_defaults(given, usual, project, location))
    refuse_unfit_for_block(options, location)
    return compare(project, blocks.game, blocks.monsters, options)


def _describe_comparison(renderer: Renderer, comparison: Comparison) -> dict[str, Any]:
    """Give a comparison as data for JSON.

    Each list of figures has one for each ruleset, in order.
    """

    def figures(chart: Chart) -> dict[str, Any]:
        rows = ([each and round(float(each.value), 6) for each in row] for row in chart.rows)
        by_label = dict(zip(chart.labels, rows, strict=True))
        return {"kind": chart.kind, "about": chart.about, "figures": by_label}

    wants = comparison.options.wants
    said = renderer.render("lab/summary.txt.j2", c=comparison).splitlines()
    facts = {
        "rulesets": comparison.names,
        "summary": list(filter(None, said)),
        "rules": [
            {
                "title": rule.title,
                "in": [comparison.names[column] for column in variant.columns],
                "words": [run._asdict() for run in variant.runs],
            }
            for rule in comparison.rules
            for variant in rule.variants
        ],
        **{
            part: list(map(figures, charts))
            for part, charts in comparison.parts.items()
            if wants(part)
        },
    }
    fights = comparison.fights
    if not (fights and wants("fights")):
        return facts
    played = [
        {
            "party": party,
            "foes": str(band),
            "results": list(map(list_figures, row)),
            "changes": [
                {name: each.change_from(row[0], name)._asdict() for name in MEASURES}
                for each in row
            ],
        }
        for party, by_band in fights.results.items()
        for band, row in zip(fights.bands, by_band, strict=True)
    ]
    return facts | {"fights": played, "not_counted": fights.uncounted}
