"""Importing a second time."""

import re
from dataclasses import replace

import pytest

from tests.support.blogger import Item, classic, takeout

POST = Item(1, "Jam", "Old words", address="/2021/03/jam.html")
NEWER = replace(POST, html="New words", updated="2022-01-01T00:00:00Z")
REPLY = Item(2, html="Yum", kind="comment", parent=1)
FILE = "posts/2021-03-04-jam.md"


def test_nothing_changes_even_from_another_format(blog):
    blog.take(classic(POST, REPLY))
    first = blog.files
    said = blog.take(takeout(REPLY, POST)).stdout
    assert blog.files == first
    assert "Imported 0 posts, 0 pages and 0 comments." in said
    assert "1 post: imported before, and unchanged" in said


def test_an_untouched_post_follows_blogger_forwards_only(blog):
    blog.take(takeout(POST))
    renamed = (blog.content / FILE).rename(blog.content / "posts" / "mine.md")
    renamed.write_bytes(renamed.read_bytes().replace(b"\n", b"\r\n"))
    blog.take(takeout(NEWER, REPLY))
    assert "from a newer export" in blog.take(takeout(POST)).stdout
    assert list(blog.files) == ["comments/mine.yaml", "posts/mine.md", "settings.yaml"]
    assert "New words" in renamed.read_text()


@pytest.mark.parametrize(
    ("old", "new"),
    [("Old", "My"), (": Jam", ": Jelly"), (": Jam", ": [Jam"), ("imported:.*\n", "")],
)
def test_an_edited_post_is_never_overwritten_or_doubled(blog, old, new):
    blog.take(takeout(POST))
    (blog.content / FILE).write_text(re.sub(old, new, (blog.content / FILE).read_text()))
    edited = blog.files
    said = blog.take(takeout(NEWER)).stdout
    assert blog.files == edited
    assert "1 post: edited here, so left alone" in said
    assert "2021-03-04-jam.md" in said


def test_new_comments_arrive_unless_their_file_was_edited(blog):
    second, third = replace(REPLY, number=3, html="More"), replace(REPLY, number=4)
    blog.take(takeout(POST, REPLY))
    blog.take(takeout(POST, REPLY, second))
    path = blog.content / "comments" / "2021-03-04-jam.yaml"
    path.write_text(path.read_text().replace("Yum", "Mm"))
    assert "3 comments: in a file edited" in blog.take(takeout(POST, REPLY, second, third)).stdout
    assert [each.text for each in blog.posts["2021-03-04-jam"].comments] == ["Mm", "More"]


def test_a_page_of_ones_own_keeps_its_name_and_address(blog):
    own = blog.content / "pages" / "about.md"
    own.parent.mkdir()
    own.write_text("---\ntitle: About\n---\nMine")
    export = takeout(Item(1, "About", "Theirs", "page", address="/p/about.html"))
    assert "about.md has its address" in blog.take(export, warns=True).stderr
    assert own.read_text().endswith("Mine")
    assert blog.posts["about-2"].facts.draft
    own.unlink()
    blog.take(export)
    assert [(post.address, post.facts.draft) for post in blog.posts.values()] == [
        ("p/about.html", False)
    ]


def test_an_imported_post_s_signs_are_text_until_a_comment_is_added(blog):
    blog.take(takeout(Item(1, "Odds", "a %% b %% c", address="/2021/01/a.html")))
    (imported,) = blog.posts.values()
    assert "a %% b %% c" in imported.body[0].text
    imported.source.write_text(imported.source.read_text() + "%% Xyzzy %%\n")
    assert "Xyzzy" not in next(iter(blog.posts.values())).body[0].text


@pytest.mark.parametrize("has_record", [True, False])
def test_a_deleted_post_stays_deleted_until_he_asks_for_it(blog, has_record):
    later = Item(3, "Bread", "Crust", address="/2021/03/bread.html")
    blog.take(takeout(POST, REPLY, later))
    for name in (FILE, "comments/2021-03-04-jam.yaml"):
        (blog.content / name).unlink()
    if not has_record:
        (blog.content / ".imported-from-blogger").unlink()
    for _ in range(2):
        said = blog.take(takeout(POST, REPLY, later)).stdout
        assert list(blog.files) == ["posts/2021-03-04-bread.md", "settings.yaml"]
        assert "1 post: deleted here, so not brought back" in said
    blog.take(takeout(POST, REPLY, later), "--restore")
    assert [each.text for each in blog.posts["2021-03-04-jam"].comments] == ["Yum"]


def test_what_was_public_on_blogger_is_not_held_back(blog):
    blog.take(takeout(Item(1, "Tips", "<h2>GM notes</h2>Be fair", address="/2021/01/a.html")))
    (imported,) = blog.posts.values()
    assert [(each.gm, "Be fair" in each.text) for each in imported.body] == [(False, True)]
