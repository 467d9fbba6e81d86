"""Posts from Obsidian, Jekyll and Hugo. Whatever must stay hidden says Xyzzy."""

import shutil
from datetime import datetime, timedelta
from pathlib import Path

import pytest

from generator.core.problems import Location, ProblemError, collect_warnings
from generator.core.project import BUNDLED
from generator.markdown.passages import split_prose
from generator.site.blog import posts as holding
from generator.site.blog.posts import read_post
from generator.site.prose.html import render_markdown_text
from tests.support.copies import Copy
from tests.support.photos import photo
from tests.support.sites import built_in, files_holding, post, read_page, shrink, texts

HIDDEN = {
    "posts/_drafts/a.md": post("Xyzzy"),
    "posts/_drafts/deep/no front matter.md": "Xyzzy",
    "posts/Drafts/b.md": post("Xyzzy"),
    "posts/_c.md": post("Xyzzy"),
    "pages/_private/d.md": post("Xyzzy"),
    "posts/_templates/new.md": "---\ndate: {{date}}\n---\nXyzzy",
    "posts/.trash/e.md": post("Xyzzy"),
    "posts/f.md": post("Xyzzy", published="false"),
    "posts/g.md": post("Xyzzy", Publish="No"),
    "posts/h.md": post("Xyzzy", private="true"),
    "posts/i.md": post("Xyzzy", status="[Draft]"),
    "posts/j.md": post("Xyzzy", _build="{render: never}"),
    "posts/k.md": post("Xyzzy", publishDate="2999-01-01"),
    "posts/l.md": post("Xyzzy", expiryDate="2001-01-01"),
    "posts/2999-01-01-m.md": "---\nlayout: post\n---\nXyzzy",
    "posts/n.md": "+++\ndate = 2022-04-03\ndraft = true\n+++\nXyzzy",
    "posts/o.md": '{\n"date": "2022-04-03", "params": {"private": true}\n}\nXyzzy',
    "posts/plots/_index.md": "+++\n[[cascade]]\ndraft = true\n+++\nXyzzy",
    "posts/plots/p.md": post("Xyzzy"),
    "posts/q/index.md": post("Xyzzy", headless="true"),
    "posts/weir/notes.md": "Xyzzy",
    "setting/_drafts/r.md": "---\ntitle: Xyzzy\nkind: place\nsummary: Xyzzy.\n---\n",
    "posts/unused.png": b"Xyzzy",
}
HARBOUR = """Ask [[Sea Elves|the elves]] about [[the old mill]], [[Old Mill#The wheel]]
and [[#Tides]]. [[Bad things]], [[a]], [[Nowhere]], [[The Old Mill#Cellar]]; `[[code]]`,
[[1]](https://example.org).
%% ![[unused.png]] %%

## Tides

![[Tide Chart.JPG|120]] ![A chart|60x30](tide%20chart.jpg) ==High *water*==

> [!warning] Low **tide**
> The mud.
> > [!faq]-
> > Folded.

> [!gm] Plan
> Xyzzy

> A plain quotation.

Text before ![[The Old Mill#The wheel]]
![[The Old Mill#^flour]]
![[a]]

| Who | Where |
|---|---|
| Ann | [[The Old Mill\\|mill]] |

- [x] Rope
"""
MILL = """Grinds. ![[harbour]]

## The wheel
It is [stuck](../harbour.md).

::: gm
## Cellar
Xyzzy
:::

## The loft
Dust.

White flour. ^flour
"""
SHOWN = {
    "posts/harbour.md": post(HARBOUR, title="Harbour", cssclasses="[wide]", note="Xyzzy"),
    "posts/places/The Old Mill.md": post(MILL, title=None, aliases="[Old Mill]"),
    "attachments/tide chart.jpg": photo(),
    "assets/img/ford.jpg": photo(),
    "setting/sea-elves.md": "---\ntitle: Elves\nkind: people\nsummary: Tall.\n---\nA%%Xyzzy%%",
    "posts/_posts/2021-3-4-the-ford.md": (
        "---\nlayout: post\ncategories: play reports\ntags: rain mud\n---\n"
        "[Mill]({{ site.baseurl }}{% link _posts/harbour.md %}#tides){: .big}\n"
        '![Ford]({{ "/assets/img/ford.jpg" | relative_url }})'
    ),
    "posts/weir/index.md": (
        "+++\ntitle = 'Weir'\ndate = 2020-05-06T07:08:09+02:00\ntags = ['eels']\n+++\n"
        '[Ford]({{< ref "2021-3-4-the-ford" >}})\n\n{{< figure src="w.jpg" caption="Eels" >}}'
    ),
    "posts/weir/w.jpg": photo(),
}


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    root = tmp_path_factory.mktemp("vault")
    content = shrink(Copy(shutil.copytree(BUNDLED / "content", root / "content")))
    for name, text in (HIDDEN | SHOWN).items():
        content.write(name, text)
    return root / "output/site", built_in(root, "site")


