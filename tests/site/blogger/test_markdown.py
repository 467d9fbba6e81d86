"""The editor's HTML, and the Markdown that a person would have written for it."""

import base64

import pytest

from tests.support.blogger import HOST, Item, classic, takeout

PICTURE = '<a href="https://img.example/s1600/a.png"><img src="//img.example/s320/a.png"></a>'
CASES = {
    "lines and paragraphs": (
        "<div>One</div><div>two<br></div><div><br></div><div>Three<br><br>&nbsp; &nbsp; Four</div>",
        "One\\\ntwo\n\nThree\n\nFour",
    ),
    "long lines are paragraphs": (f"<div>{'a' * 200}</div><div>b</div>", f"{'a' * 200}\n\nb"),
    "emphasis across lines": ("<b>One <div>two</div></b><i></i>", "**One**\\\n**two**"),
    "split emphasis": ("<b>Pl</b><b>um</b><i> jam </i>pot", "**Plum** *jam* pot"),
    "stars that would not work": ("<b>Note:</b>this", "<strong>Note:</strong>this"),
    "a paste from a word processor": (
        '<!--[if gte mso 9]><xml>Normal</xml><![endif]--><style>p{}</style><b style="font-weight:'
        'normal" id="docs-internal-guid-1"><p>Plain <span style="font-weight: 700;">bold</span>'
        "<o:p></o:p></p></b>",
        "Plain **bold**",
    ),
    "text that looks like markup": (
        "1. a*b_c _d_ &lt;p&gt; &amp;amp; R&amp;D<br># x<br>::: gm<br>-1 [y]",
        "1\\. a\\*b_c \\_d\\_ \\<p> \\&amp; R&D\\\n\\# x\\\n\\::: gm\\\n-1 \\[y\\]",
    ),
    "what Markdown cannot say": (
        "2<sup>nd</sup> <u>u</u> <strike>s</strike>",
        "2<sup>nd</sup> <u>u</u> ~~s~~",
    ),
    "headings": ("<h1><b>Top</b></h1><h3>A<br>B #</h3><h2><br></h2>", "## Top\n\n### A<br>B \\#"),
    "jump comment": ("A<!--more-->B<!--more-->", "A\n\n<!--more-->\n\nB"),
    "jump anchor": ("<b>A<a name='more'></a>B</b>", "**A**\n\n<!--more-->\n\n**B**"),
    "jump in a list": ("<ul><li>A<!--more--><li>B</ul>C", "- A\n- B\n\n<!--more-->\n\nC"),
    "code": ("<pre>a *b*<br>&nbsp; c<br/><br/>```</pre>", "````\na *b*\n  c\n\n```\n````"),
    "code to copy": ("<textarea><iframe></iframe></textarea>", "```\n<iframe></iframe>\n```"),
    "formulas and drawings": ("<math><mi>x</mi></math> <svg><text>y</text></svg> z", "x y z"),
    "tags that are not HTML": ("Go to <path>, <noscript><b>now</b></noscript>", "Go to , **now**"),
    "brackets in a description": (
        '<img src="//i.example/a" alt="<path>">',
        '<img src="https://i.example/a" alt="&lt;path&gt;">',
    ),
    "a table with columns": (
        "<table><colgroup><col><col></colgroup><thead><tr><td>A<td>B<tbody><tr><td>1<td>2</table>",
        "| A | B |\n| --- | --- |\n| 1 | 2 |",
    ),
    "lists": (
        "<ol start=3><li>A</li><ul><li>B</li></ul><li></li><li>C</li></ol><ol><li>D</li></ol>",
        "3. A\n   - B\n4.\n5. C\n\n1) D",
    ),
    "quotes": ("<blockquote>A<br><br>B</blockquote><hr>", "> A\n>\n> B\n\n***"),
    "a self-closed frame": (
        'A<iframe src="//www.youtube.com/embed/aB_1?rel=0"/>B',
        "A\\\n[Video on YouTube](https://www.youtube.com/watch?v=aB_1)\\\nB",
    ),
    "an object": (
        '<object><param name="movie" value="http://v.example/a"><embed src="http://v.example/a">',
        "[Embedded item at v.example](http://v.example/a)",
    ),
    "scripts": (
        '<script src="a.js"/><a href=" JavaScript:go()" onclick="go()">A</a><script>go()</script>',
        "A",
    ),
    "a picture": (
        f'A<div class="separator">{PICTURE}</div>B<img width=1 height=1 src="//t.example/t">',
        "A\n\n[![](https://img.example/s320/a.png)](https://img.example/s1600/a.png)\n\nB",
    ),
    "a captioned picture": (
        f'<table class="tr-caption-container"><tbody><tr><td>{PICTURE}</td></tr>'
        '<tr><td class="tr-caption">A <i>map</i></td></tr></tbody></table>',
        '<figure>\n<a href="https://img.example/s1600/a.png"><img src="https://img.example/s320/'
        'a.png" alt=""></a>\n<figcaption>A <em>map</em></figcaption>\n</figure>',
    ),
    "a table": (
        "<table><tr><td><b>d6<td><b>Find<tr><td align=center>1<td><p>a|b<p>c<tr><td>2</table>",
        "| d6 | Find |\n| :-: | --- |\n| 1 | a\\|b<br>c |\n| 2 |  |",
    ),
    "a table with no header": (
        "<table><tr><td>1<td>*a*</table>",
        "<table>\n<tr><td>1</td><td>*a*</td></tr>\n</table>",
    ),
    "merged cells": (
        "<table><caption>C</caption><tr><th colspan=2 width=9>A<tr><td>1<td>2</table>",
        '<table>\n<caption>C</caption>\n<tr><th colspan="2">A</th></tr>\n'
        "<tr><td>1</td><td>2</td></tr>\n</table>",
    ),
    "a table that is only a frame": ("<table><tr><td>A</table>", "A"),
    "footnotes": (
        'A<a href="https://www.blogger.com/blog/post/edit/77/1#n1" name="r1"><sup>1</sup></a>'
        '<p id="n1"><a href="file:///C:/Me/a.docx#r1">[1]</a> '
        '<a href="https://www.blogger.com/null">B',
        'A<a id="r1"></a>[<sup>1</sup>](#n1)\n\n<a id="n1"></a>[\\[1\\]](#r1) B',
    ),
    "links": (
        f'Go!<a href="{HOST}/2021/03/a.html?m=1">in</a> <a href="http://b.example/a (1).html">out',
        "Go\\![in](/2021/03/a.html) [out](http://b.example/a%20\\(1\\).html)",
    ),
    "tags left open": ("<div><font>" * 1500 + "Deep", "Deep"),
}


