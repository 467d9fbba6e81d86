"""`plumton check` finds every problem in one run."""

from pathlib import Path

import pytest

from tests.support.own_files import assert_begin


@pytest.fixture
def check(plumton, small):
    def run(fails=True):
        result = plumton("check", fails=fails, warns=True)
        lines = result.stderr.splitlines()
        assert all("; " in line for line in lines)
        return [line.removeprefix("content/") for line in lines]

    return run


def only_build(entry):
    settings = Path("content/settings.yaml")
    settings.write_text(f"{settings.read_text().partition('build:')[0]}build: [{entry}]\n")


def test_a_sound_project_gets_one_line_and_no_files(plumton, small):
    before = sorted(Path().rglob("*"))
    assert plumton("check").output == "No problems found.\n"
    assert sorted(Path().rglob("*")) == before


def test_faults_in_every_kind_of_file_come_at_once(check, small, write):
    small("alliances.yaml", "second: drainers", "second: drainer")
    small("book/10-playing.md", "rule check", "rule chek")
    small("cipher.yaml", "{opening}", "{openin}")
    small("classes.yaml", "[[Pike, Oilskin]", "[[Pyke, Oilskin]")
    small("classes.yaml", "hit_die: 1d4", "hit_dye: 1d4")
    small("decks.yaml", "table weather", "table wether")
    small("monsters.yaml", "  hp: 4", "  hp: 4\n  hp: 5")
    small("pages/about.md", "title:", "titel:")
    small("peoples.yaml", "{weather}", "{whether}")
    small("places.yaml", "zone: law", "zone: lore")
    small("posts/fog.md", "table weather", "spell marsh-lite")
    small("screen.yaml", "rule check", "rule mud")
    small("setting/marsh.md", "Nobody", "Nobody 🐉")
    small("settings.yaml", "months: 2", "months: two")
    small("settings.yaml", "roll:", "rol:")
    small("storms/broods/hounds.yaml", "lair: cave", "lair: [cave")
    small("tables/finds.yaml", "1-3:", "1-2:")
    write("templates/sheet/full.html.j2", '{% extends "bundled/sheet/ful.html.j2" %}')
    write("templates/sheet/half.html.j2", "\n{% if %}")
    write("templates/sheet/quarter.html.j2", "{{ p|nonsense }}")
    assert_begin(
        check(),
        "pages/about.md:2:1: warning: “titel” is not known here",
        "alliances.yaml:4:34: there is no people called “drainer”; did you mean “drainers”?",
        "book/10-playing.md:5:1: there is no Marsh rule called “chek”; did you mean “check”?",
        "cipher.yaml:2:9: “{openin}” stands for nothing",
        "classes.yaml:8:11: there is no item in gear.yaml called “Pyke”; did you mean “pike”?",
        "classes.yaml:12:3: “hit_dye” is not known here; did you mean “hit_die”?",
        "decks.yaml:4:7: there is no table called “wether”; did you mean “weather”?",
        "monsters.yaml:7:3: “hp” is also on line 6",
        "peoples.yaml:6:15: there is no table called “whether”",
        "places.yaml:4:41: “zone” cannot be “lore”",
        "posts/fog.md:9:1: there is no spell called “marsh-lite”",
        "screen.yaml:3:14: there is no Marsh rule called “mud”",
        "setting/marsh.md:7:8: the fonts have no “🐉” (U+1F409)",
        "settings.yaml:11:8: there is no command called “rol”; did you mean “roll”?",
        "settings.yaml:18:50: “two” is not a whole number",
        "storms/broods/hounds.yaml:1:7: this is not valid YAML",
        "tables/finds.yaml:3:22: a roll of 3 has no result",
        "templates/sheet/full.html.j2:1:1: there is no template called “bundled/sheet/ful.html.j2”",
        "templates/sheet/half.html.j2:2:1: this template cannot be read",
        "templates/sheet/quarter.html.j2:1:1: this template cannot be read (No filter named",
    )


@pytest.mark.parametrize(
    "name",
    [
        "settings.yaml",
        "rulesets/base.yaml",
        "classes.yaml",
        "peoples.yaml",
        "gear.yaml",
        "spells.yaml",
        "tables/finds.yaml",
    ],
)
def test_one_broken_file_is_one_problem(check, write, name):
    write(f"content/{name}", 'a: "b')
    assert_begin(check(), f"{name}:1:4: this is not valid YAML")


def test_a_newer_format_is_all_that_is_said(plumton, small):
    small("settings.yaml", "format: 1", "format: 2\nnovelty: yes")
    small("gear.yaml", "weapons", "arms")
    assert_begin(
        plumton("check", fails=True).stderr.splitlines(),
        "content/settings.yaml:1:9: this is format 2",
    )


