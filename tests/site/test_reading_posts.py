import json

import pytest
from bs4 import BeautifulSoup

from generator.core.problems import ProblemError
from generator.site.blog.posts import read_post
from generator.site.prose.html import render_markdown_text
from generator.site.prose.rollers import add_rollers
from tests.support.sites import post


@pytest.fixture
def read(tmp_path):
    def read(name="a.md", **facts):
        (tmp_path / name).write_text(post(**facts), encoding="utf-8")
        return read_post(tmp_path / name)

    return read


@pytest.mark.parametrize(
    ("written", "meant"),
    [
        ("2022-04-03T18:20:00.123-05:00", "2022-04-03T18:20:00-05:00"),
        ("2022/4/3 18:20", "2022-04-03T18:20:00+00:00"),
        ("April 3rd, 2022 at 12:05 am", "2022-04-03T00:05:00+00:00"),
        ("Sun, 03 Apr 2022 18:20:00 +0100", "2022-04-03T18:20:00+01:00"),
        ("13.04.2022", "2022-04-13T00:00:00+00:00"),
        ("4/13/2022", "2022-04-13T00:00:00+00:00"),
    ],
)
def test_the_usual_spellings_of_a_date(read, written, meant):
    assert read(date=written).facts.date.isoformat() == meant


@pytest.mark.parametrize(
    ("facts", "message"),
    [
        ({"date": "03/04/2022"}, "a.md:3: “03/04/2022” could be 3 April or 4 March"),
        ({"date": "2022-02-30"}, "a.md:3: there is no such day"),
        ({"date": "soon"}, "a.md:3: “soon” is not a date"),
        ({"date": None}, "this post has no date"),
        ({"darft": "yes"}, "did you mean “draft”"),
        ({"permalink": "/../up.html"}, "a.md:4: “/../up.html” cannot be an address"),
    ],
)
def test_front_matter_that_is_refused(read, facts, message):
    with pytest.raises(ProblemError, match=message):
        read(**facts)


def test_addresses_and_tags(read):
    assert read("2022-04-03 Gob’s Storm.md").address == "2022/04/gobs-storm.html"
    assert read(permalink="https://example.org/p/caf%C3%A9.html").address == "p/café.html"
    assert read(tags="Lucky 7, odds,").facts.tags == ("Lucky 7", "odds")


def test_words_in_angle_brackets_are_shown_and_tags_are_not():
    html = render_markdown_text("<name of ship>\n\nI, <a sailor>, <font color=red>swear</font>.")
    assert html == "<p>&lt;name of ship&gt;</p>\n<p>I, &lt;a sailor&gt;, swear.</p>\n"


def test_what_markdown_cannot_say_survives_as_html():
    html = (
        '<figure><img src="https://example.org/a.png"><figcaption>A<sup><a href="#n">1</a></sup>'
        '</figcaption></figure><table><tbody><tr><td colspan="2" id="n">B</td></tr></tbody></table>'
    )
    assert render_markdown_text(html).strip() == html


@pytest.mark.parametrize(
    ("heading", "rolls", "ways"),
    [
        ("2d6", ["2", "3-5", "6–8", "9+"], [1, 9, 16, 10]),
        ("Roll (d%)", ["01-50", "51-99", "00"], [50, 49, 1]),
        ("d66", ["11-16", "21-66"], [6, 30]),
        ("d6·d4", ["1·1–2·2", "2·3–6·4"], [6, 18]),
        ("Roll", ["1", "2-4"], [1, 3]),
        ("Level", ["1", "2"], None),
        ("d6", ["low", "high"], None),
    ],
)
def test_which_tables_roll_and_with_what_odds(heading, rolls, ways):
    markdown = f"|{heading}|What|\n|-|-|\n" + "".join(f"|{roll}|x|\n" for roll in rolls)
    plan = BeautifulSoup(add_rollers(render_markdown_text(markdown)), "html.parser").table.get(
        "data-roll"
    )
    assert (plan and [sum(w for _, w in row) for row in json.loads(plan)["rows"]]) == ways
