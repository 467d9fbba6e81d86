import io
import zipfile

import pytest

from generator.core.project import BUNDLED
from tests.support.blogger import ATOM, PRIVATE, Item, classic, public_feed, takeout, zipped

ODD_TITLE = 'Either/or: <script>"&{{ 7*7 }} #2'
FIRST = Item(1, ODD_TITLE, "Jam", address="/2021/03/cut-sho_04.html", labels=["no", "a, b", "08"])
ITEMS = [
    Item(
        11,
        html="Second <b>thoughts</b><br>- two",
        kind="comment",
        parent=1,
        date="2021-05-02T00:00:00Z",
        author="null",
    ),
    Item(2, "", "", address="/2020/01/blog-post.html", date="2020-01-02T03:04:05Z"),
    FIRST,
    Item(3, "Unfinished", "Secret", status="DRAFT"),
    Item(4, "About", "Who", "page", address="/p/about.html"),
    Item(12, html="First!", kind="comment", parent=1, date="2021-05-01T00:00:00.5Z", author=""),
    Item(13, html="Buy pills", kind="comment", parent=1, status="SPAM_COMMENT"),
    Item(14, html="Taken back", kind="comment", parent=1, status="GHOSTED_COMMENT"),
    Item(15, html="Lost", kind="comment", parent=99),
]
FOLDER = "Takeout/Blogger/Blogs/Plum Jam"
SETTINGS = f"blog_name,blog_admins,blog_time_zone\nPlum Jam,{PRIVATE},America/New_York\n"
TAKEOUT = {
    "Takeout/Blogger/Comments/Plum Jam/feed.atom": takeout(Item(50, kind="comment", parent=7)),
    f"{FOLDER}/feed.atom": takeout(*ITEMS),
    f"{FOLDER}/settings.csv": SETTINGS,
    "__MACOSX/Takeout/._feed.atom": "\0\5",
    "../../escaped.txt": "out",
}
EXPORTS = {
    "classic": classic(*ITEMS),
    "takeout": takeout(*ITEMS),
    "zip": zipped(TAKEOUT),
    "other prefixes": takeout(*ITEMS).replace("blogger:", "b:").replace(":blogger=", ":b="),
    "undeclared app": classic(*ITEMS).replace("xmlns:app='http://purl.org/atom/app#'", ""),
    "utf-16": classic(*ITEMS).encode("utf-16"),
    "litter": "\ufeff\n" + classic(*ITEMS).replace("Jam<", "Jam\x0b&#8;<"),
}


@pytest.mark.parametrize("export", EXPORTS.values(), ids=EXPORTS)
def test_every_format_gives_the_same_blog(blog, export):
    said = blog.take(export).stdout
    posts = {post.facts.title: post for post in blog.posts.values()}
    assert posts.keys() == {ODD_TITLE, "", "Unfinished", "About"}
    first = posts[ODD_TITLE]
    assert first.source.name == "2021-03-04-cut-sho-04.md"
    assert first.facts.permalink == "/2021/03/cut-sho_04.html"
    assert first.facts.date.isoformat() == "2021-03-04T21:05:06-05:00"
    assert first.facts.updated.isoformat() == "2021-06-07T08:09:10-04:00"
    assert first.facts.tags == ("no", "a, b", "08")
    assert [(each.author, each.text) for each in first.comments] == [
        ("", "First!"),
        ("null", "Second **thoughts**\\\n\\- two"),
    ]
    assert posts[""].facts.tags == ()
    assert [title for title, post in posts.items() if post.facts.draft] == ["Unfinished"]
    assert posts["About"].source == blog.content / "pages" / "about.md"
    assert "Imported 3 posts, 1 page and 2 comments." in said
    assert "1 comment: removed" in said
    assert "1 comment: on a post that is not in the export" in said
    everything = b"".join(blog.files.values()).decode() + said
    assert not [word for word in (PRIVATE, "pills", "Taken back") if word in everything]
    assert {path.name for path in blog.root.iterdir()} == {"content", "export.xml"}


