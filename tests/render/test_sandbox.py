"""Templates that came with someone else's project."""

from pathlib import Path

import jinja2
import pytest
from PIL import Image

from generator.core.problems import ProblemError
from generator.core.project import BUNDLED, Project
from generator.pdf.renderer import PdfRenderer
from generator.render.renderer import Renderer

BLOCK = "templates/blocks/outcomes.md.j2"


@pytest.mark.parametrize(
    "source",
    [
        "{{ settings.parse_file(SECRET) }}",
        "{{ settings['parse_file'](SECRET) }}",
        "{{ (settings.colours|attr('parse_file'))(SECRET) }}",
        "{{ content.game.classes.climber.parse_file(SECRET) }}",
        "{{ ruleset.model_config }}",
        "{{ ruleset.__class__ }}",
        "{{ content._renderer }}",
        "{{ art.__globals__ }}",
        "{{ '{0.__class__}'.format(ruleset) }}",
        "{% for text in ['{0}', '{0.__class__}'] %}{{ text.format(ruleset.id) }}{% endfor %}",
        "{{ game.classes.clear() }}",
        "{% include SECRET %}",
        "{% include '../../secret.txt' %}",
        "{% include 'bundled/../pyproject.toml' %}",
        "{{ 9 ** (9 ** 9) }}",
        "{{ check_odds(ruleset.check, 0).success ** 99999999 }}",
        "{{ 'a' * 9999999999 }}",
        "{{ 9999999999 * [0] }}",
        "{{ 'a' * 9999 * 9999 * 9999 }}",
        "{% set n = namespace(n=9) %}{% for _ in range(99) %}{% set n.n = n.n * n.n %}{% endfor %}",
        "{% for a in range(99999) %}{% for b in range(99999) %}{% endfor %}{% endfor %}",
        "{{ lipsum(999999999) }}",
        "{% macro again() %}{{ again() }}{% endmacro %}{{ again() }}",
    ],
)
def test_a_template_is_stopped_at_its_line(example, plumton, tmp_path, source):
    secret = tmp_path / "secret.txt"
    secret.write_text('{"title": "gorgonzola"}')
    example.write(BLOCK, "Fine so far.\n" + source.replace("SECRET", repr(secret.as_posix())))
    said = plumton("screen", "--format", "markdown", fails=True).output
    assert f"{BLOCK}:2: this template failed" in said
    assert "gorgonzola" not in said


LONG = "{% set long = range(5000)|list %}{% set text = 'a' * 99999 %}"
LONG += "{% set n = namespace(x=text) %}"
TWICE = "{% for _ in range(60) %}{% set n.x = AGAIN %}{% endfor %}"
TOO_MUCH = {
    "2,000,000 steps": [
        "{% for a in long %}{% for b in long %}{% endfor %}{% endfor %}",
        "{% for a in long %}{% for b in long|select if false %}{% endfor %}{% endfor %}",
        "{% for a in long %}{{ long|sort|first }}{% endfor %}",
        "{% macro f(n) %}{{ f(n - 1) ~ f(n - 1) if n }}{% endmacro %}{{ f(60) }}",
        "{% for a in [60] recursive %}{{ loop([a - 1] * 2) if a }}{% endfor %}",
        "{% set n.x = [0] %}" + TWICE.replace("AGAIN", "n.x + n.x"),
        "{% set n.x = 0 %}" + TWICE.replace("AGAIN", "[n.x, n.x]") + "{{ n.x }}",
        "{{ 'a'|center(9999999999) }}",
        "{{ 'a'.ljust(9999999999) }}",
        "{{ ['a']|map('center', 9999999999)|first }}",
        "{{ [0]|batch(9999999999, 0)|first }}",
    ],
    "100,000,000 letters": [
        TWICE.replace("AGAIN", "n.x ~ n.x"),
        TWICE.replace("AGAIN", "n.x + n.x"),
        TWICE.replace("AGAIN", "[n.x, n.x]|join"),
        "{% for _ in range(60) %}{% set x %}{{ n.x }}{{ n.x }}{% endset %}{% set n.x = x %}"
        "{% endfor %}",
        "{% for a in long %}" + "word " * 9000 + "{% endfor %}",
        "{{ text|replace('a', text) }}",
        "{{ text.join(text) }}",
        "{{ text|indent(9999999999, true) }}",
        "{{ '%9999999999s' % 'a' }}",
        "{{ '{:{}}'.format('a', 9999999999) }}",
    ],
}


