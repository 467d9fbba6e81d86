"""Hebrew and Arabic in a sheet's slots."""

import io

import pytest
from fontTools.ttLib import TTFont

from generator.render.fonts import Face, Typefaces
from tests.support.pdfs import pages

LETTERS = [*range(0x5D0, 0x5EB), *range(0x627, 0x64B)]


@pytest.fixture
def printed(plumton, content, bundled, write):
    """Each line of a sheet from left to right, in a font whose Cyrillic is renamed."""
    font = TTFont(io.BytesIO(Typefaces(bundled).files[Face("sans")]))
    for table in (each for each in font["cmap"].tables if each.isUnicode()):
        table.cmap |= {code: table.cmap[0x410 + n] for n, code in enumerate(LETTERS)}
    font.save(data := io.BytesIO())
    content.write("mine.ttf", data.getvalue())
    content.write("settings.yaml", "fonts: {serif: {regular: mine.ttf}, sans: {regular: mine.ttf}}")

    def lines(roster):
        plumton("pack", "--roster", write("p.yaml", roster), "--seed", 1, "--out", "out.pdf")
        rows = {}
        for char in sorted(pages("out.pdf")[0].chars, key=lambda char: char["x0"]):
            rows.setdefault(round(char["matrix"][5], 1), []).append(char["text"])
        return ["".join(row) for _, row in sorted(rows.items(), reverse=True)]

    return lines


def test_words_run_from_the_right_and_numbers_do_not(printed):
    story = ["אבג"] + ["דהו"] * 30 + ["זחט."]
    lines = printed(
        "- name: דוד בן ישי\n"
        "  class: thief\n"
        "  gear: ['Lamp of علي بابا', 'חבל (50 רגל)']\n"
        f"  background: {' '.join(story)}\n"
    )
    for expected in ("דוד בן ישי"[::-1], "Lamp of " + "علي بابا"[::-1], "(לגר 50) לבח"):
        assert any(expected in line for line in lines), expected
    first, *_, last = [line for line in lines if "והד" in line]
    assert "והד גבא" in first
    assert ".טחז" in last
