"""The gazetteer, the places and their map."""

from itertools import combinations
from xml.etree import ElementTree

import pytest

from generator.core.problems import ProblemError
from generator.game.loading import load_atlas
from generator.game.lore import load_lore
from generator.maps.coast.map import CoastMap, draw_coast
from generator.maps.coast.shapes import encloses
from generator.render.renderer import Renderer


def test_a_broken_link_is_reported_at_its_line(content):
    line = content.replace("setting/orcs.md", "[Humans](humans.md)", "\n[Humans](humns.md)")
    with pytest.raises(ProblemError) as caught:
        load_lore(content.project)
    (problem,) = caught.value.problems
    assert str(problem).endswith(
        f"orcs.md:{line + 1}: this links to “humns.md”, and there is no such file;"
        " did you mean “humans.md”?"
    )


def test_a_track_must_lead_to_a_place(content):
    line = content.replace("places.yaml", "[Last Furrow, Nether", "[Last Farrow, Nether")
    with pytest.raises(ProblemError, match=f"places.yaml:{line}: there is no place called “Last F"):
        load_atlas(content.project)


@pytest.mark.parametrize(
    ("theme", "size"), [("colour", (518, 536)), ("colour", (328, 396)), ("large", (328, 372))]
)
def test_every_place_is_on_land_and_named_clear_of_the_rest(bundled, theme, size):
    drawn = CoastMap(Renderer(bundled, theme), load_atlas(bundled), players=False, size=size)
    assert {place.name for place in drawn.places} <= {" ".join(x.lines) for x in drawn.labels}
    assert all(encloses(drawn.land, sign.centre) for sign in drawn.signs.values())
    patches = [*(label.patch for label in drawn.labels), *drawn.signs.values()]
    for one, other in combinations(patches, 2):
        apart = one.centre - other.centre
        beside = abs(apart.real) >= (one.width + other.width) / 2 - 0.1
        assert beside or abs(apart.imag) >= (one.height + other.height) / 2 - 0.1


def test_the_map_is_true_to_its_scale_bar(bundled):
    drawn = CoastMap(Renderer(bundled), load_atlas(bundled), players=True)
    miles, length = drawn.scale
    way = (drawn.signs["west-eave"].centre - drawn.signs["plumton"].centre) * miles / length
    assert way == pytest.approx(-32 - 20j)  # West, and up the page.


def test_the_players_map_gives_no_hint_of_a_hidden_place(content):
    before = draw_coast(Renderer(content.project), players=True)
    content.replace("places.yaml", "x: -50, y: -30", "x: -90, y: 10")
    content.replace("places.yaml", "Hot Wallow]", "Hot Wallow, Second Carrow]")
    assert draw_coast(Renderer(content.project), players=True) == before


def test_one_place_is_enough_for_a_map(content):
    place = "{name: Fish & Ship, x: 3, y: 3, zone: law, kind: inn, terrain: coast, about: Damp.}"
    content.write("places.yaml", f"places: [{place}]")
    svg = ElementTree.fromstring(draw_coast(Renderer(content.project)))
    assert "Fish & Ship" in "".join(svg.itertext())
