"""What a roster gives is kept, and the rest is rolled."""

import base64
import io
import json
import shutil
from pathlib import Path

import pytest
from PIL import Image, ImageFile

from generator.core.problems import Location
from generator.game.characters.party_rolling import character_from_code
from tests.support.own_files import assert_begin, faults
from tests.support.pdfs import pages, squeezed, text_of

FULL = (
    "name,player,class,people,level,STR,INT,WIS,CON,DEX,CHA,hp,gear,spells,notes\n"
    'Ada,Sam,Magic User,Elven,3,-2,2,1,0,1,-1,11,"Sling, Gran’s spoon",sea legs,Owes the baron\n'
)


def picture(colour="red", size=(40, 20), kind="png", **saving):
    data = io.BytesIO()
    Image.new("RGB", size, colour).save(data, kind, **saving)
    return data.getvalue()


def test_everything_given_is_kept(roster):
    (ada,) = roster(FULL)
    assert (ada.name, ada.player, ada.notes) == ("Ada", "Sam", "Owes the baron")
    assert (ada.character_class, ada.people, ada.level, ada.hp) == ("magic-user", "elf", 3, 11)
    assert list(ada.attributes.values()) == [-2, 2, 1, 0, 1, -1]
    assert (ada.gear, ada.spells) == (("Sling", "Gran’s spoon"), ("Sea Legs",))
    assert (ada.code, ada.method) == ("", "")
    assert not {"chart row", "kit", "level 1 spell"} & {throw.purpose for throw in ada.dice}


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.yaml", "- Name: Ada\n  STR: +2\n  gear: Sword, Shield"),
        ("a.yaml", "characters:\n- {name: Ada, attributes: {Strength: 2}, gear: [Sword, Shield]}"),
        ("a.json", '{"name": "Ada", "str": 2, "class": "", "gear": ["Sword", "Shield"]}'),
    ],
)
def test_yaml_and_json_are_completed_as_a_spreadsheet_is(roster, name, text):
    assert roster(text, name) == roster("name,STR,gear\nAda,2,Sword; Shield\n")


def test_flags_are_the_defaults_for_empty_cells(roster):
    flags = {"rules": "unlucky13", "method": "classic", "level": 3, "class": "thief"}
    one, two = roster("name,class,level,people\nA,,,\nB,cleric,2,dwarf\n", people="elf", **flags)
    assert (one.character_class, one.level, one.people, one.method) == (
        "thief",
        3,
        "elf",
        "classic",
    )
    assert (two.character_class, two.level, two.people) == ("cleric", 2, "dwarf")
    assert one.rules == two.rules == "unlucky13"


def test_hit_points_follow_the_given_constitution(roster):
    assert [c.hp for c in roster("class,CON\nfighter,2\nfighter,-2\n")] == [12, 8]


@pytest.mark.parametrize("method", ["quick", "balanced", "point-buy", "chart", "chart-random"])
def test_partial_scores_are_completed_within_the_budget(roster, method):
    rows = [(a, b) for a in range(-2, 3) for b in range(-2, 3)]
    party = roster("STR,CHA\n" + "".join(f"{a},{b}\n" for a, b in rows), method=method)
    assert [(c.attributes["strength"], c.attributes["charisma"]) for c in party] == rows
    assert {sum(c.attributes.values()) for c in party} == {1}
    assert {score for c in party for score in c.attributes.values()} == {-2, -1, 0, 1, 2}


def test_the_class_suits_the_scores_and_spells(roster):
    party = roster("STR,INT,WIS,DEX,spells\n2,,,,\n,2,,,\n,,2,,\n,,,2,\n2,,,,\n,,,,Red Mist\n")
    classes = ["fighter", "magic-user", "cleric", "thief", "fighter", "cleric"]
    assert [character.character_class for character in party] == classes


def test_open_rows_fill_the_gaps_in_the_party(roster, game):
    party = roster("player,class\nA,\nB,\nC,\nD,thief\n")
    assert sorted(character.character_class for character in party) == sorted(game.classes)


def test_a_code_is_borne_only_if_it_makes_that_character(roster, game):
    pure, *others = roster("player,class,name,hp\nSam,thief,,\n,,Ada,\n,,,99\n")
    again = character_from_code(game, pure.code, Location("test"))
    assert again == pure.model_copy(update={"player": ""})
    assert [character.code for character in others] == ["", ""]
    assert roster(f"code,player\n{pure.code},Sam\n", seed="other") == [pure]


