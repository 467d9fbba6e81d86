"""A GM's own adventure on paper, and what of it the players may see."""

import io
import math
import re
from pathlib import Path

import pytest
from click.testing import CliRunner
from PIL import Image

from generator.cli import plumton as cli
from generator.core.project import find_project
from generator.products.adventure.reading import read_adventure
from generator.products.blocks import make_project_blocks
from tests.support.pdfs import PAPERS, assert_prints_well, pages, size, squeezed, text_of

SALT_BELL = f"""---
title: The Salt Bell
summary: SECRET summary
heroes: 3
map: pans.png
players_map: pans.png
squares: 20 x 10
monsters:
  - {{name: Brine hound, plural: brine hounds, kind: beast, level: 1, number: 2, hp: 7,
     attack: Bite, damage: 1d4}}
---
## For the players

Stop the bell. <!-- SECRET comment --> %% SECRET note %%

::: gm
SECRET aside
:::

:: npc Maud, SECRET role
- Wants: SECRET want

## The key

### 1. The boiling house

:: room at 4, 3

> SECRET reading. A {{wisdom}} check finds:

- a pan
  - a key

:: foes 3 brine hounds

### 2. The store

{"Wet salt. " * 420}

### 3. The kennel

:: handout note

### 4. The cellar

SECRET bell.

## Afterwards

| Who | Wants | Fears | Has | Owes | Knows |
|---|---|---|---|---|---|
| Reeve | Quiet | Hume | Oil | Maud | Everything |
"""
NOTE = "---\nfrom: Tam\n---\nKeep away.\n\n:: cipher Hidden words\n\n::: gm\nSECRET forgery\n:::\n"


@pytest.fixture(scope="module")
def printed(tmp_path_factory):
    folder = tmp_path_factory.mktemp("adventure")
    Image.new("RGB", (400, 200), "grey").save(folder / "pans.png")
    (folder / "note.md").write_text(NOTE, "utf-8")
    (folder / "bell.md").write_text(SALT_BELL, "utf-8")
    for name, flags in (("gm", []), ("players", ["--players"])):
        words = ["adventure", folder / "bell.md", "--paper", "a4", "--out", folder / f"{name}.pdf"]
        result = CliRunner().invoke(cli, [*map(str, words), *flags], catch_exceptions=False)
        assert (result.exit_code, result.stderr) == (0, "")
    return pages(folder / "gm.pdf"), pages(folder / "players.pdf")


def test_the_gm_has_all_of_it(printed):
    said = text_of(*printed[0])
    for words in ("summary", "aside", "role", "want", "reading. A Wisdom check", "bell", "forgery"):
        assert squeezed(f"SECRET {words}") in said
    assert "Hiddenwords" in said
    assert said.count("Wetsalt.") == 420
    assert said.index("Wants:") < said.index("Manner:")
    assert re.search("3brinehoundsLevel1HP7Armour0Morale0Bite1d4123", said)
    assert "3heroesoflevel1" in said
    for page in printed[0] + printed[1]:
        assert size(page) == PAPERS["a4"]
        assert_prints_well(page)


def test_an_area_that_runs_on_is_numbered_again(printed):
    said = text_of(*printed[0])
    assert said.count("Thestore") > 1
    assert said.count("Thecellar") == 1


def test_a_heading_stays_above_its_wide_table(printed):
    words = {word["text"].lower(): word for word in printed[0][-1].extract_words()}
    assert abs(words["afterwards"]["x0"] - words["who"]["x0"]) < 12
    assert 0 < words["who"]["top"] - words["afterwards"]["top"] < 40


def test_the_players_have_the_call_the_bare_map_and_the_prop(printed):
    first, prop = printed[1]
    assert "Stopthebell." in text_of(first)
    (picture,) = first.images
    assert picture["width"] / picture["height"] == pytest.approx(2, abs=0.01)
    assert text_of(prop).startswith("Keepaway.")
    assert not re.search("SECRET|Hidden|boiling|hound|Maud", text_of(first, prop))


