"""The folder for Roll20. Macros are read as its Dice Reference describes them."""

import io
import random
import re
from itertools import product
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

from generator.core.artifacts import Artifact
from generator.core.dice.expression import parse_dice
from generator.core.problems import Location, ProblemError
from generator.game.characters.profile import Profile
from generator.game.loading import load_monsters
from generator.products.night.planning import Foe
from generator.products.tabletop import pictures
from generator.products.tabletop.macros import (
    add_inline_rolls,
    check_roll,
    escape_text,
    format_dice,
    make_foe_macros,
    make_hero_macros,
)
from generator.render.renderer import Renderer

MACRO = re.compile(r"(/w gm )?&\{template:default\}( \{\{[^=]+=.+? \}\})+")
ROLL = re.compile(r"(\d+)d(\d+)(?:k([hl])(\d+))?cs(>?)(\d+)cf(<?)(\d+)")


def throws(roll):
    """The total and the colour of every throw."""
    count, sides, end, keep, above, critical, below, fumble = ROLL.match(roll).groups()
    bonus = int(roll[ROLL.match(roll).end() :] or 0)
    for dice in product(range(1, int(sides) + 1), repeat=int(count)):
        kept = sorted(dice, reverse=end == "h")[: int(keep or count)]
        green = any(die >= int(critical) if above else die == int(critical) for die in kept)
        red = any(die <= int(fumble) if below else die == int(fumble) for die in kept)
        yield sum(kept) + bonus, "green" * green + "red" * red


def answered(inline, label):
    options, rest = re.fullmatch(r"\[\[\?\{Difficulty\|(.*)\}(.*)\]\]", inline).groups()
    return dict(each.split(",") for each in options.split("|"))[label] + rest


@pytest.mark.parametrize("score", range(-7, 8))
def test_a_checks_colour_is_its_outcome(game, score):
    inline = check_roll(game.rulesets["lucky7"].check, score)
    for label in ("Normal", "Easy", "Hard"):
        for total, colour in throws(answered(inline, label)):
            assert colour == ("green" if total >= 7 else "red" if total <= 5 else "")


@pytest.mark.parametrize(("label", "wins"), [("Normal", 72), ("Easy", 108), ("Hard", 36)])
def test_easy_and_hard_keep_the_right_die(game, label, wins):
    totals = [t for t, _ in throws(answered(check_roll(game.rulesets["lucky7"].check, 0), label))]
    assert sum(total >= 7 for total in totals) / len(totals) == wins / 144


def test_a_sum_of_dice_is_never_coloured_by_one_of_them(game):
    inline = check_roll(game.rulesets["unlucky13"].check, 1)
    assert set(throws(answered(inline, "Easy"))) == {(total, "") for total in range(3, 26)}


@pytest.mark.parametrize(
    ("ours", "theirs"),
    [
        ("2d6-1", "2d6-1"),
        ("4d6 drop lowest", "4d6kh3"),
        ("3d6 x 10", "3d6*10"),
        ("d66", "(1d6*1+1d6*10)"),
        ("3", "3"),
        ("7-1d4", "0-1d4+7"),
    ],
)
def test_dice_are_written_as_roll20_reads_them(ours, theirs):
    assert format_dice(parse_dice(ours)).replace("cs0cf0", "") == theirs


def test_a_spells_dice_are_rolled_beside_its_words():
    said = add_inline_rolls("Deals 2d4+1, at 30 feet, [[9d9]].")
    assert said == "Deals 2d4+1 ([[2d4cs0cf0+1]]), at 30 feet, ［［9d9］］."


@given(st.lists(st.sampled_from([*"[]{}|@%?#&;*`=<\n a", "&#125;", "&lbrace;"])).map("".join))
def test_no_name_can_act_in_the_chat(name):
    assert not re.search(r"[\[\]{}|#*`=<\n]|&\w+;", escape_text(name))


@pytest.mark.parametrize("rules", ["lucky7", "lucky7-trio", "unlucky13"])
def test_a_hero_has_a_macro_for_each_score_weapon_and_spell(game, bundled, roster, rules):
    (ada,) = roster("name,class,level\nAda }} [[1d20]],magic-user,3\n", rules=rules)
    hero = Profile(game, ada)
    text = make_hero_macros(Renderer(bundled, "colour"), hero)
    macros = dict(each.strip().split("\n") for each in text.split("\n\n")[1:])
    assert len(macros) == len(ada.attributes) + 1 + len(hero.attacks) + len(ada.spells)
    outcomes = (14, 13, 12) if rules == "unlucky13" else (7, 6, 5)
    shown = "{{Success=%d or more }} {{Bad Thing=%d }} {{Failure=%d or less }}" % outcomes  # noqa: UP031
    for name, macro in macros.items():
        assert re.fullmatch(r"Ada(-\w+)+", name) and MACRO.fullmatch(macro) and shown in macro
        assert macro.count("{{") == macro.count("}}") and "[[1d20]]" not in macro
    for macro, score in zip(macros.values(), ada.attributes.values(), strict=False):
        assert f"}}{score:+}]]" in macro


