"""Comparisons, against figures worked out by hand."""

import json
import re
from pathlib import Path

import pypdfium2
import pytest
from bs4 import BeautifulSoup

from generator.game.comparing.fights import PartyShift
from generator.game.comparing.text_diff import diff_words
from generator.game.fights.simulation import Estimate

FLAT = ("--set", "fighting.weapon_damage=1d6")


def figures(facts, part, kind, about=""):
    charts = (each for each in facts[part] if each["kind"] == kind)
    return next(each["figures"] for each in charts if each["about"].startswith(about))


def test_exact_figures(plumton):
    parts = "rules,checks,scores,casting"
    words = ("lucky7", "unlucky13", "lucky7-trio", "--only", parts, "--format", "json")
    facts = json.loads(plumton("compare", *words).stdout)

    def near(*values):
        return pytest.approx(list(values), abs=1e-6)

    assert figures(facts, "checks", "success")["+2"] == near(8 / 12, 89 / 144, 8 / 12)
    assert figures(facts, "checks", "success")["+3"] == near(None, 99 / 144, None)
    assert figures(facts, "scores", "methods")["Munchkin"] == [None, 0.75, None]
    assert figures(facts, "casting", "casting")["+1"][0] == 0.75
    assert figures(facts, "casting", "knockout")["4"] == [0.5, 0.5, 0]
    check = next(each for each in facts["rules"] if each["title"] == "Checks")
    assert [run["words"] for run in check["words"] if run["mark"] == "new"] == ["2d12", "14", "12"]


def test_hits_to_fell(small, plumton):
    """For 4 hit points, a d8 needs (9/8)^3 hits. With a life, the foe saves on 6 or more of 8."""
    words = ("compare", "--only", "weapons", "--format", "json", "--set")
    facts = json.loads(plumton(*words, "fighting.weapon_damage=2").stdout)
    assert figures(facts, "weapons", "hits")["Pike"] == pytest.approx([(9 / 8) ** 3, 2])
    assert figures(facts, "weapons", "hits", "Oilskin")["Pike"][1] == 4
    facts = json.loads(plumton(*words, "health.kind=lives").stdout)
    assert figures(facts, "weapons", "hits")["Pike"][1] == pytest.approx(8 / 5)


def test_an_adapted_rule_keeps_its_own_mark(plumton):
    text = plumton("compare", "lucky7", "unlucky13", "--only", "rules").stdout
    assert "\nCasting‡:" in text and "\nMorale†:" in text and "\nChecks:" in text


def test_a_mark_belongs_to_the_words_that_are_shown(plumton):
    assert "\nDying:" in plumton("compare", "lucky7", "lucky7-trio", "--only", "rules").stdout
    assert "\nChecks‡:" in plumton("compare", "--set", "check.success=8", "--only", "rules").stdout


def test_no_treasure_is_named(plumton, game):
    text = plumton("compare", "lucky7", "lucky7-trio", "--only", "weapons").stdout.lower()
    treasure = [each.name.lower() for each in game.equipment.items.values() if each.magic]
    assert "sword" in text and not [name for name in treasure if name in text]


def test_a_party_moves_most_only_by_more_than_the_margins():
    first, near, far = (PartyShift("", 0, 0, Estimate(mean, 0.03)) for mean in (-0.5, -0.46, -0.45))
    assert first.exceeds([far]) and not first.exceeds([near, far])  # Together, ±0.042.


def test_changed_words_are_marked():
    assert diff_words("Roll 1d6 and add it.", "Roll 1d8 and add it twice.") == [
        ("same", "Roll"),
        ("cut", "1d6"),
        ("new", "1d8"),
        ("same", "and add"),
        ("cut", "it."),
        ("new", "it twice."),
    ]


def test_the_same_dice_make_no_difference_out_of_nothing(small, plumton):
    Path("content/rulesets/twin.yaml").write_text("name: Twin\nextends: marsh\n", "utf-8")
    quick = ("--parties", "warden", "--fight", "9 bog hounds", "--runs", 10)
    facts = json.loads(plumton("compare", "marsh", "twin", *quick, "--format", "json").stdout)
    first, second = facts["fights"][0]["results"]
    assert first == second and first["health_lost"] > 0
    assert "The fights show no difference" in facts["summary"][0]


