"""`plumton changes`, on a small game with one of each printed thing."""

import json
import re
import shutil
from pathlib import Path

import pikepdf
import pytest
from click.testing import CliRunner

from generator.build import changes
from generator.cli import plumton as cli
from generator.core.project import Project
from generator.game.changes.differences import diff_sections
from generator.game.changes.facts import Thing
from tests.support.cards import cut_up, pages_without_art
from tests.support.copies import Copy
from tests.support.pdfs import assert_prints_well, pages, size, text_of

MARK = Path("last-printed.mark")
REPRINT, FOR_PLAYERS = Path("output/changes-reprint.pdf"), Path("output/changes-for-players.pdf")
BUILD = """build:
  - {make: pack, out: party.pdf, roster: party.csv}
  - {make: cards, out: cards.pdf, backs: short-edge}
  - {make: screen, out: screen.pdf, side: both}
  - {make: book, out: book.pdf}
"""
GUIDES = """build:
  - {make: reference, out: guide.pdf, page: rules}
  - {make: pack, out: blank.pdf, blank: yes, backs: rules}
"""
FOG = "- {name: Fog, level: 2, classes: [seer], text: Nobody can see you., rolled: no}\n"


@pytest.fixture(scope="module")
def marked(tmp_path_factory):
    folder = tmp_path_factory.mktemp("marked")
    fixture = Path(__file__).parents[1] / "fixtures/format-1/content"
    content = Copy(shutil.copytree(fixture, folder / "content"))
    settings = (fixture / "settings.yaml").read_text("utf-8")
    content.write("settings.yaml", settings.partition("build:")[0] + BUILD)
    content.write("spells.yaml", (fixture / "spells.yaml").read_text("utf-8") + FOG)
    content.write("book/20-magic.md", "---\ntitle: Magic\n---\n\n:: every spell\n")
    content.replace("screen.yaml", "players:", "  - {title: Magic, blocks: [spell fog]}\nplayers:")
    content.replace(
        "decks.yaml", "- name: Rules", "- {name: Spells, cards: [every spell]}\n- name: Rules"
    )
    with pytest.MonkeyPatch.context() as patch:
        patch.chdir(folder)
        assert CliRunner().invoke(cli, ["changes", "--mark"], catch_exceptions=False).exit_code == 0
    return folder


@pytest.fixture
def game(marked, plumton, tmp_path):
    shutil.copytree(marked, tmp_path, dirs_exist_ok=True)
    return Copy(tmp_path / "content")


def lines(game):
    return [str(each) for each in changes.list_changes(Project(game.folder.parent))]


def test_with_nothing_changed_nothing_is_written(game, plumton):
    game.replace("gear.yaml", "weapons:", "# Only a comment.\nweapons:")
    assert plumton("changes").stdout == "Nothing has changed since the mark.\n"
    assert not Path("output").exists()


def test_one_spell_reprints_its_card_its_page_and_its_panel(game, plumton):
    game.replace("spells.yaml", "Nobody can see you.", "Nobody can smell you.")
    said = plumton("changes").stdout
    assert "Fog: Nobody can [-see-] {+smell+} you." in said
    assert "flipped on the short edge" in said
    assert "Page 5, 1 panel of screen.pdf: Magic" in said
    front, back, odd, even, panel = pages_without_art(REPRINT)
    (card,), its_back = cut_up(front), text_of(back)
    assert "Nobodycansmellyou." in card.text
    assert "Spells" in its_back and "Rules" not in its_back
    leaf = [text_of(odd), text_of(even)]
    assert sum("Nobodycansmellyou." in side for side in leaf) == 1
    assert "Nobodycansmellyou." in text_of(panel) and "Running" not in text_of(panel)
    with pikepdf.open(REPRINT) as pdf:
        assert pdf.Root.ViewerPreferences.Duplex == "/DuplexFlipShortEdge"
        # The book is flipped on its long edge, so here its back is upside down.
        assert [page.obj.get("/Rotate", 0) for page in pdf.pages] == [0, 0, 0, 180, 0]
    plumton("changes", "--mark")
    assert "Nothing has changed" in plumton("changes").stdout


def test_a_guide_is_followed_on_its_own_and_behind_a_sheet(small, plumton):
    settings = Path("content/settings.yaml")
    settings.write_text(settings.read_text("utf-8").partition("build:")[0] + GUIDES, "utf-8")
    plumton("changes", "--mark")
    small("rulesets/marsh.yaml", "without: [rules.mud]", "")  # The sheet’s front does not show it.
    said = plumton("changes").stdout
    assert "1 guide of guide.pdf" in said and "1 sheet of blank.pdf" in said


