import errno
import json
import re
import subprocess
import sys
from pathlib import Path

import pytest

from generator.pdf.renderer import PdfRenderer

SHEET = "{make: pack, out: sheet.pdf, count: 1, layout: quarter}"
MARKDOWN = "{make: pack, out: notes/party.md, count: 2}"


@pytest.fixture
def layouts(monkeypatch):
    """The templates laid out so far."""
    seen, lay_out = [], PdfRenderer.lay_out
    monkeypatch.setattr(
        PdfRenderer,
        "lay_out",
        lambda pdf_renderer, name, /, **v: seen.append(name) or lay_out(pdf_renderer, name, **v),
    )
    return seen


def listing(content, *jobs, more=""):
    content.write("settings.yaml", more + "build:\n" + "".join(f"  - {job}\n" for job in jobs))


def files(folder):
    paths = (path for path in Path(folder).rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def test_it_makes_what_the_settings_list_and_links_the_markdown(plumton, content):
    listing(content, MARKDOWN, "{make: pack, out: blank sheet.md, blank: yes}")
    assert plumton("build").stdout.splitlines() == [
        str(Path("output/notes/party.md")),
        str(Path("output/blank sheet.md")),
    ]
    made = files("output")
    assert len(json.loads(made["notes/party.json"])["characters"]) == 2
    assert b"[Blank Sheet](../blank%20sheet.md)" in made["notes/party.md"]
    assert b"[Party](notes/party.md)" in made["blank sheet.md"]


def test_the_bytes_do_not_depend_on_the_workers(plumton, content, monkeypatch):
    listing(content, SHEET, MARKDOWN)
    plumton("build", "--out", "alone")
    monkeypatch.setenv("PLUMTON_WORKERS", "2")
    plumton("build", "--out", "together")
    assert files("alone") == files("together")


def test_only_what_has_changed_is_laid_out_again(plumton, content, layouts):
    listing(content, SHEET)
    plumton("build")
    first = files("output")
    content.write("posts/new.md", "---\ntitle: New\ndate: 2024-01-02\n---\nWords.")
    plumton("build")
    assert (files("output"), len(layouts)) == (first, 1)
    Path("output/sheet.pdf").write_text("spoilt")
    plumton("build", warns=True)
    (kept,) = Path("output").glob("sheet-before-*.pdf")
    assert kept.read_text() == "spoilt"
    kept.unlink()
    assert (files("output"), len(layouts)) == (first, 2)


@pytest.mark.parametrize(
    ("file", "text", "job"),
    [
        ("book/99-end.md", "---\ntitle: End\n---\n![](../posts/ship.svg)", "book"),
        ("book/99-end.md", "---\ntitle: End\n---\n![](../posts/old%20ship.svg)", "book"),
        ("screen.yaml", "gm: [{title: Sea, picture: posts/ship.svg}]", "screen"),
    ],
)
def test_a_picture_borrowed_from_a_post_is_never_stale(plumton, content, file, text, job):
    content.write(file, text)
    listing(content, f"{{make: {job}, out: made.md}}")
    for width in (1, 2):
        drawing = f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}"></svg>\n'
        content.write("posts/old ship.svg" if "%20" in text else "posts/ship.svg", drawing)
        plumton("build")
        (ship,) = Path("output").glob("*ship.svg")
        assert ship.read_text("utf-8") == drawing


def test_it_deletes_only_what_it_wrote(plumton, content):
    listing(content, MARKDOWN, "{make: pack, out: edited.md, blank: yes}")
    plumton("build")
    Path("output/mine.txt").write_text("mine")
    Path("output/edited.md").write_text("my notes")
    listing(content, "{make: pack, out: new.md, blank: yes}")
    assert "its characters are nowhere else" in plumton("build", warns=True).stderr
    left = {".plumton-build.json", "mine.txt", "edited.md", "new.md", "notes/party.json"}
    assert set(files("output")) == left


def test_a_bad_file_is_located_and_leaves_earlier_output(plumton, content):
    listing(content, MARKDOWN)
    plumton("build")
    before = files("output")
    line = content.replace("classes.yaml", "hit_die: 1d8", "hit_die: 1d")
    error = plumton("build", fails=True).stderr
    assert re.fullmatch(
        rf"content.classes.yaml:{line}: “1d” is not a dice roll; write it like .*\n", error
    )
    assert files("output") == before


@pytest.mark.parametrize(
    "mishap", [OSError(errno.ENOSPC, "No space left on device"), KeyboardInterrupt()]
)
def test_a_full_disk_or_an_interruption_leaves_earlier_output(
    plumton, content, monkeypatch, mishap
):
    listing(content, MARKDOWN)
    plumton("build")
    before = files("output")
    listing(content, MARKDOWN, more="seed: another\n")
    written, open_file = [], Path.open

    def cut_second_file_short(path, mode="r", *rest, **options):
        if "r" not in mode and "output" in path.parts:
            written.append(path)
            if len(written) == 2:
                with open_file(path, mode) as file:
                    file.write(b"The start")
                raise mishap
        return open_file(path, mode, *rest, **options)

    monkeypatch.setattr(Path, "open", cut_second_file_short)
    plumton("build", fails=True)
    assert len(written) == 2
    assert files("output") == before


@pytest.mark.parametrize(
    ("job", "message"),
    [
        ("{make: pak}", "did you mean “pack”?"),
        ("{make: pack, cuont: 3}", "did you mean “count”?"),
        ("{make: pack, out: ../up.pdf}", "outside the output folder"),
        ("{make: pack, roster: ../../secret.json}", "outside the project"),
        ("pack", "does not say what to make"),
    ],
)
def test_a_bad_entry_is_located(plumton, content, job, message):
    listing(content, MARKDOWN, job)
    error = plumton("build", fails=True).stderr
    assert error.startswith(f"{Path('content/settings.yaml')}:3: ")
    assert message in error


def test_it_will_not_write_among_its_sources(plumton, content):
    assert "which Plumton reads" in plumton("build", "--out", "content/tables", fails=True).stderr


def test_a_script_that_builds_one_job_runs_once(content, monkeypatch):
    monkeypatch.setenv("PLUMTON_WORKERS", "2")
    listing(content, MARKDOWN)
    Path("mine.py").write_text("print('started')\nfrom generator.cli import main\nmain()\n")
    run = subprocess.run(
        [sys.executable, "mine.py", "build"], capture_output=True, text=True, check=True
    )
    assert (run.stdout.count("started"), run.stderr) == (1, "")
