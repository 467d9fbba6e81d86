"""The site's several games: each one's pages, and how they differ."""

import re
from collections.abc import Callable, Mapping, Sequence
from typing import Any

from generator.game.game import Game
from generator.game.rules.check import check_odds
from generator.game.rules.ruleset import Ruleset
from generator.site.publisher import Publisher, WebPage

COMPARED = "rules/games/index.html"

_ANCHOR = re.compile(r' id="([^"]+)"')


def usual_first(game: Game, usual: Ruleset) -> list[Ruleset]:
    return sorted(game.rulesets.values(), key=lambda each: each is not usual)


def publish_comparison(publisher: Publisher, rulesets: Sequence[Ruleset]) -> None:
    page = WebPage(COMPARED, "How the games differ", "rules", "The games side by side.")
    publisher.add_page(
        page,
        "games",
        rulesets=rulesets,
        check_odds=check_odds,
        differences=_differences(rulesets),
    )
    topics = " ".join(["compare differences rulesets", *(each.name for each in rulesets)])
    publisher.search.add(
        page.title,
        "Guide",
        page.address,
        page.description,
        topics=topics,
    )


def _differences(rulesets: Sequence[Ruleset]) -> dict[str, list[tuple[str, list[Ruleset]]]]:
    """For each rule that is not the same everywhere: its wordings, and the games that have each."""
    differences = {}
    for key in dict.fromkeys(key for ruleset in rulesets for key in ruleset.rules):
        having = [ruleset for ruleset in rulesets if key in ruleset.rules]
        wordings = by_wording(having, lambda each: each.explain(each.rules[key]))  # noqa: B023
        if len(wordings) > 1 or len(having) < len(rulesets):
            differences[key] = wordings
    return differences


def by_wording(
    rulesets: Sequence[Ruleset], wording: Callable[[Ruleset], str]
) -> list[tuple[str, list[Ruleset]]]:
    groups: dict[str, list[Ruleset]] = {}
    for ruleset in rulesets:
        groups.setdefault(wording(ruleset), []).append(ruleset)
    return list(groups.items())


def game_data(publisher: Publisher, rulesets: Sequence[Ruleset]) -> Mapping[str, Any]:
    """For the script that keeps links to the reader's game. Call it once the pages are made."""
    folders: dict[str, dict[str, str]] = {}
    for page in publisher.pages:
        if page.game and not page.same_as:
            folders.setdefault(page.address.rpartition("/")[0], {})[page.game] = page.address
    counterparts = {}
    for folder, pages in folders.items():
        anchors = {game: set(_ANCHOR.findall(publisher.html[each])) for game, each in pages.items()}
        usual = next(iter(pages))
        counterparts[pages[usual]] = counterparts[f"{folder}/index.html"] = {
            game: {"page": address, "lacks": sorted(anchors[usual] - anchors[game])}
            for game, address in pages.items()
        }
    return {"names": [(each.id, each.name) for each in rulesets], "counterparts": counterparts}
