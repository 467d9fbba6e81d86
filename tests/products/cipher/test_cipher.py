"""The cipher, its commands and its handout."""

import re
from string import ascii_letters, ascii_uppercase

import pytest
from hypothesis import given
from hypothesis import strategies as st

from generator.core.dice.roller import Roller
from generator.core.problems import Location
from generator.products.blocks import make_blocks
from generator.products.cipher import PRODUCT
from generator.products.cipher.encoding import decode, encode, keep_readable, plain_letters
from generator.products.cipher.handout import CipherOptions
from generator.render.renderer import Renderer
from tests.support.pdfs import PAPERS, assert_prints_well, pages, size, squeezed, text_of

MESSAGE = "The baron has sold the ford."
MOVES = dict(
    zip(
        "GHIJKLMNOPQRST",
        (-2, -4, -6, -8, -10, -12, -14, 2, 4, 6, 8, 10, 12, 14),
        strict=True,
    )
)


def test_the_posts_own_pairs():
    assert decode("GE GF HE HF NT OT") == "CDABVX"


def test_every_pair():
    for key in ascii_uppercase:
        for place, letter in enumerate(ascii_uppercase):
            meant = (ascii_uppercase * 3)[26 + place + MOVES[key]] if key in MOVES else ""
            assert decode(key + letter) == meant


@given(st.text(ascii_letters + " ,.!’\n"), st.integers())
def test_round_trip(text, seed):
    assert decode(encode(text, Roller(seed).fraction)) == re.sub("[^A-Z]", "", text.upper())


@given(st.text(), st.integers())
def test_any_text_at_all_becomes_pairs_of_plain_letters(text, seed):
    written = encode(text, Roller(seed).fraction)
    assert re.fullmatch("([A-Za-z]{2})*", written)
    assert decode(written) == plain_letters(keep_readable(text))


def test_a_seed_chooses_the_pairs_the_padding_and_the_case(plumton):
    first, again, other = (
        plumton("cipher", "encode", "e" * 200, "--seed", seed).stdout for seed in (1, 1, 2)
    )
    assert first == again != other
    keys = set(first.strip().upper()[::2])
    assert keys > set(MOVES)
    assert first not in (first.upper(), first.lower())


@pytest.mark.parametrize(
    ("text", "letters"),
    [
        ("Café, naïve… “Señor”!", "CAFENAIVESENOR"),
        ("Ærø Łódź Straße œuf þing ﬁn İı", "AEROLODZSTRASSEOEUFTHINGFINII"),
        ("e\u0301\u00a0a\u200b\tb", "EAB"),
    ],
)
def test_accents_fold_and_punctuation_goes_quietly(plumton, text, letters):
    written = plumton("cipher", "encode", text).stdout
    assert plumton("cipher", "decode", stdin=written).stdout == letters + "\n"


@pytest.mark.parametrize("action", ["encode", "decode"])
def test_digits_and_other_scripts_get_a_warning(plumton, action):
    result = plumton("cipher", action, "GE 12 Жук 北 ½", warns=True)
    assert "left out 1 2 Ж у к 北 ½" in result.stderr
    assert result.stdout.strip().isalpha()


def test_decoding_ignores_spacing_and_case(plumton):
    assert plumton("cipher", "decode", "g", "E\nh", "eazHf").stdout == "CAB\n"


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_standard_input_however_it_was_saved(plumton, encoding):
    said = plumton(
        "cipher", "decode", stdin="Gé\r\nHE".encode(encoding), warns=encoding == "cp1252"
    )
    assert said.stdout == "CA\n"


def test_an_odd_letter_is_an_error(plumton):
    result = plumton("cipher", "decode", "GE HE q", fails=True)
    assert "“Q”, has no pair: 5 is an odd number" in result.stderr
    assert not result.stdout


@pytest.mark.parametrize("action", ["encode", "decode", "handout"])
def test_no_letters_is_an_error(plumton, action):
    assert "no letters" in plumton("cipher", action, stdin="42?", fails=True).stderr