def links(page, selector):
    return [(a.text, a["href"].removeprefix("../../")) for a in page.select(selector)]


def test_nothing_hidden_is_in_any_file(built):
    site, _ = built
    assert files_holding(site, "Xyzzy") == []
    assert texts(read_page(site / "index.html"), ".excerpt > h2") == [
        "The Old Mill",
        "Harbour",
        "The ford",
        "Weir",
    ]


def test_wiki_links_are_links_or_plain_words(built):
    site, warnings = built
    page = read_page(site / "2022/04/harbour.html")
    assert links(page, ".prose > p:first-child a") == [
        ("the elves", "setting/sea-elves.html"),
        ("the old mill", "2022/04/the-old-mill.html"),
        ("Old Mill › The wheel", "2022/04/the-old-mill.html#the-wheel"),
        ("Tides", "2022/04/harbour.html#tides"),
        ("Bad things", "tables/bad-things.html"),
        ("The Old Mill › Cellar", "2022/04/the-old-mill.html"),
        ("[1]", "https://example.org"),
    ]
    assert ", a, Nowhere, The Old Mill › Cellar; [[code]]," in texts(page, ".prose > p")[0]
    assert links(page, ".prose td a") == [("mill", "2022/04/the-old-mill.html")]
    assert "harbour.md:8: warning: no post, entry, picture or PDF is called “Nowhere”" in warnings
    assert "harbour.md:28: warning: “a” is not published" in warnings


def test_embeds_are_pictures_and_excerpts(built):
    page = read_page(built[0] / "2022/04/harbour.html")
    source = "../../files/attachments/tide%20chart.jpg"
    assert [picture.attrs for picture in page.select(".prose img")] == [
        {"src": source, "alt": "", "width": "120"},
        {"src": source, "alt": "A chart", "width": "60", "height": "30"},
    ]
    assert texts(page, ".prose > .borrowed > *") == [
        *("The wheel", "It is stuck.", "From The Old Mill"),
        *("White flour.", "From The Old Mill"),
    ]
    assert links(page, ".borrowed a")[0] == ("stuck", "2022/04/harbour.html")
    assert texts(page, "mark, .prose li") == ["High water", "☑ Rope"]


def test_callouts_are_asides(built):
    page = read_page(built[0] / "2022/04/harbour.html")
    assert texts(page, "aside.caution > p") == ["Low tide", "The mud."]
    assert texts(page, "aside aside details:not([open]) > *") == ["Faq", "Folded."]
    assert texts(page, "blockquote") == ["A plain quotation."]