@pytest.fixture
def as_text(plumton, write):
    def read(text, *flags):
        plumton("adventure", write("a.md", text), "--format", "markdown", "--out", "b.md", *flags)
        return Path("b.md").read_text("utf-8")

    return read


@pytest.mark.parametrize(
    "form", ["{}. {}", "{} {}", "{} - {}", "{}—{}", "**{}. {}**", "**{}.** {}", "Room {}: {}"]
)
def test_ways_to_number_an_area(as_text, form):
    gate, hall = (form.format(*area) for area in ((1, "Gate"), (2, "Hall")))
    said = as_text(f"---\nmap: none\n---\n### {gate}\n:: exits hall door\n### {hall}\n")
    assert re.findall("^#+ (.*)", said, re.M)[1:] == ["1. Gate", "2. Hall"]


def test_a_heading_may_start_with_a_number_and_be_no_area(as_text):
    said = as_text("---\nmap: none\n---\n## 1. Gate\n## 1 Day Later\n## 2-3 Days\n## 1.5 Miles\n")
    expected = ["1. Gate", "1 Day Later", "2-3 Days", "1.5 Miles"]
    assert re.findall("^#+ (.*)", said, re.M)[1:] == expected


def test_the_file_to_start_from_has_a_drawn_map_that_hides_its_secret(plumton):
    plumton("adventure", "--new", "The Drowned Mill")
    path = Path("the-drowned-mill.md")
    maps = read_adventure(make_project_blocks(find_project()), path).maps
    assert [number for number, _ in maps.gm.spots] == [1, 2, 3, 4]
    assert [number for number, _ in maps.players.spots] == [1, 2, 3]
    assert {"secret-door", "lock"} <= set(maps.gm.marks) - set(maps.players.marks)
    assert math.prod(maps.trimmed.squares) < math.prod(maps.players.squares)
    assert maps.players.squares == maps.gm.squares
    path.write_text("Mine", "utf-8")
    plumton("adventure", "--new", "The Drowned Mill", fails=True)
    assert path.read_text("utf-8") == "Mine"


def test_every_mistake_is_named_at_its_line(plumton, write):
    text = "### 1. Gate\n:: exits 9\n:: foes 3 goblinz\n![](gone.png)\n:: tabel x\n:: room huge\n"
    said = plumton("adventure", write("a.md", text), fails=True).stderr.splitlines()
    assert [line[:7] for line in said] == [f"a.md:{n}:" for n in range(2, 7)]
    assert said[0].endswith("use one of: out")


def test_a_mistake_in_one_adventure_stops_only_that_one(plumton, content):
    content.write("adventures/bad.md", ":: foes 3 nothings\n")
    content.write("adventures/good.md", "A quiet night.\n")
    jobs = (f"{{make: adventure, file: {name}, format: markdown}}" for name in ("bad", "good"))
    content.write("settings.yaml", f"build: [{', '.join(jobs)}]")
    assert "bad.md:1: there is no monster" in plumton("build", fails=True).stderr
    assert "A quiet night." in Path("output/good.md").read_text("utf-8")


@pytest.mark.parametrize("style", ["letter", "notice", "journal"])
def test_a_handout_in_each_style(plumton, write, style):
    Image.new("RGB", (90, 30)).save(picture := io.BytesIO(), "PNG")
    write("a map.png", picture.getvalue())
    text = NOTE.replace("from:", "title: Reward\nfrom:") + "\n![](a%20map.png)\n"
    plumton("handout", write("note.md", text), "--style", style, "--out", "note.pdf")
    (page,) = pages("note.pdf")
    said = text_of(page)
    assert "Keepaway." in said
    assert "Tam" in said
    assert ("reward" in said.lower()) == (style == "notice")
    assert not re.search("SECRET|Hidden", said)
    assert [round(each["width"] / each["height"]) for each in page.images] == [3]
    assert_prints_well(page)


def test_a_letter_that_the_fonts_lack_is_placed_in_a_file_outside_the_project(plumton, write):
    said = plumton("handout", write("note.md", "Dear Al,\n\n雪\n"), fails=True).stderr
    assert said.startswith("note.md:3: the fonts have no “雪”")
