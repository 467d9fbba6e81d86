"""Miniatures and battle maps, measured on the finished page."""

import re
from collections import Counter
from itertools import groupby
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image, ImageDraw

from generator.pdf.geometry import Rect
from generator.pdf.reading import page_images
from generator.products.battle_map.pdf import split_into_tiles
from tests.support.pdfs import assert_prints_well, pages, squeezed, text_of


def test_each_foe_has_a_numbered_front_and_an_upturned_back(small, plumton):
    look = ("--theme", "large", "--paper", "letter")
    plumton("miniatures", "20 bog hound", "2 bog hounds", *look, "--out", "m.pdf")
    sheets = pages("m.pdf")
    for sheet in sheets:
        assert_prints_well(sheet, 12)
    for way in (1, -1):
        letters = [c for sheet in sheets for c in sheet.chars if c["matrix"][0] * way > 0]
        text = squeezed("".join(each["text"] for each in letters))
        assert re.findall(r"(\d+)Boghound", text) == [str(n) for n in range(1, 23)]
    lefts = sorted({round(each["x0"]) for each in sheets[0].search("Bog hound")})
    assert lefts[0] + 72 in lefts  # A square of the battle map apart.


def test_a_players_picture_stands_upright_on_both_sides_of_the_fold(small, plumton, write):
    photo = Image.new("RGB", (60, 60), "red")
    ImageDraw.Draw(photo).rectangle((0, 30, 60, 60), "blue")
    photo.save("ada.png")
    write("p.csv", "name,portrait\nAda,ada.png\n")
    party = ("--roster", "p.csv", "--seed", 1, "--no-storm", "--theme", "ink")
    plumton("miniatures", *party, "--out", "m.pdf")
    (sheet,) = page_images(Path("m.pdf").read_bytes(), 72)
    column = (sheet.getpixel((80, y)) for y in range(sheet.height))
    bands = ("red" if r > b else "blue" for r, _, b in column if abs(r - b) > 200)
    assert [colour for colour, _ in groupby(bands)] == ["blue", "red", "blue"]


def test_a_long_name_is_shortened_and_not_clipped(small, plumton, write):
    write("p.csv", f"name\nAda {'of the Long Road ' * 3}\n{'W' * 30}\n")
    plumton("miniatures", "--roster", "p.csv", "--seed", 1, "--no-storm", "--out", "m.pdf")
    text = text_of(*pages("m.pdf"))
    assert text.count("Adaofthe") == text.count("W…") == 2
    assert "Boghound" not in text


def test_the_figures_are_as_many_as_the_storm_says(small, plumton):
    plumton("storm", "--seed", 3, "--heroes", 2, "--out", "s.md", warns=None)
    (count,) = re.findall(r"### (\d+)\sbog hounds", Path("s.md").read_text("utf-8"))
    plumton("miniatures", "--seed", 3, "--players", 2, "--no-party", "--out", "m.pdf", warns=None)
    assert text_of(*pages("m.pdf")).count("Boghound") == 2 * (int(count) - 1)  # Less the chief.


@given(st.integers(1, 80), st.integers(1, 80), st.sampled_from([(612, 792), (842, 595)]))
def test_every_square_is_on_exactly_one_sheet(across, down, page):
    tiles = split_into_tiles(Rect(0, 0, across, down), page)
    squares = Counter(
        (x, y)
        for each in tiles
        for x in range(each.squares.left, each.squares.right)
        for y in range(each.squares.top, each.squares.bottom)
    )
    assert squares == {(x, y): 1 for x in range(across) for y in range(down)}
    assert len({each.name for each in tiles}) == len(tiles)
    assert max(each.squares.width for each in tiles) * 72 <= page[0] - 72
    assert max(each.squares.height for each in tiles) * 72 <= page[1] - 72


@pytest.fixture
def kiln(small, write):
    """The players' picture has one blue square in twelve by nine; the GM's is all red."""
    Image.new("RGB", (480, 360), "red").save("gm.png")
    bare = Image.new("RGB", (480, 360), "#ccc")
    ImageDraw.Draw(bare).rectangle((360, 80, 399, 119), "blue")
    bare.save("bare.png")

    def adventure(players="players_map: bare.png", squares="12 x 9"):
        top = f"title: Kiln\nmap: gm.png\nsquares: {squares}\n{players}"
        return write("kiln.md", f"---\n{top}\n---\n\n### 7. Pit\n\n:: room at 2, 2\n")

    return adventure


def test_a_square_is_an_inch_and_the_gms_picture_is_nowhere(plumton, kiln):
    plumton("battle-map", "--adventure", kiln(), "--out", "b.pdf")
    assert all(map(str.__contains__, map(text_of, pages("b.pdf")), ["2sheets", "A1", "B1"]))
    assert "7" not in text_of(*pages("b.pdf"))
    blue = []
    for image in page_images(Path("b.pdf").read_bytes(), 50):
        assert (255, 0, 0) not in {colour for _, colour in image.getcolors(10**6)}
        is_blue = image.convert("HSV").getchannel("S").point(lambda s: 255 * (s > 215))
        blue.append(is_blue.getbbox())
    left, top, right, bottom = blue[2]
    assert blue[1] is None
    assert (right - left, bottom - top) == pytest.approx((50, 50), abs=2)


def test_maps_that_cannot_be_printed_are_refused(plumton, kiln):
    def error(file, *more):
        return plumton("battle-map", "--adventure", file, *more, fails=True).stderr

    assert "no map for the players" in error(kiln(players=""))
    assert "use 7" in error(kiln(), "--area", 2)
    assert "--area" in error(kiln(squares="120 x 90"))
    plumton("battle-map", "--adventure", "kiln.md", "--area", 7, "--out", "b.pdf")
    assert "14by14inches" in text_of(pages("b.pdf")[0])


def test_a_secret_room_is_on_no_map_of_the_players(small, plumton, write):
    rooms = "### 1. Hall\n\n:: exits 2, 3 secret\n\n### 2. Stair\n\n### 3. Vault\n"
    file = write("keep.md", f"---\ntitle: Keep\nmap: ruin\n---\n\n{rooms}")
    error = plumton("battle-map", "--adventure", file, "--area", 3, fails=True).stderr
    assert "use 1 or 2" in error
    plumton("adventure", file, "--out", "gm.svg")
    plumton("adventure", file, "--players", "--out", "players.svg")
    gm, players = (Path(each).read_text("utf-8") for each in ("gm.svg", "players.svg"))
    assert "<svg" in players and len(players) < len(gm)