def test_jekyll_s_and_hugo_s_posts_keep_their_dates_tags_links_and_pictures(built):
    site, warnings = built
    ford, weir = (read_page(site / name) for name in ("2021/03/the-ford.html", "2020/05/weir.html"))
    assert texts(ford, ".byline > *") == ["4 March 2021", "rain", "mud", "play", "reports"]
    assert texts(ford, ".prose") == ["Mill"]
    assert links(ford, ".prose a") == [("Mill", "2022/04/harbour.html#tides")]
    assert ford.select_one(".prose img")["src"] == "../../files/assets/img/ford.jpg"
    assert weir.time["datetime"] == "2020-05-06T07:08:09+02:00"
    assert links(weir, ".prose a") == [("Ford", "2021/03/the-ford.html")]
    assert (texts(weir, "figcaption"), (site / "files/posts/weir/w.jpg").exists()) == (
        ["Eels"],
        True,
    )
    assert "k.md:4: warning: this is held back until a build after 2999-01-01" in warnings


def test_a_post_comes_out_when_its_time_comes_though_no_file_has_changed(
    small, plumton, monkeypatch
):
    class Later(datetime):
        @classmethod
        def now(cls, tz=None):
            return datetime.now(tz) + timedelta(days=4)

    small.write("posts/a.md", post("Plugh", date=datetime.now() + timedelta(days=2)))
    plumton("site", warns=True)
    assert files_holding(Path("output/site"), "Plugh") == []
    monkeypatch.setattr(holding, "datetime", Later)
    plumton("site")
    assert "index.html" in files_holding(Path("output/site"), "Plugh")


def test_two_pictures_of_one_name_are_not_chosen_between(small, plumton):
    small.write("gm/map.png", photo())
    small.write("art/map.png", photo())
    small.write("posts/a.md", post("\n![[map.png]]"))
    assert "a.md:6: “map.png” could be " in plumton("site", fails=True).stderr


def shown(text):
    with collect_warnings() as warnings:
        passages = split_prose(text, Location("a.md", 1, 1))
    return " ".join(" ".join(p.text for p in passages if not p.gm).split()), len(warnings)


@pytest.mark.parametrize(
    ("hidden", "warnings"),
    [
        ("%%Xyzzy%%", 0),
        ("%% Xyzzy\n\n:: table x\n\n```\nXyzzy\n```\n%%", 0),
        ("<!-- Xyzzy\n\n::: gm\nXyzzy -->", 0),
        ("{% comment %}Xyzzy{% comment %}x{% endcomment %}\n\nXyzzy{%- endcomment -%}", 0),
        ("{% # Xyzzy\n # Xyzzy %}", 0),
        ("{% capture a %}Xyzzy{% endcapture %}{% assign b = 'Xyzzy' %}", 0),
        ("{% if false %}{% if a %}Xyzzy{% endif %}Xyzzy{% endif %}", 1),
        ("{% include note.html text='Xyzzy' %}", 1),
        ("{::comment}\nXyzzy\n{:/comment}{::comment}Xyzzy{:/}", 0),
        ("{{/* Xyzzy */}}{{< comment >}}Xyzzy{{< /comment >}}", 0),
        ("{{% comment %}}\nXyzzy\n{{% /comment %}}", 0),
        ('{{< gm who="Xyzzy" >}}\nXyzzy\n{{< /gm >}}', 1),
        ("\n[//]: # (Xyzzy)\n[comment]: <> (Xyzzy)\n", 0),
        ("<div hidden><div>Xyzzy</div>\n\nXyzzy</DIV>", 0),
        ("<span style='color: red; display: none'>Xyzzy</span><img hidden src=Xyzzy.png>", 0),
        ("<noscript>Xyzzy</noscript><template>Xyzzy</template>", 0),
        ("\n```dataview\nLIST FROM #Xyzzy\n```\n", 1),
        ("\n> [!Secret]- Xyzzy\n>\n> Xyzzy\nXyzzy\n\n", 0),
    ],
)
def test_what_other_tools_hide_in_a_text(hidden, warnings):
    assert shown(f"One {hidden} two") == ("One two", warnings)