def test_an_unpacked_takeout_gives_dates_in_the_blogs_own_time(blog, plumton):
    late = Item(1, "Late", address="/2021/01/late.html", date="2021-02-01T03:00:00Z")
    (blog.root / FOLDER).mkdir(parents=True)
    (blog.root / FOLDER / "settings.csv").write_text(SETTINGS)
    blog.take(takeout(late), name=f"{FOLDER}/feed.atom")
    assert blog.posts["2021-01-31-late"].facts.date.isoformat() == "2021-01-31T22:00:00-05:00"
    assert "1 post: imported before, and unchanged" in plumton("import-blogger", "Takeout").stdout


def test_a_takeout_of_several_blogs_asks_which(blog):
    other = {"Takeout/Blogger/Blogs/Pears/feed.atom": takeout(Item(1, "Pear"), title="Pears")}
    export = zipped(TAKEOUT | other)
    assert "add --blog pears or --blog plum-jam" in blog.take(export, fails=True).stderr
    blog.take(export, "--blog", "Pears")
    assert list(blog.posts) == ["2021-03-04-pear"]


def test_posts_with_no_address_get_different_ones(blog):
    days = [Item(n, "News", date=f"2021-03-0{n % 2 + 1}T00:00:00Z") for n in (1, 2, 3)]
    blog.take(takeout(*days, Item(4, "Other", address="/2021/03/news.html"), Item(5, "長" * 300)))
    posts = blog.posts.values()
    assert len({post.address for post in posts}) == 5
    assert [post.facts.title for post in posts if post.address == "2021/03/news.html"] == ["Other"]
    assert not any(post.facts.draft for post in posts)


def test_an_address_cannot_lead_out_of_the_project(blog):
    said = blog.take(takeout(Item(1, "Up", address="/../../up.html")), warns=True).stderr
    assert "“/../../up.html” cannot be an address" in said
    assert [post.address for post in blog.posts.values()] == ["2021/03/up.html"]


def test_a_post_with_no_date_is_held_as_a_draft(blog):
    said = blog.take(takeout(Item(1, "When", date="", updated="soon")), warns=True).stderr
    assert "gives it no date" in said
    assert blog.posts["when"].facts.draft


def test_a_public_feed_says_what_it_lacks(blog):
    assert "Imported 1 post," in blog.take(public_feed(FIRST)).stdout
    whole = blog.files
    short = public_feed(FIRST, total=60).replace("content", "summary").replace("Jam<", "J<")
    said = blog.take(short, warns=True).stderr
    assert "one page of the public feed" in said
    assert "only summaries for 1 post" in said
    assert blog.files == whole


def _claiming_to_hold(size):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        archive.writestr(f"{FOLDER}/feed.atom", takeout(FIRST))
        archive.infolist()[0].file_size = size
    return buffer.getvalue()


ENTITIES = "<!DOCTYPE feed [<!ENTITY a 'plum'><!ENTITY b SYSTEM 'content/settings.yaml'>]>"
REFUSED = {
    "is empty": [b"", b"\xef\xbb\xbf \n"],
    "is cut off": [
        takeout(*ITEMS)[:-9],
        takeout(*ITEMS)[:700],
        takeout(Item(1, "é’")).encode().partition(b"\x99")[0],
        zipped(TAKEOUT)[:-40],
    ],
    "export.xml:4: the XML is damaged": [
        takeout(FIRST).replace(">Jam", f">Jam {damage}") for damage in ("& bread", "&nbsp;", "<p>")
    ],
    "Plumton expands none": [
        takeout(FIRST).replace("\n", f"{before}{ENTITIES}", 1).replace("Jam", "&a;&b;")
        for before in ("", "<!-- <feed> --><?a b?>")
    ],
    "a web page": ["<!DOCTYPE html><html>", "<!doctype html><p>", "<html lang=en><p>"],
    "WordPress": ["<rss><channel/></rss>"],
    "a PDF": [b"%PDF-1.7\n\x81\x00"],
    "JSON": ['{"feed": {}}'],
    "other kind of file": ["Dear diary"],
    "<svg>": ["<svg/>"],
    "some other program": [f"<feed xmlns='{ATOM}'><entry><title>Hi</title></entry></feed>"],
    "no feed.atom": [zipped({"notes.txt": "Hi"})],
    "no posts or pages": [takeout(), classic(), zipped(dict([*TAKEOUT.items()][:1]))],
    "unusual kind of compression": [zipped(TAKEOUT, zipfile.ZIP_BZIP2)],
    "unpacked, this is over the limit of 200 MB": [_claiming_to_hold(200_000_001)],
}