def test_only_the_sheet_that_changed_is_reprinted(game, plumton):
    game.replace("gear.yaml", "damage: 1d8", "damage: 1d6")
    found = changes.find_changes(Project(game.folder.parent))
    assert list(map(str, found.differences)) == ["Pike: 1d8, now 1d6"]
    assert [(each.file, each.changed) for each in found.reprints] == [("party.pdf", ["Ada Reed"])]
    assert [file.path for file in found.files] == [FOR_PLAYERS.name, REPRINT.name]
    (sheet,) = pages(found.files[1].data)
    assert "AdaReed" in text_of(sheet) and "1d6+" in text_of(sheet)
    assert not Path("output").exists()


def test_one_sided_things_get_paper_of_their_own(game, plumton):
    game.replace("spells.yaml", "Nobody can see you.", "Nobody can smell you.")
    game.replace("screen.yaml", "Mind the tide.", "Mind the eels.")
    game.replace("decks.yaml", "    - table weather\n", "")
    said = plumton("changes").stdout
    assert "Pages 5–7, 2 panels of screen.pdf: Magic, Playing" in said
    assert "To throw away\n  From cards.pdf: Weather" in said
    assert text_of(pages(REPRINT)[5]) == "Thissideisleftempty."


def test_a_booklet_is_reprinted_by_the_sheet(game, plumton):
    game.replace("settings.yaml", BUILD, "build: [{make: book, booklet: yes}]\n")
    plumton("changes", "--mark")
    game.replace("spells.yaml", "Nobody can see you.", "Nobody can smell you.")
    assert re.search(r"Pages 1–2, 1 page of \S+: sheet \d, \w+side", plumton("changes").stdout)
    sides = pages(REPRINT)
    assert [size(side) for side in sides] == [(842, 595)] * 2
    assert "Nobodycansmellyou." in text_of(*sides)


def test_a_partys_file_is_followed_once_it_is_marked(game, plumton):
    Path("friday.csv").write_text("name,class,gear\nBo,Warden,Lamp\nCy,Warden,Pike\n", "utf-8")
    game.replace("settings.yaml", BUILD, "")
    plumton("changes", "--mark", "--roster", "friday.csv")
    plumton("changes", "--mark")
    Path("friday.csv").write_text("name,class,gear\nBo,Warden,Pike\nCy,Warden,Pike\n", "utf-8")
    assert "Page 1, 1 sheet of friday.csv: Bo\n" in plumton("changes").stdout
    assert not FOR_PLAYERS.exists()


def test_the_games_words(game):
    game.replace("rulesets/marsh.yaml", "success: 6", "success: 7")
    game.replace("gear.yaml", "price: 2", "price: 3")
    game.replace(
        "gear.yaml", "name: Oilskin, price: 6, stops: 1", "name: Oilskin, price: 6, stops: 2"
    )
    game.replace("spells.yaml", FOG, "- {name: Hail, level: 1, classes: [seer], text: It hurts.}")
    game.replace("tables/weather.csv", "7,hail", "7,sleet")
    game.replace("classes.yaml", "hit_die: 1d4", "hit_die: 1d6")
    assert lines(game) == [
        "Checks, success: 6, now 7",
        "Checks: Roll 1d8 for [-6-] {+7+} or more.",
        "Seer, hit die: 1d4, now 1d6",
        "Hail: New. Level 1, cast by seer. It hurts.",
        "Fog: Taken out.",
        "Oilskin, stops: 1, now 2",
        "Lamp, price: 2 silver, now 3 silver",
        "Weather, on 7: hail, now sleet",
    ]


def test_one_entry_put_into_a_list_is_one_change():
    def table(*entries):
        facts = {str(roll): text for roll, text in enumerate(entries, 1)}
        return {"Tables": {"t": Thing(name="Birds", facts=facts)}}

    birds = ("auk", "crow", "gull", "jay", "kite", "lark", "owl")
    (change,) = diff_sections(table(*birds), table("albatross", *birds))
    assert str(change) == "Birds, entries: {+albatross+}"