@pytest.mark.parametrize(
    ("rules", "expected"),
    [
        ("lucky7", ["HP 8, armour 1", "[[1d8cs0cf0]]", "[[1d12cs0cf0+1]]", "On 5 or less"]),
        ("unlucky13", ["[[2d12cs0cf0+1]]", "On 12 or less"]),
        ("lucky7-trio", ["lives", "{{Value="]),
    ],
)
def test_a_foe_has_its_numbers_and_its_morale_is_whispered(game, bundled, rules, expected):
    orcs = Foe(load_monsters(bundled, game)["orc-warrior"], 3)
    text = make_foe_macros(Renderer(bundled, "colour"), game.rulesets[rules], [orcs])
    assert [each for each in expected if each not in text] == []
    attack, morale = (line for line in text.splitlines() if "{{" in line)
    assert MACRO.fullmatch(attack) and MACRO.fullmatch(morale) and morale.startswith("/w gm ")


def test_an_adventures_folder(small, plumton, write):
    Image.new("RGB", (200, 100), "red").save("gm.png")
    Image.new("RGB", (200, 100), "white").save("bare.png")
    write("note.md", "---\nstyle: letter\n---\n\nDo not light it.\n")
    top = "title: Kiln\nmap: gm.png\nplayers_map: bare.png\nsquares: 10 x 5"
    write("kiln.md", f"---\n{top}\n---\n\n:: foes 3 bog hound\n\n:: handout note\n")
    write("p.csv", "name\nCol\nCol\n")
    plumton("tabletop", "--adventure", "kiln.md", "--roster", "p.csv", "--seed", 1, "--out", "t")

    files = {path.relative_to("t").as_posix() for path in Path("t").glob("*/*")}
    assert files == {
        "maps/gm-10x5.png", "maps/players-10x5.png", "handouts/1-note.png",
        "tokens/foe-bog-hound.png", "tokens/hero-col_1.png", "tokens/hero-col_2.png",
        "sheets/col_1.png", "sheets/col_2.png", "macros/col_1.txt", "macros/col_2.txt",
        "gm/adventure.pdf", "gm/foes-macros.txt",
    }  # fmt: skip
    for whose, colour in (("gm", (255, 0, 0)), ("players", (255, 255, 255))):
        with Image.open(f"t/maps/{whose}-10x5.png") as picture:
            assert (picture.size, picture.getpixel((385, 175))) == ((700, 350), colour)
    for path in Path("t/tokens").iterdir():
        with Image.open(path) as token:
            assert token.size == (280, 280)
            spots = [(0, 0), (279, 0), (30, 249), (279, 279), (140, 140), (140, 8)]
            assert [token.getpixel(at)[3] for at in spots] == [0, 0, 0, 0, 255, 255]
    with Image.open("t/handouts/1-note.png") as letter:
        assert letter.height < letter.width
    foes = Path("t/gm/foes-macros.txt").read_text("utf-8")
    assert "HP 4" in foes and "[[1d4cs0cf0]]" in foes
    assert "have not been run there" in Path("t/read-me.txt").read_text("utf-8")


def test_a_picture_is_brought_within_what_may_be_uploaded(monkeypatch):
    noise = Image.frombytes("RGB", (200, 200), random.Random(1).randbytes(120_000))
    noise.save(file := io.BytesIO(), "PNG")
    photo, where = Artifact("maps/a.png", file.getvalue()), Location("test")
    for limit, path in ((200_000, "maps/a.png"), (60_000, "maps/a.png"), (20_000, "maps/a.jpg")):
        monkeypatch.setattr(pictures, "MOST_IN_A_FILE", limit)
        made = pictures.shrink_for_upload(photo, where)
        assert made.path == path and len(made.data) <= limit
        assert Image.open(io.BytesIO(made.data)).size == (200, 200)
    monkeypatch.setattr(pictures, "MOST_IN_A_FILE", 100)
    with pytest.raises(ProblemError, match="cannot be brought under"):
        pictures.shrink_for_upload(photo, where)