@pytest.mark.parametrize("names", ["ABCDEFGH", [""] * 8])
def test_no_two_in_a_roster_share_a_past(roster, game, names):
    party = roster("name,people\n" + "".join(f"{name},human\n" for name in names))
    sentences = [each for who in party for each in who.background.split(". ")]
    assert len(sentences) == len(set(sentences)) >= 48
    for who in party if not names[0] else ():
        assert character_from_code(game, who.code, Location("test")).background == who.background


def test_text_names_a_code_only_if_there_is_one(plumton, write):
    shown = plumton("roll", "--roster", write("a.csv", "name,class\nAda,thief\n,thief")).stdout
    assert shown.count("(Lucky 7)") == shown.count("(Lucky 7, code 0") == 1


def test_a_saved_file_comes_back_exactly_and_needs_no_seed(plumton, write):
    saved = plumton("roll", "--count", 6, "--level", 4, "--rules", "crowfield", "--format", "json")
    again = plumton("roll", "--roster", write("a.json", saved.stdout), "--format", "json")
    assert (again.stdout, again.stderr) == (saved.stdout, "")


def test_an_edited_character_loses_its_code(plumton, roster):
    saved = json.loads(plumton("roll", "--count", 2, "--format", "json").stdout)
    saved["characters"][0]["hp"] += 1
    saved["characters"][1] |= {"player": "Sam", "xp": 3}
    party = roster(json.dumps(saved), "a.json")
    assert [character.code for character in party] == ["", saved["characters"][1]["code"]]


def test_the_seed_is_told_when_something_is_rolled(plumton, write):
    first = plumton("roll", "--roster", write("a.csv", "player\nSam\nJo\n"))
    again = plumton("roll", "--roster", "a.csv", "--seed", first.stderr.removeprefix("Seed: ")[:-1])
    assert (again.stdout, again.stderr) == (first.stdout, "")


def test_cards_match_the_sheets_or_say_that_they_may_not(plumton, write):
    plumton("pack", "--roster", write("a.csv", "player\nSam\nJo\n"), "--seed", 4, "--out", "a.md")
    names = [each["name"] for each in json.loads(Path("a.json").read_text("utf-8"))["characters"]]
    cards = ("cards", "party", "--out", "c.md", "--roster")
    for same_party in (["a.json"], ["a.csv", "--seed", 4]):
        plumton(*cards, *same_party)
        assert [name in Path("c.md").read_text("utf-8") for name in names] == [True, True]
    assert "may not match your sheets" in plumton(*cards, "a.csv", warns=True).stderr


def test_a_count_in_the_settings_gives_way_to_a_roster(plumton, content, write):
    content.write("settings.yaml", "defaults: {roll: {count: 5}}")
    result = plumton("roll", "--roster", write("a.csv", FULL), "--format", "json")
    assert len(json.loads(result.stdout)["characters"]) == 1
    refused = plumton("roll", "--roster", "a.csv", "--count", 2, fails=True)
    assert "--count: the roster already settles this" in refused.stderr


@pytest.mark.parametrize(
    ("cell", "gear"),
    [
        ("sword, SHIELD,", ["Sword", "Shield"]),
        ("Rope (50 feet, tarred), 1,000 nails", ["Rope (50 feet, tarred)", "1,000 nails"]),
        ("Sword, rusty; Dagger", ["Sword, rusty", "Dagger"]),
        ("- Sword, Dagger, a cat\n- Chalk", ["Sword", "Dagger", "a cat", "Chalk"]),
        ("Lantern and oil, Sword and Shield", ["Lantern and oil", "Sword", "Shield"]),
        ("Bread and butter, and Chalk", ["Bread and butter", "Chalk"]),
        ("None", []),
    ],
)
def test_gear_is_split_sensibly(roster, cell, gear):
    assert list(roster(f'name,gear\nAda,"{cell}"\n')[0].gear) == gear


