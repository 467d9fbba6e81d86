"""Pantry Raid: another game, from data alone."""

import json
import re
from itertools import product

import pytest
from click.testing import CliRunner

from generator.cli import plumton as cli
from generator.core.project import Project
from generator.products import product_named
from generator.products.jobs import listed_jobs
from tests.support.example import Example
from tests.support.pdfs import assert_prints_well, pages, size, squeezed, text_of

# Spaces are gone, so the numbers of the gear slots may follow a d.
OUR_WORDS = re.compile(
    r"plumton|lucky ?7|crowfield|silver|bad ?thing|the ?author|house ?rule|†|d12(?!345)|spell|magic"
    r"|strength|dexterity|former ?trade|chaos|coast",
    re.I,
)


@pytest.fixture(scope="module")
def output(tmp_path_factory):
    root = Example(tmp_path_factory.mktemp("example") / "game").folder
    with pytest.MonkeyPatch.context() as patch:
        patch.chdir(root)
        for command in ("build", "check"):
            result = CliRunner().invoke(cli, [command], catch_exceptions=False)
            assert result.exit_code == 0, result.output
            assert "warning" not in result.stderr
    return root / "output"


@pytest.fixture(scope="module")
def pdfs(output):
    return {path.name: pages(path) for path in output.glob("*.pdf")}


def test_each_sheet_has_its_own_scores_and_thresholds(output, pdfs):
    mice = json.loads((output / "mice.json").read_text(encoding="utf-8"))["characters"]
    assert {mouse["class"] for mouse in mice} == {"climber", "sniffer", "decoy"}
    for mouse, page in zip(mice, pdfs["mice.pdf"][:3], strict=True):
        assert size(page) == (595, 842)
        assert list(mouse["attributes"]) == ["paw", "tail", "nose", "nerve"]
        assert sum(mouse["attributes"].values()) == 4
        text = text_of(page)
        for score in mouse["attributes"].values():
            assert f"{9 - score}+{7 - score}–{8 - score}" in text
        for words in (mouse["name"], "Squeak on", "Buttons", "Day job", "Roll 2d6", "On 7–8"):
            assert squeezed(words) in text


def test_its_template_changes_one_block_and_keeps_the_rest(pdfs):
    text = text_of(pdfs["mice.pdf"][0]).lower()
    assert "carriedhome" in text
    assert "notes" not in text
    assert "background" in text


def test_its_deck_fills_in_its_terms(pdfs):
    text = text_of(*pdfs["loot.pdf"])
    for words in ("Two mice must check Paw together", "On 9 or more", "He is not in his basket."):
        assert squeezed(words) in text


def test_a_range_of_rolls_stays_on_one_line_of_a_card(pdfs):
    (page,) = pdfs["loot.pdf"]
    (at,) = (index for index, char in enumerate(page.chars) if char["text"] == "–")
    first, _, last = page.chars[at - 1 : at + 2]
    assert (first["text"], last["text"]) == ("1", "2")
    assert min(abs(first["matrix"][axis] - last["matrix"][axis]) for axis in (4, 5)) < 0.1


def test_its_screen_block_has_the_right_odds(pdfs):
    text = text_of(pdfs["screen.pdf"][0])
    for score, label in ((-1, "−1"), (0, "0"), (2, "+2")):
        alone = sum(a + b + score >= 9 for a, b in product(range(1, 7), repeat=2)) / 36
        assert label + "".join(f"{100 * alone**mice:.1f}%" for mice in range(1, 5)) in text


@pytest.mark.parametrize("name", ["mice.pdf", "loot.pdf", "screen.pdf"])
def test_its_pages_print_well_and_have_none_of_our_words(pdfs, name):
    for page in pdfs[name]:
        assert OUR_WORDS.findall(text_of(page)) == []
        assert_prints_well(page)


def test_its_text_and_markdown_have_none_of_our_words(output, example, plumton):
    texts = [(output / "mice.md").read_text(encoding="utf-8")]
    texts += [plumton(*command.split()).stdout for command in ("roll --seed 1", "odds")]
    for text in texts:
        assert OUR_WORDS.findall(text) == []


@pytest.mark.parametrize(
    ("command", "missing"),
    [("book", "content/book"), ("storm", "content/storms"), ("alliances", "content/alliances")],
)
def test_a_product_that_it_has_no_content_for_says_so(example, plumton, command, missing):
    assert missing in plumton(command, fails=True).stderr


def test_a_kit_and_a_site_leave_out_what_it_lacks(example):
    screen = (example.folder / "content/screen.yaml").read_text(encoding="utf-8")
    example.write("content/screen.yaml", screen.partition("players:")[0])
    example.build_only("{make: kit}", "{make: site}", "{make: screen}", "{make: pack}")
    project = Project(example.folder)
    kit, site = (
        product_named(job.product).parts(project, job.options) for job in listed_jobs(project)[:2]
    )
    assert {job.product for job in kit} == {
        "pack",
        "screen",
        "game-night",
        "reference",
        "miniatures",
    }
    assert [job.options.side for job in kit if job.product == "screen"] == ["gm"]
    assert {job.product for job in site} == {"site_pool", "pack"}
