"""Whatever marks a secret, it reaches no players' page. The same words elsewhere hide nothing."""

import re

import pytest
from PIL import Image

from tests.support.pdfs import pages, text_of
from tests.support.sites import files_holding, post, read_page, shrink, texts

# Each hides the word SECRET, and shows the word PUBLIC if it has one.
MARKED = [
    "```ad-secret\ntitle: DM only\nSECRET\n```",
    "```ad-note\ntitle: Referee’s notes\n\nSECRET\n```",
    "````ad-note\nPUBLIC\n\n```ad-gm\nSECRET\n```\n````",
    "~~~gm\nSECRET\n\nSECRET\n~~~",
    "```{admonition} For the GM\nSECRET\n```",
    "- PUBLIC\n  ```secret\n  SECRET\n  ```",
    '!!! note "GM only"\n    SECRET\n\n    SECRET',
    "??? secret\n    SECRET",
    "::: secret\nSECRET\n:::",
    "::: {.gm-notes}\nSECRET\n:::",
    "PUBLIC. ::: gm SECRET ::: PUBLIC.",
    "::: gm SECRET :::",
    "PUBLIC ::: dm SECRET\n\nSECRET ::: PUBLIC",
    "<!-- gm-only -->\nSECRET\n<!-- /gm-only -->",
    "<!-- BEGIN KEEPER NOTES -->\nSECRET\n\nSECRET\n<!-- END KEEPER NOTES -->",
    "PUBLIC <!-- secret:start -->SECRET<!-- secret:end --> PUBLIC",
    "<!-- GM: who did it -->\nSECRET\n<!-- /GM -->",
    "%% gm %%\nSECRET\n%% end gm %%",
    '<div class="box gmOnly">\n\n<div>SECRET</div>\n\nSECRET\n\n</div>',
    '<section\n  data-audience="referee">SECRET</section>',
    "PUBLIC <span data-secret>SECRET `</span>` SECRET</span> PUBLIC",
    "| a | b |\n|-|-|\n| PUBLIC | <gm>SECRET</gm> |\n| PUBLIC | c |",
    "<details>\n<summary><b>Dungeon Master only</b></summary>\n\nSECRET\n</details>",
    '{{< details "Secrets" >}}\nSECRET\n{{< /details >}}',
    'PUBLIC <img class="gm" src="SECRET.png">',
    "[gm]SECRET[/gm]",
    "{{note,secret\nSECRET {{wide SECRET}} SECRET\n}}",
    "> [!gm-only]\n> SECRET",
    "> [!note]- GM notes\n> SECRET\nSECRET",
    "> **GM only:** SECRET\n>\n> SECRET",
    "**DM’s note:** SECRET\nSECRET",
    "#### GM Notes\n\nSECRET\n\n##### Lower\n\n```\n# code\n```\n\nSECRET",
    "#### The mill (referee only)\n\nSECRET",
    "#### 🔒 **Secrets**\nSECRET",
    "#### Secret: SECRET\n\nSECRET",
    "#### For the Warden’s eyes only\n\nSECRET",
    '<h4 class="private">SECRET</h4>\n\nSECRET',
    "**GM notes**\n\nSECRET\n\nSECRET",
]
ORDINARY = [
    "#### The Secret Door\n\nPUBLIC",
    "#### Secrets of the marsh\n\nPUBLIC",
    "#### The Keeper\n\nPUBLIC",
    "#### Hidden Valley\n\nPUBLIC",
    "#### How I keep my GM notes\n\nPUBLIC",
    "The GM keeps a secret, hidden in private notes. PUBLIC",
    "**GM:** PUBLIC",
    "> [!note] The hidden stair\n> PUBLIC",
    '<span id="secret-door" aria-hidden="true">PUBLIC</span>',
    "Say <secret word>, and then PUBLIC.",
    "<!-- GM: remember the dice -->\nPUBLIC",
    "```\n<!-- gm-only -->\n::: gm\n## GM notes\nPUBLIC\n```",
    "`::: gm` PUBLIC `:::`",
]


def write_text():
    """Return the text of all the cases, and the words that must show."""
    cases = [f"### Part\n\n{case}\n\n#### After\n\nPUBLIC" for case in (*MARKED, *ORDINARY)]
    numbers = iter(range(1000, 2000))
    text = re.sub("PUBLIC", lambda _: f"Shown{next(numbers)}", "\n\n".join(cases))
    text = re.sub("SECRET", lambda _: f"Xyzzy{next(numbers)}", text)
    return text, re.findall(r"Shown\d+", text)


