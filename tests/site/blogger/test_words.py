"""No word is lost between an export and its page, and no text turns into markup."""

import re
import tempfile
from html import escape
from pathlib import Path

from bs4 import BeautifulSoup
from hypothesis import given, settings
from hypothesis import strategies as st

from generator.core.project import Project
from generator.core.safe_write import write_files
from generator.site.blog.posts import load_posts
from generator.site.blogger.exports import read_export
from generator.site.blogger.importer import ImportPlan
from generator.site.prose.html import render_markdown_text, render_passages
from tests.support.blogger import PRIVATE, Item, classic, takeout

TRAPS = r"""plum é 長 🎲 7 1. 2) - + * ** _ __ ` ``` ~ ~~ ~~~ # ## > < = === --- |
    :-: : :: ::: \ ! ^ [ ] ( )
    [^1] [^1]: ^[a] [a]: [a](b) & &amp; &#35; amp; <b> </p> <!-- <!--more--> <script> <a@b.c> " '
    {{7*7}} {%raw%} null # (c) ... $ http://a.example/a_b_"""
texts = st.lists(
    st.sampled_from([*TRAPS.split(), ":: rule check", "::: gm", *" " * 12, "\xa0", "\n"]),
    min_size=1,
    max_size=5,
).map("".join)

INLINE = [f"<{tag}>@</{tag}>" for tag in ("b", "i", "strike", "u", "code", "sup", "text")]
INLINE += ['<a href="http://a.example/(a)_b*`">@</a>', '<a name="n"></a>@', "<b>@", "@</i>"]
BLOCK = [f"<{tag}>@</{tag}>" for tag in ("div", "p", "h2", "pre", "blockquote", "center", "li")]
BLOCK += [
    "<br>@<br>",
    "<hr>@<hr>",
    "<ul><li>@</li></ul>",
    "<ol><li></li><li>@</li></ol>",
    "<ol start=4>@</ol>",
    "<dl><dt>@</dt></dl>",
    "<table><tr><th>@</th><th></th></tr></table>",
    "<table><tr><td>@</td><td rowspan=2></td></tr></table>",
    '<table class="tr-caption-container"><tr><td class="tr-caption">@</td></tr></table>',
    "<div><!--more-->@</div>",
]


def _wrapped(wrapper, parts):
    """The HTML, and the text that a reader sees in it."""
    gap = " " if wrapper in BLOCK else ""
    html, seen = ("".join(side) for side in zip(*parts, strict=True))
    return wrapper.replace("@", html), f"{gap}{seen}{gap}"


bodies = st.recursive(
    texts.map(lambda text: (escape(text), text)),
    lambda inner: st.builds(
        _wrapped, st.sampled_from(INLINE + BLOCK), st.lists(inner, min_size=1, max_size=4)
    ),
    max_leaves=12,
)


def _imported(*items):
    with tempfile.TemporaryDirectory() as folder:
        export, project = Path(folder, "feed.atom"), Project(Path(folder))
        export.write_text(takeout(*items), encoding="utf-8")
        write_files(ImportPlan(project, read_export(export)).files)
        return load_posts(project)[0]


def _words(text):
    return re.sub("[‘’]", "'", re.sub("[“”]", '"', text)).split()


def _seen(html):
    spaced = re.sub(r"<(?=/?(?:p|br|hr|li|t[dh]|d[dt]|h\d|pre|blockquote|fig\w+)\b)", " <", html)
    return _words(BeautifulSoup(f"<pre>{spaced}</pre>", "html.parser").get_text())


@settings(max_examples=250)
@given(bodies)
def test_every_word_reaches_the_page_in_order(body):
    html, seen = body
    post = _imported(Item(1, html=html), Item(2, html=html, kind="comment", parent=1))
    assert _seen(render_passages(post.body, embed=None)) == _words(seen)
    assert _seen("".join(render_markdown_text(each.text) for each in post.comments)) == _words(seen)


@settings(max_examples=150)
@given(st.lists(texts, min_size=1, max_size=4))
def test_text_stays_text(lines):
    text = " ".join("".join(lines).split())
    item = Item(1, text, "<br>".join(map(escape, lines)), labels=[text])
    post = _imported(item, Item(2, html="Hi", kind="comment", parent=1, author=text))
    assert (post.facts.title, "".join(post.facts.tags), post.comments[0].author) == (text,) * 3
    page = BeautifulSoup(render_passages(post.body, embed=None), "html.parser")
    assert {tag.name for tag in page.find_all()} <= {"p", "br"}
    assert _words(page.get_text(" ")) == _words(" ".join(lines))


def test_deeply_nested_boxes_lose_no_words():
    html = "".join(f"<blockquote><ul><li>w{number} " for number in range(40))
    page = render_passages(_imported(Item(1, html=html)).body, embed=None)
    assert _seen(page) == [f"w{number}" for number in range(40)]


def test_the_built_site_has_every_live_word_and_no_other(plumton, content, tmp_path):
    html = "".join(wrapper.replace("@", f" w{n} ") for n, wrapper in enumerate(BLOCK + INLINE))
    html += f'<p>{escape(TRAPS)} <a href="#end">down</a> <a href="/gone.html">away</a><p id="end">.'
    items = [
        Item(1, '<script>"&{{ 7*7 }}', html, address="/2021/03/all_04.html", labels=["a/b"]),
        Item(2, "Unfinished", "Quince", status="DRAFT"),
        Item(3, html="Medlar", kind="comment", parent=1),
    ]
    (tmp_path / "blog.xml").write_text(classic(*items), encoding="utf-8")
    plumton("import-blogger", "blog.xml")
    (warning,) = re.findall(".*warning.*", plumton("site", "--no-downloads", warns=True).stderr)
    assert "/gone.html" in warning
    site = tmp_path / "output" / "site"
    page = (site / "2021/03/all_04.html").read_text(encoding="utf-8")
    words = [f"w{n}" for n in range(len(BLOCK + INLINE))] + TRAPS.split()
    assert " ".join(words) in " ".join(_seen(page))
    assert BeautifulSoup(page, "html.parser").h1.text.strip() == '<script>"&{{ 7*7 }}'
    assert "Medlar" in page
    everything = b"".join(path.read_bytes() for path in site.rglob("*") if path.is_file())
    assert b"Quince" not in everything
    assert PRIVATE.encode() not in everything
