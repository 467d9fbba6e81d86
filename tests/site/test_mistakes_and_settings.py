from pathlib import Path

import feedparser
from fontTools.ttLib import TTFont

from tests.support.sites import files_holding, post, read_page, texts

OUT = Path("output/site")


def test_every_mistake_is_reported_with_its_line_and_nothing_is_written(small, plumton):
    small.write("posts/draft.md", post(draft="yes"))
    small.write("posts/c.md", post())
    small.write("posts/twin.md", post(permalink="/2022/04/C.html"))
    small.write("posts/clash.md", post(permalink="/archive/"))
    lines = [
        "/2022/04/b.html, in words, is no link.",
        "[One](/2022/04/b.html)",
        "[Two](/rules/#chek)",
        "[Three](draft.md)",
        "![Four](lost.png)",
        "[Five](#nowhere)",
        "[Six](../settings.yaml)",
        ":: table bad-thing",
        ":: rule check rules=lucky8",
        ":: character 7 clas=thief",
    ]
    small.write("posts/a.md", post("\n".join(lines)))
    small.write("../templates/site/footer.html.j2", '\n<a href="/gone.html">Gone</a>')
    report = plumton("site", fails=True).stderr.replace("\\", "/")
    for expected in [
        "posts/a.md:6: the link to “/2022/04/b.html” leads nowhere",
        "posts/a.md:7: /rules/index.html has no anchor “#chek”; did you mean “check”?",
        "posts/a.md:8: “draft.md” is a draft",
        "posts/a.md:9: there is no file “lost.png”",
        "posts/a.md:10: /2022/04/a.html has no anchor “#nowhere”",
        "posts/a.md:11: the link to “../settings.yaml” leads nowhere",
        "posts/a.md:12: there is no table called “bad-thing”; did you mean “bad-things”?",
        "posts/a.md:13: there is no ruleset called “lucky8”",
        "posts/a.md:14: there is no choice called “clas”",
        "is also the address of content/posts/twin.md:4",
        "posts/clash.md:4: /archive/index.html is also the address of “Archive”",
        "templates/site/footer.html.j2:2: the link to “/gone.html”",
    ]:
        assert expected in report
    assert not OUT.exists()


def test_the_gm_s_edition_shows_everything_and_the_players_none_of_it(small, plumton):
    small.write("posts/a.md", post("::: gm\nXyzzy\n:::"))
    small.write("posts/b.md", post("Plugh", draft="yes", date=None))
    small.write("tables/oath.yaml", "gm: yes\nentries: [Frobozz, Frobozz]")
    small.replace("peoples.yaml", "{stake}", "{stake} {oath}")
    small.write("../templates/site/character.html.j2", "")
    plumton("site", "--edition", "gm")
    gm = OUT.with_name("site-gm")
    assert texts(read_page(gm / "archive/index.html"), ".month > *")[:2] == ["Drafts", "A post"]
    assert texts(read_page(gm / "2022/04/a.html"), ".gm-only") == ["Xyzzy"]
    assert texts(read_page(gm / "drafts/b.html"), "main .badge") == ["Draft"]
    assert {"data/search.js", "data/characters-lucky7.js"} < set(files_holding(gm, "Frobozz"))
    plumton("site")
    assert files_holding(OUT, "Xyzzy", "Plugh", "Frobozz") == []


def test_build_makes_the_site_of_a_game_with_no_posts_and_other_numbers(bare_site):
    home = read_page(bare_site / "index.html")
    assert texts(home, ".masthead nav a") == ["Blog", "Rules", "Spells", "Tables", "Characters"]
    assert not home.select("select")  # There is one game.
    assert "9 or more" in texts(read_page(bare_site / "rules/index.html"), "#check")[0]
    assert not feedparser.parse(str(bare_site / "feed.xml")).bozo
    assert not (bare_site / "toys").exists()


def test_a_base_url_must_be_one(plumton):
    report = plumton("site", "--base-url", "example.org", fails=True).stderr
    assert report.startswith("--base-url: “example.org” is not a site’s address")


def test_the_fonts_hold_letters_that_only_scripts_show(bare_site):
    assert files_holding(bare_site, "Ștefan") == ["data/search.js"]
    assert ord("Ș") in TTFont(bare_site / "assets/fonts/serif-400-normal.ttf").getBestCmap()


def test_a_broken_link_in_a_post_and_one_in_a_template_are_both_named(small, plumton):
    small.write("posts/a.md", post("## Fog\n\n[Here](#fog), [gone](#mist)"))
    small.write(
        "../templates/site/post.html.j2",
        '{% extends "bundled/site/post.html.j2" %}\n'
        '{% block footer %}<a href="/gone.html">Gone</a>{% endblock %}',
    )
    report = plumton("site", "--no-downloads", fails=True).stderr.replace("\\", "/")
    assert "/2022/04/a.html has no anchor “#mist”" in report
    assert "templates/site/post.html.j2:2: the link to “/gone.html”" in report
    assert len(report.splitlines()) == 2