def test_no_secret_reaches_the_players(game, plumton):
    game.replace("settings.yaml", BUILD, "")
    game.replace("monsters.yaml", "hp: 4", "hp: 44")
    game.replace("tables/gm/plots.tsv", "The reeve lies.", "The reeve poisons.")
    game.replace("places.yaml", "It is sinking.", "It is haunted.")
    game.replace("places.yaml", "about: Huts on stilts.", "about: Huts., secret: On stilts.")
    game.replace("places.yaml", "regions:", "  - {name: Lair, x: 1, y: 1, zone: chaos, gm: yes,\n"
                 "     kind: cave, terrain: marsh, about: Bones.}\nregions:")  # fmt: skip
    game.replace("gear.yaml", "gear:\n", "gear:\n  - {name: Moonstone, magic: yes}\n")
    game.replace("setting/marsh.md", "One person has.", "One witch has.")
    game.replace("setting/marsh.md", "Wet, wide", "Wet, <b>vast</b>")
    secrets = ("44", "hound", "poisons", "haunted", "stilts", "Lair", "Bones", "witch", "Moon")
    said = plumton("changes").stdout
    assert [word for word in secrets if word not in said] == []
    (page,) = pages(FOR_PLAYERS)
    snippet = plumton("snippet", "changes").stdout
    assert "<b>vast</b>" in text_of(page) and "&lt;b&gt;vast" in snippet
    words = text_of(page) + snippet
    assert [word for word in secrets[1:] if word in words] == []


def test_what_was_secret_is_told_only_as_it_is_now():
    def place(text, gm):
        return {"Setting": {"p": Thing(name="Lair", facts={"text": text}, gm=gm)}}

    (change,) = diff_sections(place("The king did it.", gm=True), place("A cave.", gm=False))
    assert (str(change), change.was, change.gm) == ("Lair: New. A cave.", "", False)


def test_the_players_get_one_page_however_much_changed(game, plumton):
    game.replace("settings.yaml", BUILD, "")
    spells = (
        f"- {{name: Spell {n}, level: 2, classes: [seer], text: It works.}}\n" for n in range(90)
    )
    game.replace("spells.yaml", FOG, FOG + "".join(spells))
    plumton("changes", "--theme", "large")
    (page,) = pages(FOR_PLAYERS)
    assert_prints_well(page, least_type=12)
    shown = text_of(page).count("New.")
    assert shown > 15
    assert f"And{90 - shown}more." in text_of(page)


def test_a_post_carries_the_list(game, plumton):
    game.replace("settings.yaml", BUILD, "build: [{make: site, pool: 1, downloads: no}]\n")
    game.replace("gear.yaml", "damage: 1d8", "damage: 1d6")
    game.write("posts/news.md", "---\ntitle: News\ndate: 2024-01-01\n---\n:: changes\n")

    def post():
        plumton("build")
        return next(Path("output/site").rglob("news.html")).read_text("utf-8")

    assert "Pike: 1d8, now 1d6" in post()
    plumton("changes", "--mark")
    assert "Nothing has changed since the game was last printed." in post()


def test_a_trial_is_listed_but_not_reprinted(game, plumton):
    said = plumton("changes", "--set", "fighting.weapon_damage=1d4").stdout
    assert "Pike: 1d8, now 1d4" in said
    (path,) = Path("output").iterdir()
    assert path.name == "changes-for-players-trial.pdf"
    assert "trial" in text_of(*pages(path))


def test_a_mark_outlasts_the_cache_and_the_release(game, plumton, monkeypatch, tmp_path):
    """The release that made this one set every piece otherwise, and knew other facts."""
    monkeypatch.setenv("PLUMTON_CACHE", str(tmp_path / "empty"))
    mark = json.loads(MARK.read_text("utf-8"))
    mark["plumton"] = "0.9"
    for printed in mark["printed"].values():
        printed["pieces"] = [[name, "other"] for name, _ in printed["pieces"]]
    del mark["shared"]["Tables"]
    pike = mark["rulesets"]["marsh"]["Gear"]["pike"]["facts"]
    pike["weight"] = pike.pop("hands")
    MARK.write_text(json.dumps(mark), "utf-8-sig")
    assert "Nothing has changed" in plumton("changes").stdout
    game.replace("gear.yaml", "damage: 1d8", "damage: 1d6")
    assert lines(game) == ["Pike: 1d8, now 1d6"]


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ('{"format": 2}', "this is format 2"),
        ('{"format": 1,\n<<<<<<<', "last-printed.mark:2: this mark is damaged"),
        ('["my own notes"]', "this is not a mark"),
    ],
)
def test_a_mark_that_cannot_be_read_is_named_and_kept(game, plumton, text, said):
    game.replace("settings.yaml", BUILD, "")
    MARK.write_text(text, "utf-8")
    assert said in plumton("changes", fails=True).stderr
    plumton("changes", "--mark", warns=True)
    assert [path.read_text("utf-8") for path in Path().glob("*before*")] == [text]


def test_with_no_project_or_no_mark(plumton):
    assert "plumton init" in plumton("changes", "--mark", fails=True).stderr
    plumton("init", ".")
    assert "plumton changes --mark" in plumton("changes", fails=True).stderr