def test_what_will_not_fit(check, small):
    only_build("{make: cards, out: cards.pdf}")
    small("tables/names.txt", "Rush", "Rush " + "of the Long Grey Water " * 40)
    small("decks.yaml", "title: Tides", f"title: {'Tides' * 30}")
    card, name = check()
    assert card.startswith("decks.yaml:5:")
    assert name.startswith("tables/names.txt:6:")
    assert "is too long for the name" in name


def test_a_template_that_fails_only_when_used(check, write):
    only_build("{make: pack, out: party.md}")
    write("templates/markdown/characters.md.j2", "\n\n{{ nobody }}")
    assert_begin(check(), "templates/markdown/characters.md.j2:3:1: this template failed")


def test_a_listed_roster_is_checked(check, small):
    only_build("{make: pack, out: party.md, roster: party.csv}")
    small("party.csv", "+1", "+3")
    assert_begin(check(), "party.csv:2:21: brawn +3 is out of range")


UNREAD = {
    "classes/bog-witch.yaml": ("name: Bog witch", "put its contents in content/classes.yaml"),
    "witch.yaml": ("{name: Witch, hit_die: 1d4, silver: 1d6}", "in content/classes.yaml"),
    "spell.yaml": ("", "in content/spells.yaml"),
    "monsters.yml": ("- name: Eel", "in content/monsters.yaml"),
    "old/gear.yaml": ("", "in content/gear.yaml"),
    "beasts.csv": ("name,hp,attack,damage,morale\nEel,3,Bite,1d4,0", "in content/monsters.yaml"),
    "grim.yaml": ("{name: Grim, extends: marsh, check: {success: 7}}", "into content/rulesets/"),
    "tides.csv": ("d2,result\n1,Ebb\n2,Flood", "into content/tables/"),
    "tables/tides.ods": ("", "save it as .yaml, .yml"),
    "adventure/mill.md": ("# Mill", "move it into content/adventures/"),
    "mill.md": ("# Mill", "move it into setting/, book/, adventures/"),
    "book/20-more.markdown": ("# More", "save it as .md"),
    "posts/rain.docx": ("", "save it as .md"),
    "storms/eels.yaml": (
        "{lair: cave, band: eel, guardroom: {}, entrance: {}, plots: []}",
        "into content/storms/broods/",
    ),
}


def test_a_file_that_nothing_reads_is_told_where_to_go(check, write):
    only_build("")
    for name, (text, _) in UNREAD.items():
        write(f"content/{name}", text)
    said = dict(line.split(":1:1: nothing reads this file; ") for line in check())
    assert said.keys() == UNREAD.keys()
    assert not [said[name] for name, (_, hint) in UNREAD.items() if hint not in said[name]]


def test_what_content_may_name_or_keep_is_no_fault(plumton, small, write):
    only_build("{make: adventure, file: drafts/mill.md, out: mill.md}")
    write("content/drafts/mill.md", "---\ntitle: Mill\n---\n\n:: handout deed\n")
    write("content/drafts/deed.md", "Mine.")
    write("content/parties/friday.json", Path("saved.json").read_bytes())
    write("content/guests.yaml", "[Ada, Odo]")
    kept = "README.md LICENSE notes/week-3.md art/map.png fonts/Mine.ttf fonts/OFL.txt party.ods"
    for name in (*kept.split(), "tables/finds.docx", "posts/_config.yml", "classes/witch.png"):
        write(f"content/{name}", "")
    assert plumton("check").output == "No problems found.\n"


def test_numbers_on_the_scale_of_another_game(check, small, write):
    only_build("")
    small("monsters.yaml", "hp: 4", "hp: 4\n  morale: 8\n  stops: 7\n  armour_value: 13")
    small("gear.yaml", "price: 5,", "price: 5, to_hit: 19,")
    small("rulesets/marsh.yaml", "success: 6", "success: 15")
    eel = (
        "name: Eel, plural: eels, kind: beast, level: 1, number: 1, hp: 5, attack: Bite, damage: 1"
    )
    write("content/adventures/mill.md", f"---\nmonsters:\n- {{{eel},\n  morale: 9}}\n---\n\nWet.")
    assert_begin(
        check(),
        "adventures/mill.md:4:11: “morale: 9” is not on this game’s scale",
        "gear.yaml:2:36: “to_hit: 19” is not",
        "monsters.yaml:7:11: “morale: 8” is not on this game’s scale; it is added to the roll",
        "monsters.yaml:8:10: “stops: 7” is not",
        "monsters.yaml:9:17: “armour_value: 13” is not",
        "rulesets/marsh.yaml:3:18: “success: 15” is not on the scale of 1d8",
    )


def test_comments_and_templates_that_are_not_used_are_warnings(check, write):
    only_build("")
    write("content/comments/gone.yaml", "")
    write("templates/sheet/ful.html.j2", "")
    assert_begin(
        check(fails=False),
        "comments/gone.yaml:1:1: warning: no post has this name",
        "templates/sheet/ful.html.j2:1:1: warning: this template replaces none",
    )