@pytest.mark.parametrize("opening", ["%%", "<!--", "{% comment %}", "{::comment}", "<p hidden>"])
def test_a_comment_that_is_never_closed_hides_the_rest_and_says_so(opening):
    assert shown(f"One {opening} Xyzzy\n\nXyzzy") == ("One", 1)


@pytest.mark.parametrize(
    "text",
    [
        "`%%a%%` and ``<!-- ` -->``",
        "```\n%%a%% {% if %}\n```",
        "> ~~~\n> <!-- a -->\n> ~~~",
        "Roll d%% for it",
        r"\%% and \%%",
        "<!--more--> {{ 6*7 }} {d6} {: -)} <a title='a hidden door' aria-hidden>x</a>",
    ],
)
def test_what_only_looks_like_a_comment_stays(text):
    assert shown(text) == (" ".join(text.split()), 0)


def test_tags_and_comments_are_found_inside_html_and_what_looks_like_it():
    assert shown('<img src="{{ site.baseurl }}/a.png">') == ('<img src="/a.png">', 0)
    assert shown("If x <y %% Xyzzy %% or z> 3") == ("If x <y or z> 3", 0)


def test_markdown_still_works_inside_hugo_s_details():
    text = '{{< details summary="Eels" >}}\n*Many*\n{{< /details >}}'
    (passage,) = split_prose(text, Location("a.md", 1, 1))
    assert "</summary>\n<p><em>Many</em></p>\n</details>" in render_markdown_text(passage.text)


def test_a_comment_cuts_no_table_and_shifts_no_later_line():
    text = "|a|\n%% one\ntwo %%\n|b|\n\nsixth\n:: seventh"
    prose, directive = split_prose(text, Location("a.md", 1, 1))
    lines = prose.text.split("\n")
    assert (lines[:2], lines.index("sixth") + 1, directive.location.line) == (["|a|", "|b|"], 6, 7)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (post(pubished="false"), "a.md:4: “pubished” is not known here; did you mean “published”"),
        (post(published="later"), "a.md:4: “published” is neither yes nor no"),
        (post(draft="no", Draft="yes"), "a.md:5: “Draft” is here twice"),
        ("draft: true\n---\nXyzzy", "a.md:1: this has no front matter"),
        ("+++\ntitle = 'A'\ndraft = yes\n+++\n", "a.md:3: this is not valid TOML"),
        ("+++\ntitle = 'A'\ndate = 'soon'\n+++\n", "a.md:3: “soon” is not a date"),
        (post("Xyzzy\n{: .hidden}"), "a.md:6: this hides text in Jekyll"),
    ],
)
def test_what_might_be_meant_to_hide_a_post_is_never_passed_over(write, text, message):
    with pytest.raises(ProblemError, match=message):
        read_post(Path(write("2022-04-03-a.md", text)))


@pytest.mark.parametrize(
    ("facts", "address", "tags"),
    [
        (
            {"tags": "play reports", "category": "Old news"},
            "2022/04/a.html",
            ("play reports", "Old news"),
        ),
        (
            {"tags": "'#eels #mud'", "gm": "Ann", "publisher": "no one"},
            "2022/04/a.html",
            ("eels", "mud"),
        ),
        ({"slug": "Low Tide", "published": "true"}, "2022/04/low-tide.html", ()),
        ({"url": "/old/a/"}, "old/a/index.html", ()),
        ({"url": "https://example.org/clipped"}, "2022/04/a.html", ()),
        ({"date": None, "created": "2020-01-02T03:04"}, "2020/01/a.html", ()),
        ({"date": "2021-06-07 08:09:10 -0500"}, "2021/06/a.html", ()),
        ({"date": "2999-01-01", "publishDate": "2020-01-01"}, "2999/01/a.html", ()),
    ],
)
def test_their_front_matter(write, facts, address, tags):
    read = read_post(Path(write("a.md", post(**facts))))
    assert (read.address, read.facts.tags, read.facts.draft) == (address, tags, False)
