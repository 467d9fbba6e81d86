import json

import pytest
from bs4 import BeautifulSoup

from tests.support.blogger import Item, takeout

POST = """---
title: Monster jam
date: 2022-04-03
tags: [jam, plums]
---
One
two {{ 7*7 }} <script>go()</script>[^a]

<!--more-->

```
first

  second
```

:: table jars

::: gm
Poisoned.
:: rule check
:::

[^a]: A note.
"""
JARS = "title: Jars\nentries: [Damson, <b>Sloe</b>, Greengage, Bullace]\n"


@pytest.fixture
def jam(content):
    content.write("tables/jars.yaml", JARS)
    content.write("posts/jam.md", POST)
    return content


def fragment(result):
    """Checks what Blogger's editor needs of every fragment."""
    (line,) = result.stdout.splitlines()
    page = BeautifulSoup(line, "html.parser")
    assert not page.select("style, script, link, html, body, [class]")
    return page


def rows(page):
    return [[cell.text for cell in row.select("th, td")] for row in page.select("tr")]


def test_a_table_has_its_rows_and_its_own_styles(plumton, jam):
    page = fragment(plumton("snippet", "table", "jars"))
    assert rows(page)[:3] == [["d4", "Result"], ["1", "Damson"], ["2", "<b>Sloe</b>"]]
    assert "background:#6b2450" in page.find("span", string="Jars†")["style"]
    assert "text-align:center" in page.td["style"]
    assert "† House rule" in page.text
    for words in ("table:jars", "Table: Jars", "jars"):
        assert plumton("snippet", words).stdout == plumton("snippet", "table jars").stdout


def test_a_rule_follows_the_ruleset(plumton):
    usual = fragment(plumton("snippet", "rule", "check")).text
    unlucky = fragment(plumton("snippet", "rule:check", "--rules", "unlucky13")).text
    assert ("1d12" in usual, "2d12" in usual, "2d12" in unlucky) == (True, False, True)


def test_a_monster_and_a_character(plumton):
    assert "Morale" in rows(fragment(plumton("snippet", "goblin", "raider")))[0]
    rolled = json.loads(plumton("roll", "--seed", "7", "--format", "json").stdout)
    page = fragment(plumton("snippet", "character", "7"))
    assert page.span.text == rolled["characters"][0]["name"]


def test_a_post_keeps_its_parts_and_its_secrets(plumton, jam):
    result = plumton("snippet", "jam.md")
    page = fragment(result)
    assert page.p.text == "One two {{ 7*7 }} [1]"
    assert result.stdout.count("<!--more-->") == 1
    assert "first<br/><br/>  second</code>" in result.stdout
    assert ["4", "Bullace"] in rows(page)
    assert "Poisoned" not in result.stdout
    assert "1d12" not in result.stdout
    assert page.select_one(page.sup.a["href"]).text.startswith("A note.")
    assert page.sup.a["href"] == "#jam-fn1"
    assert result.stderr == "Title: Monster jam\nLabels: jam, plums\n"


def test_a_post_goes_by_its_file_address_or_title(plumton, jam):
    names = ["content/posts/jam.md", "https://a.example/blog/2022/04/jam.html?m=1", "post:jam"]
    names += ["2022/04/jam.html", "jam", "Monster jam"]
    assert all("Bullace" in plumton("snippet", name).stdout for name in names)


def test_an_imported_post_can_go_back(plumton, content, tmp_path):
    html = '<table><tr><td colspan=2>A<tr><td>B</table><pre>c\nd</pre><a href="/search?q=e">f</a>'
    (tmp_path / "feed.atom").write_text(takeout(Item(1, "T", html, address="/2021/03/t_04.html")))
    plumton("import-blogger", "feed.atom")
    page = fragment(plumton("snippet", "/2021/03/t_04.html"))
    assert list(page.strings) == ["A", "B", "c", "d", "f"]
    assert (page.td["colspan"], page.a["href"]) == ("2", "/search?q=e")


def test_links_to_the_projects_files_are_pointed_or_reported(plumton, jam):
    body = "[a](jam.md#x) [b](/tables/jars.html)\n![Map](map.png)"
    jam.write("posts/links.md", f"---\ndate: 2022-05-01\n---\n{body}\n")
    result = plumton("snippet", "links.md", warns=True)
    assert [link["href"] for link in fragment(result).select("a")] == ["/2022/04/jam.html#x"]
    assert fragment(result).text == "a b [Picture: Map]"
    assert "links.md:5: warning: “map.png” is not on Blogger" in result.stderr
    jam.write("settings.yaml", "defaults: {site: {base_url: 'https://a.example/blog'}}")
    page = fragment(plumton("snippet", "links.md", warns=True))
    assert page.select("a")[1]["href"] == "https://a.example/blog/tables/jars.html"


def test_the_gms_table_is_refused_or_left_out(plumton, jam):
    jam.write("tables/jars.yaml", f"gm: yes\n{JARS}")
    assert "for the GM alone" in plumton("snippet", "jars", fails=True).stderr
    assert "Damson" not in plumton("snippet", "jam", warns=True).stdout


def test_a_doubtful_name_is_not_guessed(plumton, jam):
    jam.write("posts/jars.md", "---\ndate: 2022-05-01\n---\n")
    for words, advice in {
        "jars": "ask for “table jars” or “jars.md”",
        "tabel jars": "did you mean “table jars”?",
        "table jarz": "did you mean “jars”?",
        "jamm.md": "did you mean “jam”?",
        "character": "has no seed",
    }.items():
        assert advice in plumton("snippet", words, fails=True).stderr


def test_a_snippet_is_ascii_and_can_go_to_a_file(plumton, example):
    example.write("content/posts/a.md", '---\ndate: 2022-04-03\n---\n"Zoë" − 🎲')
    printed = plumton("snippet", "a.md").stdout
    assert printed == "<p>&#8220;Zo&#235;&#8221; &#8722; &#127922;</p>\n"
    plumton("snippet", "a.md", "--out", "paste/a.html")
    assert (example.folder / "paste/a.html").read_text() == printed
    assert (
        "end the name in .html" in plumton("snippet", "a.md", "--out", "a.pdf", fails=True).stderr
    )