def test_a_difference_within_its_margin_is_not_claimed(small, plumton):
    quick = ("--parties", "warden", "--fight", "6 bog hounds", "--runs", 20, "--only")
    words = ("compare", *quick, "summary,fights", "--format", "json", "--set")
    slight = json.loads(plumton(*words, "fighting.weapon_damage=1d6").stdout)
    change = slight["fights"][0]["changes"][1]["health_lost"]
    assert 0 < abs(change["mean"]) < change["margin"]
    assert "no difference" in slight["summary"][0]
    great = json.loads(plumton(*words, "check={success: 9, consequence: 8}").stdout)
    before, after = (f"{each['win']:.0%}" for each in great["fights"][0]["results"])
    claim = f"Warden parties win less often: they win {after} of their fights, where they won"
    assert f"{claim} {before}." in great["summary"][0]


def test_the_question_of_weapons_takes_one_page(plumton):
    words = ("compare", *FLAT, "--runs", 2, "--format", "pdf")
    (page,) = pypdfium2.PdfDocument(*plumton(*words).stdout.split())
    text = " ".join(page.get_textpage().get_text_range().split())
    assert text.startswith("Weapon damage: by weapon, or 1d6?")
    assert re.search(r"fells an unarmoured foe in \d\.\d hits", text)
    assert "Nothing changes in checks, scores or casting." in text
    assert text.count("Chance to beat") == 3
    assert "A trial" in text


def test_blocks_carry_their_charts_as_tables(plumton):
    """A row has its label and figures as text, and its bars differ without colour."""
    html = plumton("snippet", "compare", "check.success=8", "only=checks").stdout
    table = BeautifulSoup(html, "html.parser").table
    assert [th.text for th in table("th")] == ["Score", "As it is", "Trial: 8", "Graph"]
    row = next(tr for tr in table("tr") if tr.td and tr.td.text == "0")
    assert [td.text for td in row("td")] == ["0", "50.0%", "41.7%", ""]
    solid, hollow = (span["style"] for span in row("span"))
    assert "width:50.0%" in solid and "width:41.7%" in hollow
    assert ["border" in span["style"] for span in (*table.thead("span"), *row("span"))] == [
        0,
        1,
    ] * 2


def test_a_fight_is_a_block(small, plumton):
    assert "Heroes win" in plumton("snippet", "fight", "2 bog hounds", "runs=4").stdout


@pytest.mark.parametrize(
    ("words", "said"),
    [
        ([], "cannot be compared with itself"),
        (["lucky7", "lucky8"], "did you mean “lucky7”?"),
        (["lucky7", "crowfield", "unlucky13", "lucky7-trio", *FLAT], "use 4, counting a trial"),
    ],
)
def test_what_cannot_be_compared(plumton, words, said):
    assert said in plumton("compare", *words, fails=True).stderr


def test_dice_side_by_side(plumton):
    text = plumton("odds", "1d6", "1d8", "2d4").stdout
    assert re.search(r"mean +3.50 +4.50 +5.00", text)
    assert "1d6 against 1d8: higher 31.3%, level 12.5%, lower 56.3%" in text  # 15, 6 and 27 in 48.
    assert plumton("odds", "1d6", "+", "1d8").stdout.startswith("1d6+1d8: mean 8.00")


def test_a_summary_alone_has_the_figures_of_every_part(plumton):
    """On a d12, a score of −2 needs 9 or more, and then 10."""
    few = ("--runs", 20, "--parties", "mixed")
    text = plumton("compare", "--set", "check.success=8", "--only", "summary", *few).stdout
    block = plumton("snippet", "compare check.success=8 only=summary runs=20 parties=mixed").stdout
    for said in (" ".join(text.split()), block):
        assert "succeeds 25.0% of the time, against 33.3%" in said
        assert "simulated fights" in said and "Chance to beat" not in said


def test_a_part_asked_for_is_shown_though_nothing_in_it_differs(plumton):
    text = plumton("compare", "--set", "fighting.weapon_damage=1d6", "--only", "checks").stdout
    assert text.count("66.7%") == 2