def test_all_faults_come_in_one_run(roster):
    text = "name,class,STR,hp,spells,level\nA,figther,3,x,,\nB,,14,,Magic Misile,\nC,thief,,,,6\n"
    assert_begin(
        faults(roster, text),
        "2:3: there is no class called “figther”; did you mean “fighter”?",
        "2:11: strength +3 is out of range; use a score from −2 to +2",
        "2:13: “x” is not a whole number",
        "3:4: strength +14 is out of range; use a score from −2 to +2, since the modifier is",
        "3:8: there is no spell called “Magic Misile”; did you mean “Magic Missile”?",
        "4:12: there is no level 6; use 1 to 5",
    )


@pytest.mark.parametrize(
    ("text", "flags", "warning"),
    [
        ("STR,INT,WIS,CON,DEX,CHA\n1,1,0,0,0,0", {}, "2: warning: these scores add up to +2, over"),
        ("STR,INT,WIS,CON\n2,2,2,1", {}, "2: warning: these scores add up to at least +3"),
        ("name,Levle\nA,2\nB,3", {}, "1: warning: the column “Levle” is not known, so it is not"),
        ("name,STR\nA,1", {"rules": "lucky7-trio"}, "has no attribute “STR”"),
    ],
)
def test_warnings(roster, capsys, text, flags, warning):
    roster(text, **flags)
    (line,) = capsys.readouterr().err.splitlines()
    assert warning in line


def test_rolled_scores_have_no_budget(roster, capsys):
    (ada,) = roster("STR,INT,WIS,CON,DEX,CHA\n3,3,3,3,3,3", rules="unlucky13")
    assert (sum(ada.attributes.values()), capsys.readouterr().err) == (18, "")


@pytest.mark.parametrize(
    ("name", "fault"),
    [
        ("adda.png", "the picture “adda.png” is missing; did you mean “ada.png”?"),
        ("cut.png", "“cut.png” is damaged"),
        ("words.svg", "“words.svg” is damaged"),
        ("../secret.png", "“../secret.png” is neither beside the roster nor in content/"),
        ("link.png", "“link.png” is neither beside"),
        ("https://example.org/a.png", "“https://example.org/a.png” is an address"),
    ],
)
def test_a_bad_portrait_is_named_with_its_line(roster, write, tmp_path, monkeypatch, name, fault):
    monkeypatch.setattr(ImageFile, "LOAD_TRUNCATED_IMAGES", True)  # As WeasyPrint leaves it.
    write("party/ada.png", picture())
    write("party/cut.png", picture(size=(400, 400))[:200])
    write("party/words.svg", "Ada")
    (tmp_path / "party/link.png").symlink_to(tmp_path / write("secret.png", picture()))
    (found,) = faults(roster, f"name,portrait\nAda,{name}\n", "party/a.csv")
    assert found.startswith("2:5: ")
    assert fault in found


def test_a_photograph_is_turned_upright_and_made_small(roster, write):
    exif = Image.Exif()
    exif[0x0112] = 6
    write("art/ada.jpg", picture(size=(2000, 1000), kind="jpeg", exif=exif))
    (ada,) = roster("name,portrait\nAda,art\\ada.jpg\n")
    data = base64.b64decode(ada.portrait_copy.url.partition(",")[2])
    assert Image.open(io.BytesIO(data)).size == (240, 480)


def test_a_portrait_may_be_in_the_project(plumton, content, write):
    content.write("art/ada.png", picture())
    write("elsewhere/a.csv", "name,portrait\nAda,art/ada.png\n")
    saved = plumton("roll", "--roster", "elsewhere/a.csv", "--format", "json").stdout
    assert json.loads(saved)["characters"][0]["portrait"] == "art/ada.png"


def test_the_saved_file_prints_the_same_sheet_without_the_picture(plumton, write, tmp_path):
    write("party/ada.png", picture())
    write("party/a.csv", FULL.replace("notes", "notes,portrait").replace("baron", "baron,ada.png"))
    plumton("pack", "--roster", "party/a.csv", "--out", "first.pdf")
    shutil.rmtree(tmp_path / "party")
    plumton("pack", "--roster", "first.json", "--out", "second.pdf")
    assert (tmp_path / "first.pdf").read_bytes() == (tmp_path / "second.pdf").read_bytes()
    sheet = pages("second.pdf")[0]
    assert [image["srcsize"] for image in sheet.images] == [(40, 20)]
    for words in ("Gran’s spoon", "Sea Legs", "Owes the baron"):
        assert squeezed(words) in text_of(sheet)
