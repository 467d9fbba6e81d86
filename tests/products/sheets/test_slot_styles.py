"""A slot is set by our own typesetter, which must follow the template's CSS."""

import pytest

from tests.support.pdfs import pages

SHEET = """<div class="sheet"><style>
.slot { height: 40pt; margin: 30pt; font-size: 20pt; }
.loud { text-transform: uppercase; } .wide { letter-spacing: 5pt; }
.lined { text-decoration: underline; } .red b { color: #ff0000; }
</style>
{{ slot("a", "hop", "loud") }}{{ slot("b", "mmm") }}{{ slot("c", "mmm", "wide") }}
{{ slot("d", "uuu", "lined") }}
{% call slot("e", classes="red") %}x<b>y<i>w</i></b><em>z</em>{% endcall %}
</div>"""


def test_case_spacing_lines_colour_and_emphasis(example, plumton):
    example.write("templates/sheet/full.html.j2", SHEET)
    plumton("pack", "--blank", "--layout", "full", "--out", "a.pdf")
    page = pages("a.pdf")[0]
    letters = page.chars
    assert "".join(letter["text"] for letter in letters) == "HOPmmmmmmuuuxywz"
    plain, wide = (letters[n + 1]["x0"] - letters[n]["x0"] for n in (3, 6))
    assert wide - plain == pytest.approx(5, abs=0.02)
    first, last = letters[9], letters[11]
    lines = sorted(page.rects, key=lambda line: line["x0"])
    assert (lines[0]["x0"], lines[-1]["x1"]) == pytest.approx((first["x0"], last["x1"]), abs=0.3)
    assert 0 < first["matrix"][5] - lines[0]["y1"] < 4
    x, y, w, z = letters[12:]
    assert [tuple(c["non_stroking_color"]) == (1, 0, 0) for c in (x, y, w, z)] == [
        False,
        True,
        True,
        False,
    ]
    assert [("Bold" in c["fontname"], "Italic" in c["fontname"]) for c in (x, y, w, z)] == [
        (False, False),
        (True, False),
        (True, True),
        (False, True),
    ]