@pytest.mark.parametrize("cause", REFUSED)
def test_a_bad_file_is_refused_with_its_cause(blog, cause):
    for export in REFUSED[cause]:
        assert cause in blog.take(export, fails=True).stderr
    assert list(blog.files) == ["settings.yaml"]


def test_a_huge_or_missing_file_is_refused(blog, plumton):
    with (blog.root / "huge.xml").open("wb") as file:
        file.truncate(200_000_001)
    assert "over the limit of 200 MB" in plumton("import-blogger", "huge.xml", fails=True).stderr
    assert "gone.xml: cannot be read" in plumton("import-blogger", "gone.xml", fails=True).stderr


def test_there_must_be_a_project(plumton, tmp_path):
    before = set((BUNDLED / "content").glob("posts/2021-03-04*"))
    (tmp_path / "feed.atom").write_text(takeout(FIRST))
    assert "plumton init" in plumton("import-blogger", "feed.atom", fails=True).stderr
    assert set((BUNDLED / "content").glob("posts/2021-03-04*")) == before


def test_an_installed_packages_content_is_no_project(plumton, tmp_path, monkeypatch):
    content = tmp_path / "generator" / "bundled" / "content"
    content.mkdir(parents=True)
    (content / "settings.yaml").touch()
    monkeypatch.chdir(content)
    assert "plumton init" in plumton("import-blogger", "feed.atom", fails=True).stderr


def test_a_linked_folder_is_not_written_through(blog):
    (blog.root / "elsewhere").mkdir()
    (blog.content / "posts").symlink_to(blog.root / "elsewhere")
    assert "outside the project" in blog.take(takeout(FIRST), fails=True).stderr
    assert not list((blog.root / "elsewhere").iterdir())


def test_a_takeout_s_albums_do_not_count_toward_the_limit(blog, monkeypatch):
    monkeypatch.setattr("generator.site.blogger.exports.MOST_BYTES", 100_000)
    albums = {"Takeout/Blogger/Albums/Plum Jam/a.jpg": "x" * 200_000}
    blog.take(zipped(TAKEOUT | albums, zipfile.ZIP_STORED))
    assert blog.posts


@pytest.mark.parametrize("separator", ",;\t")
def test_a_takeout_s_settings_say_which_links_are_the_blog_s_own(blog, separator):
    ours, theirs = (f"https://{name}.blogspot.com/2021/01/a.html" for name in ("plums", "pears"))
    links = [ours, theirs, theirs, "https://plums.blogspot.co.uk/2021/01/a.html"]
    links += [f"https://plums.blogspot.com/2019/01/gone-{number}.html" for number in range(3)]
    html = " and ".join(f'<a href="{link}">x</a>' for link in links)
    feed = takeout(Item(1, "A", html, address="/2021/01/a.html"))
    settings = "blog_name,blog_subdomain\nPlum Jam,plums\n".replace(",", separator)
    blog.take(zipped({f"{FOLDER}/feed.atom": feed, f"{FOLDER}/settings.csv": settings}))
    text = next(iter(blog.posts.values())).body[0].text
    assert (text.count("](/2021/01/a.html)"), text.count(theirs)) == (2, 2)
