"""Whatever is edited, and whatever befalls the cache, a build gives the bytes of a cold one."""

import json
import random
import re
import shutil
import subprocess
import sys
from pathlib import Path

import fontpkg
import pytest
from PIL import Image

from generator.build import workers
from generator.core import cache
from generator.core.files_read import record_reads
from generator.core.problems import Location
from generator.core.project import Snapshot
from generator.pdf import renderer as pdf_renderer
from generator.pdf.engine import LayoutEngine
from generator.products.blocks import make_project_blocks

PDFS = """build:
  - {make: pack, out: party.pdf, roster: party.csv, layout: quarter}
  - {make: cards, out: cards.pdf}
  - {make: screen, out: screen.pdf, side: both}
  - {make: book, out: book.pdf}
"""
OTHERS = """  - {make: storm, out: storm.md}
  - {make: alliances, out: alliances.md, months: 2}
  - {make: cipher, out: cipher.md, text: Meet at the sluice}
  - {make: site, pool: 1, downloads: no}
"""
BLOCKS = [
    "every item",
    "every spell",
    "every monster",
    "prices gear",
    "every class",
    "every people",
]


def files(folder):
    paths = (path for path in Path(folder).rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def append(name, text):
    path = Path(name)
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("a", encoding="utf-8") as file:
        file.write(text)


def change(name, pattern, new):
    path = Path("content", name)
    text, count = re.subn(pattern, new, path.read_text("utf-8"), count=1)
    assert count, name
    path.write_text(text, "utf-8")


def use_font(weight):
    Path("content/type.ttf").write_bytes(fontpkg.path("Alegreya Sans", weight).read_bytes())


def draw(n):
    Image.new("RGB", (20 + n, 20), (n, 0, 0)).save("content/logo.png")


# Each takes a number from 2 to 9 that it has not had before.
EDITS = {
    "rule": lambda n: change("rulesets/marsh.yaml", r"success: \d+", f"success: {n + 6}"),
    "price": lambda n: change("gear.yaml", r"Lamp, price: \d+", f"Lamp, price: 1{n}"),
    "spell": lambda n: change("spells.yaml", r"\d+ feet", f"{n}5 feet"),
    "monster": lambda n: change("monsters.yaml", r"hp: \d+", f"hp: 1{n}"),
    "class": lambda n: change("classes.yaml", r"hit_die: \S+", f"hit_die: 1d{2 * n + 4}"),
    "people": lambda n: append(
        "content/peoples.yaml", f"- {{name: Folk {n}, adjective: odd, share: 1, names: names}}\n"
    ),
    "table": lambda n: change("tables/weather.csv", r"(?m)(.)$(?![\s\S]*\w)", rf"\1 for {n} days"),
    "roster": lambda n: change("party.csv", r"\n(\w)", rf"\nO{'o' * n}\1"),
    "deck": lambda n: change("decks.yaml", r"every \w+ hours", f"every {n} hours"),
    "panel": lambda n: change("screen.yaml", r"Mind the", f"Mind the {n}th"),
    "chapter": lambda n: append("content/book/10-playing.md", f"\n## Part {n}\n\n" + "Mud. " * 300),
    "lore": lambda n: append("content/setting/marsh.md", f"\nIt has {n} sluices.\n"),
    "post": lambda n: append("content/posts/fog.md", f"\nIt lasted {n} days.\n"),
    "storm": lambda n: change("storms/broods/hounds.yaml", r"name: ", f"name: Pack {n} "),
    "cipher": lambda n: change("settings.yaml", r"Meet at", f"Meet at {'a' * n}"),
    "colour": lambda n: change("settings.yaml", r'accent: "#\w', f'accent: "#{n - 2}'),
    "title": lambda n: change("settings.yaml", r"title: ", f"title: {n} "),
    "template": lambda n: append("templates/styles/print.css.j2", f"p {{ color: #{n}00 }}\n"),
    "font": lambda n: use_font(700),
    "picture": draw,
}


@pytest.fixture
def project(small, tmp_path, monkeypatch):
    """The small project, with its own font, picture and template, and a cache of its own."""
    monkeypatch.setenv("PLUMTON_CACHE", str(tmp_path / "cache"))
    small("settings.yaml", "serif: Vollkorn", "serif: {regular: type.ttf}")
    small("settings.yaml", "plum-sprig", "logo.png")
    change("settings.yaml", r"build:[\s\S]*", PDFS + OTHERS)
    append("content/book/20-lists.md", "---\ntitle: Lists\n---\n:: " + "\n\n:: ".join(BLOCKS))
    append("templates/styles/print.css.j2", '{% include "bundled/styles/print.css.j2" %}\n')
    use_font(400)
    draw(1)


@pytest.fixture
def laid_out(monkeypatch):
    """The template of each document laid out so far."""
    seen, lay_out = [], LayoutEngine.lay_out

    def noting(self, html, base, read, source, wanted):
        seen.append(source.file.removeprefix("templates/").removesuffix(".html.j2"))
        return lay_out(self, html, base, read, source, wanted)

    monkeypatch.setattr(LayoutEngine, "lay_out", noting)
    return seen


def cold_build(plumton, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setenv("PLUMTON_CACHE", "cold/cache")
        patch.setattr("generator.pdf.engine._engines", {})
        plumton("build", "--out", "cold/output", warns=None)
    made = files("cold/output")
    shutil.rmtree("cold")
    return made


def test_a_build_after_random_edits_is_a_cold_build(project, plumton, monkeypatch):
    chance = random.Random(11)
    # These reach every page, so they would hide a stale one if others came with them.
    wide = ["colour", "template", "font"]
    narrow = chance.sample([name for name in EDITS if name not in wide], len(EDITS) - len(wide))
    plumton("build")
    for names in (narrow[:9], narrow[9:], wide[:2], wide[2:]):
        before = files("output")
        for name in names:
            EDITS[name](chance.randint(2, 9))
        plumton("build", warns=None)
        for kept in Path("output").glob("party-before-*.json"):
            kept.unlink()
        after = files("output")
        assert after != before
        assert after == cold_build(plumton, monkeypatch), names


def test_one_price_lays_out_only_what_shows_it(project, plumton, laid_out):
    append("content/decks.yaml", "- {name: Gear, cards: [every item]}\n")
    plumton("build")
    assert len(laid_out) > 25
    laid_out.clear()
    EDITS["price"](2)
    plumton("build")
    assert sorted(laid_out) == ["book/book", "cards/texts"]


@pytest.fixture
def made(monkeypatch):
    """The product of each job run so far."""
    seen, run_job = set(), workers.run_job

    def noting(project, job):
        seen.add(job.product)
        return run_job(project, job)

    monkeypatch.setattr(workers, "run_job", noting)
    return seen


def test_only_jobs_that_read_an_edited_file_are_run(project, plumton, made, monkeypatch):
    append("content/decks.yaml", "- {name: Foes, cards: [every monster, every lore]}\n")
    plumton("build")
    readers = {
        "chapter": {"book"},
        "panel": {"screen"},
        "deck": {"cards"},
        "storm": {"storm"},
        "monster": {"book", "cards", "storm"},
        "lore": {"book", "cards"},
    }
    for name, expected in readers.items():
        made.clear()
        EDITS[name](3)
        plumton("build")
        assert made == expected, name
    assert files("output") == cold_build(plumton, monkeypatch)


@pytest.mark.parametrize(
    ("words", "file"),
    [
        ("monster wrecker", "monsters.yaml"),
        ("lore gob", "setting/gob.md"),
        ("standing elves, goblins", "alliances.yaml"),
    ],
)
def test_a_block_made_from_what_was_loaded_before_still_counts_as_read(bundled, words, file):
    project = Snapshot(bundled.root)
    first = make_project_blocks(project)
    assert all((first.monsters, first.lore))
    first.get(words, Location("first"))
    with record_reads() as read:
        make_project_blocks(project).get(words, Location("second"))
    assert str(project.content / file) in read


def test_books_of_one_build_are_each_as_they_are_alone(small, plumton):
    append("content/book/30-example.md", "---\ntitle: Example\n---\n:: example\n")
    books = {"a.pdf": ("a", "letter"), "b.pdf": ("b", "letter"), "c.pdf": ("b", "a4")}
    jobs = (f"  - {{make: book, out: {n}, seed: {s}, paper: {p}}}\n" for n, (s, p) in books.items())
    change("settings.yaml", r"build:[\s\S]*", "build:\n" + "".join(jobs))
    plumton("build")
    assert len({Path("output", name).read_bytes() for name in books}) == 3
    for name, (seed, paper) in books.items():
        plumton("book", "--seed", seed, "--paper", paper, "--out", name)
        assert Path(name).read_bytes() == Path("output", name).read_bytes()


def test_the_record_of_a_build_names_no_content_file(project, plumton):
    append("content/setting/the-traitor.md", "---\ntitle: Him\nkind: history\nsummary: No.\n---\n")
    change("setting/the-traitor.md", "kind:", "gm: yes\nkind:")
    plumton("site", "--out", "public")
    assert "traitor" not in Path("public/.plumton-build.json").read_text("utf-8")


def test_single_commands_use_what_a_build_laid_out(project, plumton, laid_out):
    plumton("build")
    laid_out.clear()
    for command in (["book"], ["cards"], ["screen", "--side", "both"]):
        plumton(*command, "--out", "alone.pdf")
        assert Path("alone.pdf").read_bytes() == Path(f"output/{command[0]}.pdf").read_bytes()
    assert laid_out == []


def entries():
    return sorted(Path("cache").rglob("*.entry"))


def truncate(monkeypatch):
    for path in entries():
        path.write_bytes(path.read_bytes()[:-40])


def change_a_byte(monkeypatch):
    for path in entries():
        data = bytearray(path.read_bytes())
        data[len(data) // 2] ^= 1
        path.write_bytes(data)


def swap(monkeypatch):
    held = [path.read_bytes() for path in entries()]
    for path, data in zip(entries(), held[1:] + held[:1], strict=True):
        path.write_bytes(data)


def put_folders(monkeypatch):
    for path in entries():
        path.unlink()
        path.mkdir()


def make_unwritable(monkeypatch):
    shutil.rmtree("cache")
    Path("cache").write_text("A file, so not even root can write in it.")


def change_version(monkeypatch):
    monkeypatch.setattr(pdf_renderer, "_code_version", lambda: "another version")


@pytest.mark.parametrize(
    "mishap", [truncate, change_a_byte, swap, put_folders, make_unwritable, change_version]
)
def test_a_spoilt_cache_is_passed_over(small, plumton, monkeypatch, laid_out, mishap):
    monkeypatch.setenv("PLUMTON_CACHE", "cache")
    plumton("screen", "--out", "first.pdf")
    first = laid_out[:]
    mishap(monkeypatch)
    plumton("screen", "--out", "second.pdf")
    assert laid_out == first * 2
    assert Path("second.pdf").read_bytes() == Path("first.pdf").read_bytes()


def test_two_builds_at_once_share_a_cache(small, plumton, monkeypatch):
    plumton("cards", "--out", "alone.pdf")
    monkeypatch.setenv("PLUMTON_CACHE", "cache")
    command = [sys.executable, "-m", "generator", "cards", "--out"]
    runs = [subprocess.Popen([*command, f"{name}.pdf"], stderr=subprocess.PIPE) for name in "ab"]
    assert [run.communicate(timeout=180)[1] for run in runs] == [b"", b""]
    assert {Path(f"{name}.pdf").read_bytes() for name in "ab"} == {Path("alone.pdf").read_bytes()}


def test_it_holds_only_json_pdfs_and_fonts(small, plumton, monkeypatch):
    monkeypatch.setenv("PLUMTON_CACHE", "cache")
    plumton("screen")
    assert entries()
    for path in entries():
        facts, _, data = path.read_bytes()[32:].partition(b"\n")
        assert json.loads(facts)
        assert data[:4] in (b"", b"%PDF", b"\0\1\0\0")


def test_it_stays_within_its_bound_and_keeps_the_newest(tmp_path, monkeypatch):
    monkeypatch.setenv("PLUMTON_CACHE", str(tmp_path))
    monkeypatch.setattr(cache, "MOST_BYTES", 200_000)
    monkeypatch.setattr(cache, "_SWEEP_AFTER", 10_000)
    kept = cache.Cache()
    for number in range(100):
        kept.put(f"key{number}", number, bytes(5000))
        assert sum(path.stat().st_size for path in tmp_path.rglob("*.entry")) <= 200_000
    assert kept.get("key0") is None
    assert kept.get("key99") == (99, bytes(5000))