def _body(blog):
    return next(iter(blog.posts.values())).body[0].text.strip("\n")


@pytest.mark.parametrize(("html", "markdown"), CASES.values(), ids=CASES)
def test_html_becomes_clean_markdown(blog, html, markdown):
    blog.take(classic(Item(1, "A", html, address="/2021/03/a.html")))
    assert _body(blog) == markdown


def test_a_takeouts_own_host_is_told_from_its_links(blog):
    links = ["http://plum-jam.blogspot.co.uk/2021/03/a.html", "http://other.example/p/about.html"]
    html = " ".join(f'<a href="{link}">x</a>' for link in links)
    about = Item(2, kind="page", address="/p/about.html")
    blog.take(takeout(Item(1, "A", html, address="/2021/03/a.html"), about))
    assert _body(blog) == "[x](/2021/03/a.html) [x](http://other.example/p/about.html)"


def test_a_pasted_picture_becomes_a_file_beside_the_post(blog):
    html = f'<img alt="Dot" src="data:image/gif;base64,{base64.b64encode(b"GIF89a.").decode()}">'
    blog.take(takeout(Item(1, "A", html)))
    name = _body(blog).removeprefix("![Dot](").removesuffix(")")
    assert blog.files[f"posts/{name}"] == b"GIF89a."


def test_links_to_the_blogs_own_labels_move_with_it(blog):
    html = " ".join(f'<a href="{HOST}/search/label/{label}">x</a>' for label in ("a+b", "c"))
    blog.take(classic(Item(1, "A", html, address="/2021/03/a.html", labels=["a b"])))
    assert _body(blog) == f"[x](/search/label/a+b) [x]({HOST}/search/label/c)"


def test_what_cannot_come_along_is_counted(blog):
    html = '<script>go()</script><object contentid="1"></object><img src="file:///a.png" alt="Map">'
    said = blog.take(takeout(Item(1, "A", html))).stdout
    assert _body(blog) == "Map"
    for line in ("1 script: posts run none", "1 embed: no address", "1 picture: no address"):
        assert line in said
