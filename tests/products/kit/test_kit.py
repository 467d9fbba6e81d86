import json
import re
from pathlib import Path

import pytest

from generator.core.options import options_from_flags
from generator.products.kit import PRODUCT as KIT
from tests.support.pdfs import PAPERS, assert_prints_well, pages, size, squeezed, text_of

NO_MORE_THAN_SHEETS = "blanks,summary,game-night,reference,cards,screen,storm,miniatures"


def parts(project, **flags):
    options = options_from_flags(KIT.options, "kit", flags, project)
    return {job.out.removesuffix(".pdf"): job.options for job in KIT.parts(project, options)}


def test_a_kit_is_one_party_on_one_paper_with_a_guide_to_every_file(small, plumton):
    small("decks.yaml", "- name: Rules", "- {name: Party, cards: [every character]}\n- name: Rules")
    result = plumton("kit", "--players", 1, "--seed", "friday", "--level", 2, "--paper", "letter")
    folder = Path("output/kit-friday")
    assert sorted(map(Path, result.stdout.splitlines())) == sorted(folder.glob("*.pdf"))
    made = {path.stem: pages(path) for path in folder.glob("*.pdf")}
    assert set(made) == {
        "print-me-first", "characters", "blank-sheets", "party-summary", "game-night",
        "how-to-play",
        "cards", "screen", "storm", "storm-map", "miniatures", "battle-map",
    }  # fmt: skip
    sizes = {tuple(sorted(size(page))) for pdf in made.values() for page in pdf}
    assert sizes == {PAPERS["letter"]}

    party = json.loads((folder / "characters.json").read_text("utf-8"))["characters"]
    assert (len(party), len(made["characters"]), len(made["party-summary"])) == (3, 3, 1)
    for character in party:
        name = squeezed(character["name"])
        assert character["level"] == 2
        assert name in text_of(*made["party-summary"])
        assert name in text_of(*made["miniatures"])
        assert text_of(*made["cards"]).count(name) >= 3  # A card, and both sides of a tent.
    assert squeezed(party[0]["name"]) in text_of(*made["game-night"])
    assert "Howtoplay" in text_of(*made["how-to-play"])
    assert "for1herooflevel2" in text_of(*made["storm"])

    (guide,) = made.pop("print-me-first")
    assert_prints_well(guide)
    for name, pdf in made.items():
        assert re.search(rf"{name}\.pdf.{{10,70}}?\.{len(pdf)}(Paper|Card)", text_of(guide)), name


def test_a_kit_follows_its_roster_when_that_changes(small, plumton):
    for name in ("Ada Quill", "Bryn Tallow"):
        Path("party.csv").write_text(f"name,level\n{name},2\n")
        less = ("--without", NO_MORE_THAN_SHEETS)
        plumton("kit", "--roster", "party.csv", "--seed", 1, *less, warns=None)
        assert squeezed(name) in text_of(*pages("output/kit-1/characters.pdf"))
    assert len(pages("output/kit-1/spares.pdf")) == 2
    assert "level1" not in text_of(*pages("output/kit-1/print-me-first.pdf"))


def test_the_storm_its_map_and_its_figures_are_told_the_same(bundled):
    choices = {"danger": "deadly", "tone": "wry", "near": "Last Furrow", "level": 3}
    made = parts(bundled, players=5, **choices)
    for name in ("storm", "storm-map", "miniatures", "battle-map"):
        assert {key: getattr(made[name], key) for key in choices} == choices
    assert made["cards"].party_only
    assert made["storm"].heroes == made["miniatures"].players == 5
    assert parts(bundled, written="muddy-falls")["storm"].written == "muddy-falls"


def test_an_adventure_takes_the_storms_place_and_says_whom_it_is_for(bundled, write):
    write("mill.md", "---\ntitle: Mill\nheroes: 3\nlevel: 2\n---\n\n:: foes 2 orc warrior\n")
    made = parts(bundled, adventure="mill.md")
    assert not {"storm", "storm-map", "adventure-players", "battle-map"} & made.keys()
    assert (made["characters"].count, made["characters"].level) == (5, 2)
    made = parts(bundled, adventure="dark-of-the-moon", players=6, level=3)
    assert (made["adventure"].heroes, made["adventure"].level) == (6, 3)
    assert made["adventure-players"].players and made["battle-map"].adventure


@pytest.mark.parametrize("story", [{}, {"adventure": "dark-of-the-moon"}])
def test_with_no_story_there_is_no_map_and_no_foe(bundled, story):
    made = parts(bundled, without=("Screen, cards", "storm", "reference"), **story)
    assert list(made) == ["characters", "blank-sheets", "party-summary", "game-night", "miniatures"]
    assert not (made["miniatures"].storm or made["miniatures"].adventure)


def test_what_cannot_be_left_out_is_refused(plumton):
    assert "did you mean “screen”?" in plumton("kit", "--without", "scren", fails=True).stderr
    all_of_it = f"characters,{NO_MORE_THAN_SHEETS}"
    assert "leaves nothing" in plumton("kit", "--without", all_of_it, fails=True).stderr
