"""Nothing is clipped, and nothing is lost silently."""

import json
import os
import subprocess
import sys
from itertools import product
from pathlib import Path

import pytest

from generator.pdf.renderer import PdfRenderer
from generator.products.sheets.design import make_sheet_form
from generator.products.sheets.forms.frames import lay_out_frames
from generator.products.sheets.options import GRIDS, PackOptions
from generator.products.sheets.pack import Pack
from generator.render.renderer import Renderer
from generator.render.themes import PAPER_POINTS
from tests.support.longest import longest_party
from tests.support.pdfs import assert_prints_well, pages, squeezed, text_of

RULESETS = ("lucky7", "lucky7-trio", "unlucky13", "crowfield")
DESIGNS = [("full", "colour"), ("half", "colour"), ("quarter", "ink"), ("full", "large")]
EVERY_DESIGN = [*product(("full", "half", "quarter"), ("colour", "ink")), ("full", "large")]
# By default, each design meets each ruleset, and the papers and levels take turns.
SOME = [
    (rules, layout, theme, ("letter", "a4")[(a + b) % 2], [(5, 5, 4, 3)[(a + b // 2) % 4]])
    for (a, rules), (b, (layout, theme)) in product(enumerate(RULESETS), enumerate(DESIGNS))
]
ALL = [
    (r, *design, paper, range(1, 6))
    for r, design, paper in product(RULESETS, EVERY_DESIGN, PAPER_POINTS)
]


@pytest.mark.parametrize(
    ("rules", "layout", "theme", "paper", "levels"), ALL if os.environ.get("EVERY_SHEET") else SOME
)
def test_the_longest_content_prints_whole(bundled, game, rules, layout, theme, paper, levels):
    ruleset = game.rulesets[rules]
    longest = longest_party(game, ruleset, levels)
    options = PackOptions(rules=rules, seed="1", paper=paper, theme=theme, layout=layout)
    sheets = pages(Pack(Renderer(bundled, theme), ruleset, longest, options).pdf())
    per_page = {"full": 0.5 if theme == "large" else 1, "half": 2, "quarter": 4}[layout]
    assert len(sheets) == len(longest) / per_page  # So nothing ran on to a further page.

    last = sheets[-2:] if theme == "large" else sheets[-1:]
    text, profile = text_of(*last), longest[-1]
    expected = [profile.character.name, *profile.character.gear, *profile.character.spells]
    expected += [ruleset.say(talent.text, talent.lives_text) for talent in profile.talents]
    if layout != "quarter":
        expected += [ruleset.say(k.spell.text, k.spell.lives_text) for k in profile.spells]
        expected.append(profile.character.background)
    assert [fact for fact in expected if squeezed(fact) not in text] == []
    for page in last:
        assert_prints_well(page, least_type=12 if theme == "large" else 8)


@pytest.mark.parametrize("layout", GRIDS)
def test_every_value_lies_inside_its_slot_and_no_slots_overlap(bundled, game, layout):
    ruleset, renderer = game.rulesets["unlucky13"], Renderer(bundled)
    profile = longest_party(game, ruleset, [5])[-1]
    options = PackOptions(rules=ruleset.id, seed="1", paper="letter", theme="colour", layout=layout)
    (page,) = pages(Pack(renderer, ruleset, [profile], options).pdf())
    form = make_sheet_form(renderer, layout, ruleset, profile)
    across, down = GRIDS[layout]
    frames = lay_out_frames(PdfRenderer(renderer), [form], (612 / across, 792 / down))
    slots = frames.pages[form.frame][0].slots
    assert {slot.name for slot in slots} == set(form.values)

    stamped = [
        char for char in page.chars if "Plumton" not in char["fontname"] and char["text"].strip()
    ]
    assert len(stamped) > 500
    for char in stamped:
        middle = (char["top"] + char["bottom"]) / 2
        homes = [
            slot.name
            for slot in slots
            if slot.rect.left - 1 <= char["x0"] <= char["x1"] <= slot.rect.right + 1
            and slot.rect.top
            < middle - char["size"] / 3
            < middle + char["size"] / 3
            < slot.rect.bottom
        ]
        assert len(homes) == 1, (char["text"], homes)


def edited(plumton, **changes):
    saved = json.loads(plumton("roll", "--seed", 1, "--class", "cleric", "--format", "json").stdout)
    saved["characters"][0] |= changes
    Path("party.json").write_text(json.dumps(saved, indent=1, ensure_ascii=False), "utf-8")


def test_too_much_continues_on_a_further_page(plumton):
    gear = [f"Goat number {n}" for n in range(40)] + ["Sword", "Spear", "Mace", "Sling", "Harpoon"]
    story = " ".join(f"Sentence {n} is here." for n in range(150))
    edited(plumton, gear=gear, background=story, notes="x" * 400)
    plumton("pack", "--roster", "party.json", "--out", "long.pdf")
    first, *further = pages("long.pdf")
    assert "Continuedonthenextpage" in text_of(first)
    for fact in (*gear, story, "x" * 400, "Harpoon 30 ft STR"):
        assert squeezed(fact) in text_of(first, *further)
    for page in (first, *further):
        assert_prints_well(page)


def test_a_reworded_rule_gets_the_room_it_needs(plumton, content):
    more = "Then everyone at the table has a biscuit and thinks it over. " * 4
    content.replace("rulesets/common.yaml", "text: Roll {dice}", f"text: {more}Roll {{dice}}")
    plumton("pack", "--seed", 1, "--count", 1, "--out", "pack.pdf")
    (page,) = pages("pack.pdf")
    assert squeezed(more) in text_of(page)


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"name": "Bartholomew " * 60}, "is too long for the name"),
        ({"name": "Snow ☃"}, "the fonts have no “☃” (U+2603), in “Snow ☃”"),
    ],
)
def test_what_cannot_print_is_named_and_earlier_output_stays(plumton, changes, message):
    Path("pack.pdf").write_text("last week’s", "utf-8")
    edited(plumton, **changes)
    result = plumton("pack", "--roster", "party.json", "--out", "pack.pdf", fails=True)
    assert message in result.stderr
    assert result.stderr.startswith("party.json:4: ")
    assert Path("pack.pdf").read_text("utf-8") == "last week’s"


@pytest.mark.parametrize(
    ("file", "old", "new", "message"),
    [
        ("classes.yaml", "emblem: thief", "emblem: art/rogue.png", "“rogue.png” is missing"),
        ("rulesets/common.yaml", "title: Dying", "title: Dying ☠", "the fonts have no “☠”"),
    ],
)
def test_a_missing_picture_or_glyph_is_located(plumton, content, file, old, new, message):
    line = content.replace(file, old, new)
    error = plumton("pack", "--seed", 1, "--count", 1, "--class", "thief", fails=True).stderr
    assert error.startswith(f"{Path('content', file)}:{line}: ")
    assert message in error


def test_without_pango_there_is_advice_and_no_traceback(tmp_path, monkeypatch):
    monkeypatch.setenv("PLUMTON_CACHE", str(tmp_path / "empty"))  # A cached frame needs no Pango.
    script = """
import cffi, sys
def dlopen(self, name, *flags): raise OSError(f"cannot load library {name}")
cffi.FFI.dlopen = dlopen
from generator.cli import main
main()
"""

    def run(*arguments):
        command = [sys.executable, "-c", script, *arguments, "--seed", "1"]
        return subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=False)

    result = run("pack")
    assert (result.returncode, result.stdout) == (1, "")
    assert result.stderr.startswith("plumton: Pango") and "; run: " in result.stderr
    assert run("pack", "--format", "markdown").returncode == 0
