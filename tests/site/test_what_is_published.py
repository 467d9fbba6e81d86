import pytest
from PIL import Image, ImageOps

from tests.support.copies import Copy
from tests.support.photos import PLACE, photo
from tests.support.sites import built_in, copy_content, files_holding, post, read_page, shrink


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    root = tmp_path_factory.mktemp("published")
    small = shrink(Copy(copy_content(root)))
    for name in ("posts/a.jpg", "art/b.jpg", "art/c.jpg", "../templates/site/static/card.png"):
        small.write(name, photo(turn=6 if name == "posts/a.jpg" else 1))
    for name, text in {
        "settings.yaml": "logo: art/c.jpg\ndefaults: {site: {pool: 1, banner: art/b.jpg}}\n"
        "build: [{make: pack, count: 1}]",
        "posts/a.md": post("![A](a.jpg)"),
        "posts/nul.md": post("[A](/tags/con/) [B](/tables/aux.html)", tags="CON, Com1"),
        "posts/old.md": post("[Gone](/gone.html)\n::: gm\nXyzzy\n:::", imported="x"),
        "posts/b.md": post(":: table hoard"),
        "tables/aux.txt": "one\ntwo",
        "tables/hoard.yaml": "gm: yes\nentries: [Plugh, Plugh]",
        "setting/god.md": "---\ntitle: God\nkind: god\nsummary: A god.\nservants: clerc\n---\n",
    }.items():
        small.write(name, text)
    return root / "output/site", built_in(root, "site")


def test_no_route_onto_the_site_carries_a_photo_s_metadata(built):
    out, _ = built
    assert any(b"DCTDecode" in pdf.read_bytes() for pdf in out.rglob("*.pdf"))
    assert files_holding(out, PLACE.decode()) == []
    with Image.open(out / "files/posts/a.jpg") as published:
        assert ImageOps.exif_transpose(published).size == (20, 40)


def test_no_file_has_a_name_that_windows_keeps_for_a_device(built):
    out, _ = built
    assert not {"con", "com1", "nul", "aux"} & {path.stem for path in out.rglob("*")}
    links = read_page(out / "2022/04/nul_.html").select(".prose a")
    assert [a["href"] for a in links] == ["../../tags/con_/index.html", "../../tables/aux_.html"]


def test_an_imported_link_warns_and_a_secret_added_later_is_kept(built):
    out, warnings = built
    assert "old.md:6: warning: the link to “/gone.html” leads nowhere" in warnings
    assert "b.md:5: warning: this is for the GM alone" in warnings
    assert files_holding(out, "Xyzzy", "Plugh") == []


def test_a_servant_that_is_nothing_warns(built):
    (line,) = (line for line in built[1].splitlines() if "god.md:5: warning: “clerc”" in line)
    assert "did you mean “cleric”?" in line