def test_the_block_is_the_same_every_time(bundled, game):
    first, again = (
        make_blocks(Renderer(bundled), game, ruleset).get(
            "cipher MEET AT DAWN", Location("post.md")
        )
        for ruleset in list(game.rulesets.values())[:2]
    )
    assert first.markdown == again.markdown
    assert decode(first.markdown) == "MEETATDAWN"


@pytest.mark.parametrize(
    ("paper", "theme", "least"), [("letter", "colour", 8), ("a4", "ink", 8), ("a4", "large", 12)]
)
def test_the_handout(plumton, paper, theme, least):
    written = plumton("cipher", "encode", MESSAGE, "--seed", 3).stdout.strip()
    plumton("cipher", "handout", MESSAGE, "--seed=3", "--paper", paper, "--theme", theme)
    prop, *gm = pages("output/cipher-3.pdf")
    assert written in text_of(prop)
    assert squeezed(MESSAGE) in text_of(*gm)
    assert "−2−4−6−8−10−12−14+2+4+6+8+10+12+14" in text_of(*gm).replace("NOPQRSTUVWXYZ", "")
    assert "A–ForU–Z" in text_of(*gm)
    crib = re.search(r"start,(..)isT,(..)isH,(..)isEand(..)isB", text_of(*gm))
    assert decode("".join(crib.groups())) == "THEB"
    for page in (prop, *gm):
        assert size(page) == PAPERS[paper]
        assert_prints_well(page, least)


def test_the_players_get_only_the_prop(plumton, tmp_path):
    for out in ("all.pdf", "all.md"):
        plumton("cipher", "handout", MESSAGE, "--seed=3", "--out", out)
        plumton("cipher", "handout", MESSAGE, "--seed=3", "--players", "--out", f"p-{out}")
    (prop,) = pages("p-all.pdf")
    assert text_of(prop) == text_of(pages("all.pdf")[0])
    whole, theirs = ((tmp_path / name).read_text("utf-8") for name in ("all.md", "p-all.md"))
    assert decode(theirs.partition("\n")[2]) == "THEBARONHASSOLDTHEFORD"
    for secret in ("baron", "padding", "Strike"):
        assert secret in whole
        assert secret not in theirs + text_of(prop) + str(prop.pdf.metadata)


def test_the_edition_for_a_site_is_the_players():
    options = CipherOptions(text=MESSAGE, seed="1", paper="a4", theme="ink")
    assert PRODUCT.for_players(options) is None
    assert PRODUCT.for_players(options.model_copy(update={"publish": True})).players


def test_the_longest_message_loses_no_letter(plumton):
    text = "wm" * 500
    plumton("cipher", "handout", text, "--players", "--title", "?", "--out", "long.pdf")
    letters = (re.sub(r"\dof\d.*", "", text_of(page)) for page in pages("long.pdf"))
    assert decode("".join(letters)) == text.upper()
    assert "limit of 1,000" in plumton("cipher", "handout", text + "w", fails=True).stderr


def test_a_users_words_stay_text(plumton, tmp_path):
    arguments = "cipher", "handout", "a|b *c* <i>", "--title", "<b>Hi</b>", "--out"
    plumton(*arguments, "x.md")
    plumton(*arguments, "x.pdf")
    assert r"a\|b \*c\* \<i\>" in (tmp_path / "x.md").read_text("utf-8")
    assert "a|b*c*<i>" in text_of(*pages("x.pdf"))


def test_hints_are_content(plumton, content):
    line = content.replace("cipher.yaml", "starts with {padding}", "starts with {pading}")
    error = plumton("cipher", "handout", MESSAGE, fails=True).stderr
    assert f"cipher.yaml:{line}: “{{pading}}”" in error
    (content.folder / "cipher.yaml").unlink()
    plumton("cipher", "handout", MESSAGE, "--out", "bare.pdf")
    assert squeezed(MESSAGE) in text_of(pages("bare.pdf")[1])