@pytest.mark.parametrize(
    ("limit", "source"),
    [pytest.param(limit, s, id=s[:50]) for limit, sources in TOO_MUCH.items() for s in sources],
)
def test_a_template_that_loops_or_fills_the_memory_meets_a_limit(
    example, plumton, monkeypatch, limit, source
):
    if "steps" in limit and source != TOO_MUCH[limit][0]:  # The rest are slower to get there.
        monkeypatch.setattr("generator.render.limits.MOST_STEPS", 20_000)
        limit = "20,000 steps"
    example.write(BLOCK, f"{LONG}\n{source}")
    said = plumton("snippet", "outcomes", fails=True).stderr
    assert f"{BLOCK}:2: this template failed" in said
    assert f"over the limit of {limit}" in said


def test_a_long_list_of_characters_has_room(example, plumton, monkeypatch):
    monkeypatch.setattr("generator.render.limits.MOST_STEPS", 2000)
    monkeypatch.setattr("generator.render.limits.USUAL_LIST", 2)
    said = plumton("roll", "--count", 200, "--seed", 1, "--format", "markdown").stdout
    assert said.count("\nLevel 1 ") == 200


def test_large_pictures_have_room(example, plumton):
    Image.effect_noise((1000, 1000), 99).save(example.folder / "content/crumbs.png")
    loop = "{% for _ in range(99) %}{% set page %}{{ art('crumbs.png') }}{% endset %}{% endfor %}"
    example.write(BLOCK, loop + "{{ 99 * art('crumbs.png')|length > 100000000 }}")
    assert "True" in plumton("snippet", "outcomes").stdout


def test_ordinary_sums_work(example, plumton):
    example.write(BLOCK, "{{ 2 ** 10 }} {{ 0.5 ** 2 }} {{ 1 ** 500 }} {{ 'ab' * 3 }} {{ 6 * 7 }}")
    plumton("screen", "--out", "screen.md")
    assert "1024 0.25 1 ababab 42" in Path("screen.md").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    "expression", ["path.read_text()", "project.yaml('gear.yaml')", "renderer.project"]
)
def test_what_can_read_files_is_closed_even_if_it_is_handed_over(example, expression):
    path = example.write("templates/mine.txt.j2", f"{{{{ {expression} }}}}")
    renderer = Renderer(Project(example.folder))
    with pytest.raises(ProblemError, match="unsafe"):
        renderer.render(path.name, path=path, project=renderer.project, renderer=renderer)


@pytest.mark.parametrize("expression", ["pdf_renderer.renderer", "layout.page_count", "box.page"])
def test_the_press_and_its_pages_are_closed(example, expression):
    example.write("templates/page.html.j2", "<p data-mine>Words</p>")
    example.write("templates/mine.txt.j2", f"{{{{ {expression} }}}}")
    pdf_renderer = PdfRenderer(Renderer(Project(example.folder)))
    layout = pdf_renderer.lay_out("page.html.j2")
    (box,) = layout.boxes("data-mine")
    with pytest.raises(ProblemError, match="unsafe"):
        pdf_renderer.renderer.render(
            "mine.txt.j2", pdf_renderer=pdf_renderer, layout=layout, box=box
        )


def test_jinja_s_marks_on_a_function_are_heeded(example):
    class Thing:
        @jinja2.sandbox.unsafe
        def burn(self):
            return "burnt"

    example.write("templates/mine.txt.j2", "{% for n in [4] %}{{ call() }}{% endfor %}")
    renderer = Renderer(Project(example.folder))
    named = jinja2.pass_context(lambda context: context.name)
    assert renderer.render("mine.txt.j2", call=named) == "mine.txt.j2"
    assert renderer.render("mine.txt.j2", call=lambda: "plain") == "plain"
    with pytest.raises(ProblemError, match="not safely callable"):
        renderer.render("mine.txt.j2", call=Thing().burn)


def test_a_runaway_macro_in_the_site_s_figures_is_stopped_at_its_line(small, plumton, write):
    words = (BUNDLED / "templates/words.j2").read_text("utf-8")
    loops = "{% for a in range(99999) %}{% for b in range(99999) %}{% endfor %}{% endfor %}"
    # Only the figures call this macro with no post.
    body = "{% if post is none %}" + loops + "{% endif %}"
    write(
        "templates/words.j2",
        words + "{% macro marked(house, post=none) %}" + body + "{% endmacro %}",
    )
    said = plumton("site", "--no-downloads", fails=True).stderr
    line = len(words.splitlines()) + 1
    assert f"words.j2:{line}: this template failed (it takes over the limit" in said