TEXT, SHOWN = write_text()


def assert_only_public(text):
    assert re.findall(r"Xyzzy\d+", text) == []
    assert [word for word in SHOWN if word not in text] == []


def test_the_site_its_feed_and_its_search_hold_no_secret(content, plumton, tmp_path):
    shrink(content).write("posts/marks.md", post(TEXT))
    said = plumton("site", warns=True).stderr
    site = tmp_path / "output/site"
    assert files_holding(site, "Xyzzy") == []
    for name in ("2022/04/marks.html", "feed.xml", "data/search-posts.js"):
        assert_only_public((site / name).read_text("utf-8"))
    assert said.count("is held back from the players") == len(MARKED)
    assert "marks.md:7: warning: what this line marks as secret is held back" in said
    assert_only_public(plumton("snippet", "marks", warns=True).stdout)


def test_the_gm_s_edition_has_every_secret_and_a_folder_of_its_own(content, plumton, tmp_path):
    text = TEXT.replace('<img class="gm" src="', "").replace('.png">', "")
    shrink(content).write("posts/marks.md", post(text))
    said = plumton("site", "--edition", "gm").stderr
    page = (tmp_path / "output/site-gm/2022/04/marks.html").read_text("utf-8")
    assert set(re.findall(r"Xyzzy\d+", page)) == set(re.findall(r"Xyzzy\d+", text))
    assert "Keep it to yourself" in said and "publish" not in said
    refusal = plumton("site", "--edition", "gm", "--out", "output/site", fails=True).stderr
    assert "this is the folder that you publish" in refusal
    content.write("settings.yaml", "build: [{make: site, out: site, edition: gm, downloads: no}]")
    plumton("build")
    assert not (tmp_path / "output/site").exists()


@pytest.mark.parametrize(
    ("file", "top", "command"),
    [
        ("adventures/marks.md", "## For the players", "adventure marks --players --out x.md"),
        ("book/95-marks.md", "## Marks", "book --players --out x.md"),
        ("handouts/marks.md", "", "handout marks --out x.pdf"),
    ],
)
def test_printed_pages_hold_no_secret(content, plumton, tmp_path, file, top, command):
    content.write(file, f"---\ntitle: Marks\n---\n{top}\n\n{TEXT.replace('🔒', '')}")
    Image.new("RGB", (9, 9)).save(content.folder / re.search(r"\w+\.png", TEXT)[0])
    said = plumton(*command.split(), warns=True).stderr
    out = tmp_path / command.split()[-1]
    assert_only_public(text_of(*pages(out)) if out.suffix == ".pdf" else out.read_text("utf-8"))
    assert not list(tmp_path.glob("*.png"))
    assert said.count("is held back from the players") == len(MARKED)


@pytest.mark.parametrize(
    "text",
    [
        "Words.\nSecret words.\n{: .gm-only}",
        "Words.\n\n## The truth {.secret}",
        "Words.\nSecret words.\n<!-- /gm -->",
        "Words.\n\nWords. ::: gm never closed",
    ],
)
def test_a_mark_with_no_clear_extent_stops_the_page_at_its_line(small, write, plumton, text):
    write("content/posts/odd.md", post(text))
    assert "odd.md:7: " in plumton("snippet", "odd", fails=True).stderr


def test_an_unclosed_mark_hides_all_that_follows(small, write, plumton):
    write("content/posts/odd.md", post("Shown.\n\n<!-- GM only -->\nXyzzy.\n\n## Next\n\nXyzzy."))
    result = plumton("snippet", "odd", warns=True)
    assert "Shown." in result.stdout and "Xyzzy" not in result.stdout
    assert "odd.md:7: warning: this secret is never closed" in result.stderr


def test_a_note_in_a_fence_is_an_aside_under_its_title(content, plumton, tmp_path):
    shrink(content).write("posts/fare.md", post("```ad-tip\ntitle: Toll\nOne **egg** a head.\n```"))
    plumton("site")
    page = read_page(tmp_path / "output/site/2022/04/fare.html")
    assert texts(page, "aside.callout p") == ["Toll", "One egg a head."]


