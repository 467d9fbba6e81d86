"""Killed runs, full disks, odd disks and other people's folders."""

import errno
import hashlib
import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support.sites import files_holding, post, shrink

REPOSITORY = Path(__file__).parents[2]
KILL_AFTER_THE_POST_IS_PLACED = """
import os, sys
from generator.cli import main

replace = os.replace
def replace_and_die(source, target):
    replace(source, target)
    if str(target).endswith("mill.html"):
        os._exit(9)
os.replace = replace_and_die
sys.argv[1:] = ["site"]
main()
"""


def list_files(folder):
    return {path.relative_to(folder).as_posix() for path in folder.rglob("*") if path.is_file()}


def test_after_a_killed_run_the_site_holds_only_itself_and_his_files(content, plumton, tmp_path):
    site = tmp_path / "output/site"
    shrink(content).write("posts/other.md", post())
    plumton("site")
    (site / "CNAME").write_text("example.org")
    (site / "mine.html").write_text("<p>Mine</p>")
    clean = list_files(site)
    content.write("posts/mill.md", post("Xyzzy"))
    environment = os.environ | {"PYTHONPATH": str(REPOSITORY)}
    command = [sys.executable, "-c", KILL_AFTER_THE_POST_IS_PLACED]
    assert subprocess.run(command, env=environment, timeout=120).returncode == 9
    assert list(site.rglob(".plumton-*.tmp")) and (site / "2022/04/mill.html").exists()
    leftover = content.write("posts/.plumton-4242-0.tmp", "Xyzzy")
    content.write("posts/mill.md", post("Xyzzy", draft="yes"))
    plumton("site")
    assert list_files(site) == clean
    assert files_holding(tmp_path / "output", "Xyzzy") == [] and not leftover.exists()


def test_old_pages_that_cannot_be_deleted_are_moved_out_of_the_site(content, plumton, tmp_path):
    site = tmp_path / "output/site"
    shrink(content).write("posts/mill.md", post("Xyzzy"))
    content.write("posts/ford.md", post("Xyzzy"))
    plumton("site")
    for name in ("index.html", "2022/04/mill.html"):
        (site / name).write_bytes((site / name).read_bytes() + b"Edited")
    (site / "feed-before-2026-03-14.xml").write_text("Xyzzy")
    content.write("posts/mill.md", post("Xyzzy", draft="yes"))
    plumton("site", warns=True)
    (tmp_path / "output/.plumton-build.json").unlink()
    content.write("posts/ford.md", post("Xyzzy", draft="yes"))
    plumton("site", warns=True)
    assert files_holding(site, "Xyzzy") == []
    kept = [name.partition("/")[2] for name in files_holding(tmp_path / "output", "Edited")]
    assert kept == ["2022/04/mill.html", "index.html"]


def test_a_picture_renamed_only_in_case_survives(content, plumton, tmp_path, monkeypatch):
    drawing = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1 1"/>'
    shrink(content).write("posts/mill.md", post("![A map](Map.svg)"))
    picture = content.write("posts/Map.svg", drawing)
    plumton("site")
    picture.rename(picture.with_name("map.svg"))
    content.write("posts/mill.md", post("![A map](map.svg)"))
    unlink = Path.unlink

    def unlink_ignoring_case(path, missing_ok=False):
        for each in path.parent.glob("*"):
            if each.name.lower() == path.name.lower():
                unlink(each)

    monkeypatch.setattr(Path, "unlink", unlink_ignoring_case)
    plumton("site")
    assert list_files(tmp_path / "output/site/files") == {"posts/map.svg"}


def test_a_full_disk_leaves_no_empty_adventure(small, plumton, tmp_path, monkeypatch):
    opened = Path.open

    def open_on_a_full_disk(path, mode="r", *arguments, **keywords):
        file = opened(path, mode, *arguments, **keywords)
        if mode in ("wb", "xb") and path.parent.name == "adventures":
            file.close()
            raise OSError(errno.ENOSPC, "No space left on device")
        return file

    with monkeypatch.context() as patch:
        patch.setattr(Path, "open", open_on_a_full_disk)
        assert "No space left" in plumton("adventure", "--new", "The Mill", fails=True).stderr
    assert list_files(tmp_path / "content/adventures") == set()
    plumton("adventure", "--new", "The Mill")


def test_a_file_that_a_reader_once_held_can_be_written_again(small, plumton, tmp_path, monkeypatch):
    plumton("cipher", "handout", "One", "--out", "prop.md")

    def refuse(*arguments, **keywords):
        raise PermissionError(errno.EACCES, "It is open in another program")

    with monkeypatch.context() as patch:  # Windows then refuses every name that the file has.
        patch.setattr(Path, "replace", refuse)
        patch.setattr(Path, "unlink", refuse)
        plumton("cipher", "handout", "Two", "--out", "prop.md", fails=True)
    plumton("cipher", "handout", "Three", "--out", "prop.md")
    assert "Three" in (tmp_path / "prop.md").read_text("utf-8")
    assert list(tmp_path.glob(".plumton-*")) == []


def test_an_output_folder_from_someone_else_is_not_trusted(small, write, plumton, tmp_path):
    write("content/settings.yaml", "rules: marsh\nbuild: [{make: cipher, text: Hello, out: c.md}]")
    plumton("build")
    made, record = tmp_path / "output/c.md", tmp_path / "output/.plumton-build.json"
    honest = made.read_bytes()
    made.write_bytes(b"Forged")
    digests = [hashlib.sha256(data).hexdigest() for data in (honest, b"Forged")]
    assert json.loads(record.read_text())["files"]["c.md"] == digests[0]
    record.write_text(record.read_text().replace(*digests))
    plumton("build")
    assert made.read_bytes() == honest


@pytest.mark.skipif(sys.platform != "linux", reason="The library is imitated by its Linux name")
def test_a_new_pango_lays_everything_out_again(small, write, tmp_path):
    write("content/settings.yaml", "rules: marsh\nbuild: [{make: calibrate}]")
    program = """
import ctypes, sys
from generator.cli import plumton

if sys.argv[1] == "new":
    ctypes.CDLL.pango_version = lambda library: 99999
plumton(["build"], standalone_mode=False)
print("weasyprint" in sys.modules)
"""

    def lays_out(pango):
        environment = os.environ | {"PYTHONPATH": str(REPOSITORY)}
        command = [sys.executable, "-c", program, pango]
        said = subprocess.run(command, env=environment, capture_output=True, timeout=120).stdout
        return said.split()[-1] == b"True"

    lays_out("old")
    assert [lays_out("old"), lays_out("new")] == [False, True]
