"""The GM's page for one game."""

from itertools import combinations

import pytest

from generator.products.game_night.pdf import list_xp_awards
from tests.support.pdfs import PAPERS, assert_prints_well, pages, size, squeezed, text_of


def assert_no_words_touch(page):
    for one, other in combinations(page.extract_words(extra_attrs=["size"]), 2):
        across = min(one["x1"], other["x1"]) - max(one["x0"], other["x0"])
        down = min(one["bottom"], other["bottom"]) - max(one["top"], other["top"])
        assert across < 1 or down < 4, (one["text"], other["text"])


def test_the_party_as_it_stands(plumton, write):
    head = "name,class,STR,INT,WIS,CON,DEX,CHA,hp,xp,conditions,gear,left"
    rows = [
        "Ada,fighter,2,0,0,1,0,-2,7/11,4,poisoned,Sword +1; Mail; Shield; 8 torches,",
        "Bo,thief,0,0,0,0,1,0,8,0,,Torches (6),Drowned",
    ]
    write("a.csv", "\n".join((head, *rows)))
    plumton("game-night", "--roster", "a.csv", "--invent", "nothing", "--out", "a.pdf")
    (page,) = pages("a.pdf")
    text = text_of(page)
    for words in (
        "Ada Fighter 1 +2 5+ 0 7+ 0 7+ +1 6+ 0 7+ −2 9+",
        "poisoned · Dodge: 7+ · Sword +1: 4+, 1d8+4 3 11 4 of 6",
        "Torches carried: 8",
        "1 XP for a dangerous fight",
        "1 XP for valuable treasure brought home",
        "1 XP for a new place explored",
    ):
        assert squeezed(words) in text, words
    assert "Thief" not in text
    assert_prints_well(page)


@pytest.mark.parametrize(("theme", "paper", "seats"), [("ink", "a4", 9), ("large", "letter", 6)])
def test_the_fullest_table_fits_one_page(plumton, write, theme, paper, seats):
    name, gear = (
        "Wilhelmina Mountjoy-Featherstonehaugh of the Marsh",
        "Sword +1; " * 2 + "Bow; Axe; Mace",
    )
    row = f"{name},{name},5,{'very ' * 20}ill,120/999,{gear}\n"
    write("a.csv", "name,player,level,conditions,hp,gear\n" + row * seats)
    flags = ("--theme", theme, "--paper", paper, "--rules", "unlucky13", "--seed", 1)
    plumton("game-night", "--roster", "a.csv", *flags, "--out", "a.pdf")
    (page,) = pages("a.pdf")
    assert (size(page), text_of(page).count("999")) == (PAPERS[paper], seats)
    assert_prints_well(page, 12 if theme == "large" else 8)
    assert_no_words_touch(page)


def test_blank_in_a_game_with_no_rule_for_xp(small, plumton):
    plumton("game-night", "--out", "a.pdf")
    (page,) = pages("a.pdf")
    assert "XPeach" in text_of(page) and "XPfor" not in text_of(page)


def test_the_xp_boxes_follow_the_rule(game):
    ruleset = game.rulesets["lucky7"]
    text = "Earn 2 XP for a foe spared, fed or freed, and 1 for a song. No more."
    rule = ruleset.rules["xp"].model_copy(update={"text": text})
    changed = ruleset.model_copy(update={"rules": {"xp": rule}})
    assert list_xp_awards(changed) == [("2", "a foe spared, fed or freed"), ("1", "a song")]