def test_notes_that_say_nothing_are_held_back_beside_one_that_opts_in(content, plumton, tmp_path):
    shrink(content).write("posts/vault/chosen.md", post("Shown1", publish="true"))
    content.write("posts/vault/diary.md", post("Xyzzy"))
    content.write("posts/vault/deep/scrap.md", "Xyzzy, with no date")
    content.write("posts/vault/from-the-desk.md", post("Shown2", draft="no"))
    content.write("posts/elsewhere.md", post("Shown3"))
    said = plumton("site", warns=True).stderr
    assert files_holding(tmp_path / "output/site", "Xyzzy") == []
    assert re.findall(r"([\w-]+)\.md:1: warning: this is held back", said) == ["scrap", "diary"]
    feed = (tmp_path / "output/site/feed.xml").read_text("utf-8")
    assert set(re.findall(r"Shown\d", feed)) == {"Shown1", "Shown2", "Shown3"}


COPIES = [
    "mill (Sam's conflicted copy 2026-12-30).md",
    "mill.sync-conflict-20261230-101010-ABCDEFG.md",
    "mill (In Konflikt stehende Kopie von Jo 2026-12-30).md",
    "mill-DESKTOP-4F2K9QX.md",
    "mill (1).md",
    "mill 2.md",
]


def test_a_sync_tool_s_copies_are_passed_over_and_named(content, plumton, tmp_path):
    shrink(content).write("posts/mill.md", post("Xyzzy", draft="yes"))
    for name in COPIES:
        content.write(f"posts/{name}", post("Xyzzy"))
    content.write("posts/mill 3.md", post("Shown", title="Back to the mill"))
    content.write("posts/war (a conflict).md", post("Shown", title="War"))
    said = plumton("site", warns=True).stderr
    assert files_holding(tmp_path / "output/site", "Xyzzy") == []
    published = {path.stem for path in (tmp_path / "output/site/2022/04").iterdir()}
    assert published == {"index", "mill-3", "war-a-conflict"}
    assert sorted(re.findall(r"posts.(.*):1: warning: this looks like a sync", said)) == sorted(
        COPIES
    )


def test_a_copy_doubles_no_chapter_and_is_named_beside_a_party(small, write, plumton, tmp_path):
    chapter = (tmp_path / "content/book/10-playing.md").read_text("utf-8")
    plumton("book", "--out", "before.md")
    write("content/book/10-playing (conflicted copy 2026-12-30 101010).md", chapter)
    plumton("book", "--out", "after.md", warns=True)
    before, after = ((tmp_path / name).read_text("utf-8") for name in ("before.md", "after.md"))
    assert after == before.replace("before-", "after-")
    write("saved (Jo's conflicted copy 2026-12-30).json", "{}")
    assert "saved (Jo's conflicted" in plumton("party", "show", "saved.json", warns=True).stderr


def test_downloads_hold_no_player_s_name_or_notes_and_no_cipher(content, plumton, tmp_path):
    shrink(content).write("table.csv", "name,player,notes\nOdo,Xyzzy,Plugh\n")
    jobs = "{make: pack, roster: table.csv}, {make: cipher, text: Hush, out: hush.pdf}"
    offered = "{make: cipher, text: Hello, out: hello.pdf, publish: yes}"
    content.write("settings.yaml", f"build: [{jobs}, {offered}]\ndefaults: {{site: {{pool: 1}}}}")
    plumton("site")
    folder = tmp_path / "output/site/downloads/a4"
    (sheets,) = set(folder.iterdir()) - {folder / "hello.pdf"}
    text = text_of(*pages(sheets))
    assert "Odo" in text and "Xyzzy" not in text and "Plugh" not in text
    assert (folder / "hello.pdf").exists()


def test_monsters_show_only_their_looks_unless_he_chooses(small, write, plumton, tmp_path):
    facts = "kind: beast, level: 3, number: 1d4, hp: 77, attack: Plugh, damage: 1d6, tactic: Xyzzy"
    with (tmp_path / "content/monsters.yaml").open("a", encoding="utf-8") as file:
        file.write(f"- {{name: Weir eel, plural: weir eels, look: All teeth, {facts}}}\n")
    site = tmp_path / "output/site"
    plumton("site", "--no-downloads")
    assert texts(read_page(site / "monsters/index.html"), "#weir-eel > *") == [
        "",
        "Weir eel",
        "Beast",
        "All teeth",
    ]
    assert files_holding(site, "Xyzzy", "Plugh") == []
    plumton("site", "--no-downloads", "--monsters", "whole")
    assert "77" in texts(read_page(site / "monsters/index.html"), "#weir-eel td")
