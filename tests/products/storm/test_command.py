from pathlib import Path
from xml.etree import ElementTree

import pytest
from markdown_it import MarkdownIt

from generator.products.storm.pdf import balance_columns, fill_columns
from tests.support.pdfs import PAPERS, assert_prints_well, pages, size, squeezed, text_of

WRITTEN = "storms/written/muddy-falls.yaml"
MUDDY_FALLS = ("storm", "--written", "muddy-falls")


@pytest.mark.parametrize(
    ("seed", "level", "paper", "theme", "rules"),
    [
        (14, 1, "letter", "colour", "lucky7"),
        (2, 3, "a4", "ink", "lucky7-trio"),
        (3, 5, "letter", "large", "unlucky13"),
    ],
)
def test_the_page_holds_the_whole_storm(plumton, roll_storm, seed, level, paper, theme, rules):
    flags = {"seed": seed, "level": level, "paper": paper, "theme": theme, "rules": rules}
    plumton("storm", "--out", "s.pdf", *(f"--{name}={value}" for name, value in flags.items()))
    printed = pages("s.pdf")
    assert [size(page) for page in printed] == [PAPERS[paper]] * (2 if theme == "large" else 1)
    for page in printed:
        assert_prints_well(page, 12 if theme == "large" else 8)

    adventure = roll_storm(**flags)
    storm, text = adventure.storm, text_of(*printed)
    for words in (
        storm.night,
        storm.opening,
        storm.situation,
        storm.want,
        *storm.ways,
        *storm.treasure,
        *storm.clock.values(),
        *(rumour.true or rumour.false for rumour in storm.rumours),
        *(room.text for room in adventure.rooms),
        "Two storms in a whole campaign is enough.",
    ):
        assert squeezed(words) in text
    lines = squeezed(printed[0].extract_text().replace("\n", "¶"))
    for rumour in storm.rumours:
        assert "".join((rumour.true or rumour.false).split()[:2]) in lines, "broken after one word"
    if theme != "large":
        words = printed[0].extract_words()
        ways_in = adventure.rooms[0].name.split()[0].rstrip(".")
        assert any(w["text"].startswith(ways_in) and 200 < w["x0"] < 260 for w in words), "stranded"
    band = adventure.muster.band
    health = f"Lives{band.lives}" if rules == "lucky7-trio" else f"HP{band.hp}"
    assert f"Level{band.level}{health}" in text


def test_the_players_get_only_the_map(plumton):
    path = plumton(*MUDDY_FALLS, "--players").stdout.strip()
    assert Path(path).name == "storm-muddy-falls-players.pdf"
    (page,) = pages(path)
    assert text_of(page) == squeezed("Near Muddy Falls 30 ft 1 square = 5 ft N")
    assert "Orc" not in str(page.pdf.metadata)
    assert len(page.curves) > 100

    plumton(*MUDDY_FALLS, "--players", "--out", "p.svg")
    labels = [each.text for each in ElementTree.parse("p.svg").findall(".//{*}text")]
    assert labels == ["30 ft", "1 square = 5 ft", "N"]

    plumton(*MUDDY_FALLS, "--players", "--out", "p.md")
    assert Path("p.md").read_text("utf-8") == (
        "# Near Muddy Falls\n\n![A map of the village](p-map.svg)\n"
    )


def test_markdown_has_real_tables_a_keyed_map_and_the_gms_own_text(plumton, content):
    content.replace(
        WRITTEN, "The woodcutters are all dead, so there is no hurry.", "Pigs | *fly* <b>"
    )
    plumton(*MUDDY_FALLS, "--out", "my storm.md")
    html = MarkdownIt("commonmark").enable("table").render(Path("my storm.md").read_text("utf-8"))
    assert "<td>Pigs | <em>fly</em> &lt;b&gt;</td>" in html
    assert '<img src="my%20storm-map.svg"' in html
    assert html.partition("<ol>")[2].partition("</ol>")[0].count("<li>") == 8
    labels = [each.text for each in ElementTree.parse("my storm-map.svg").findall(".//{*}text")]
    assert labels[-8:] == list("12345678")


def test_the_same_seed_makes_the_same_files(plumton):
    for folder in "ab":
        plumton("storm", "--seed", "hail", "--out", f"{folder}/s.md")
    for name in ("s.md", "s-map.svg"):
        assert Path("a", name).read_bytes() == Path("b", name).read_bytes()


@pytest.mark.parametrize(
    ("flags", "advice"),
    [
        (["--near", "plumton"], "--near: no storm strikes near Plumton: Law already holds there"),
        (["--near", "Gob's Anvil"], "it lies in the Chaos Lands"),
        (["--near", "Mudy Falls"], "did you mean “muddy-falls”?"),
        (["--level", "9"], "--level: there is no level 9; use 1 to 5"),
        (["--heroes", "31"], "--heroes"),
        (["--danger", "hard"], "deadly"),
        (["--written", "muddy"], "did you mean “muddy-falls”?"),
        (["--written", "muddy-falls", "--near", "Last Furrow"], "written for Muddy Falls"),
    ],
)
def test_a_storm_that_cannot_be_says_why(plumton, flags, advice):
    assert advice in plumton("storm", *flags, fails=True).stderr


def test_mistakes_in_the_content_are_all_found_by_line(plumton, content):
    lines = [
        content.replace(WRITTEN, "band: Orc warrior", "band: Orc worrier"),
        content.replace(WRITTEN, "{fee}", "{fees}"),
    ]
    said = plumton(*MUDDY_FALLS, fails=True).stderr
    assert f"muddy-falls.yaml:{lines[0]}: there is no monster called “Orc worrier”" in said
    assert f"muddy-falls.yaml:{lines[1]}: {{fees}} stands for nothing; did you mean “fee”?" in said


def test_a_storm_too_long_for_its_page_is_refused(plumton, content):
    content.replace(WRITTEN, "The valley, with", "The valley, " * 400)
    assert "does not fit its page" in plumton(*MUDDY_FALLS, fails=True).stderr


@pytest.mark.parametrize(
    ("missing", "advice"),
    [("places.yaml", "no place lies on it"), ("storms/common.yaml", "it is missing")],
)
def test_a_project_without_the_setting_is_told_what_it_lacks(plumton, content, missing, advice):
    (content.folder / missing).unlink()
    assert advice in plumton("storm", fails=True).stderr


def test_paragraphs_fill_columns_in_order_and_level_out():
    assert fill_columns([4, 4, 4, 4], [9, 5, 5]) == [range(2), range(2, 3), range(3, 4)]
    assert fill_columns([4, 4, 4, 4], [7, 7, 7]) is None
    assert fill_columns([4, 4, 4], [20, 9], most_in_first=1) == [range(1), range(1, 3)]
    assert balance_columns([4, 4, 4], range(3), [20, 20, 20]) == [
        range(1),
        range(1, 2),
        range(2, 3),
    ]


def test_a_day_is_not_parted_from_its_number(plumton):
    plumton("storm", "--seed", "new coast", "--out", "s.pdf")  # Its line ends just there.
    (page,) = pages("s.pdf")
    assert "day2." in squeezed(page.extract_text().replace("\n", "¶"))
