"""One real `plumton serve`, on a port that the system chooses, in a project that builds little."""

import http.client
import json
import os
import shutil
import socket
import subprocess
import sys
from itertools import islice
from pathlib import Path
from queue import Queue
from threading import Thread
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from generator.core.project import BUNDLED
from generator.web.preview.builder import PreviewBuilder, watch_project
from generator.web.preview.pages import PreviewPages
from generator.web.server import serve_preview
from tests.support.processes import read_first_line, stop_server

PATIENCE = 180  # Seconds. Only a failure waits so long.
SETTINGS = """title: Plum Jam
defaults: {site: {downloads: no, pool: 1}}
build: [{make: pack, out: blank.pdf, blank: yes, layout: quarter}]
"""
POST = "---\ntitle: Jam\ndate: {date}\n---\n{text}\n"


def get(address, path, host=None, method="GET"):
    connection = http.client.HTTPConnection(urlsplit(address).netloc, timeout=PATIENCE)
    try:
        connection.request(method, path, headers={"Host": host} if host else {})
        response = connection.getresponse()
        return response.status, response.read(), response.headers
    finally:
        connection.close()


@pytest.fixture
def preview(tmp_path):
    """The server alone, over files that no build made."""
    output = tmp_path / "output"
    for name in ("site/index.html", "a b.pdf", ".plumton-build.json", ".git/config", "../own.txt"):
        (output / name).parent.mkdir(parents=True, exist_ok=True)
        (output / name).write_text("<body>Plum</body>" if "html" in name else f"In {name}")
    (output / "out.txt").symlink_to(tmp_path / "own.txt")
    (output / "up").symlink_to(tmp_path)
    (output / "record.json").symlink_to(output / ".plumton-build.json")
    with serve_preview(PreviewPages(PreviewBuilder(tmp_path, output)), 0) as address:
        yield address


def test_files_are_served_as_they_are(preview):
    assert preview.startswith("http://127.0.0.1:")
    status, body, headers = get(preview, "/a%20b.pdf?x=1")
    assert (status, body, headers["Content-Type"]) == (200, b"In a b.pdf", "application/pdf")
    assert get(preview, "/site/")[1].startswith(b"<body>Plum<script")
    assert get(preview, "//site")[2]["Location"] == "/site/"
    assert get(preview, "/site/", method="HEAD")[:2] == (200, b"")
    assert b'<iframe src="/a%20b.pdf"' in get(preview, "/_preview/view/a%20b.pdf")[1]


def test_nothing_outside_the_output_or_hidden_is_served(preview, tmp_path):
    paths = ["/../own.txt", "/%2e%2e/own.txt", "/site/..%2f..%2fown.txt", "/..%5cown.txt"]
    paths += ["/out.txt", "/up/own.txt", f"/{tmp_path}/own.txt", "/_preview/view/../own.txt"]
    paths += ["/.plumton-build.json", "/%2egit/config", "/record.json", "/a%00", "/" + "a" * 999]
    assert {path: get(preview, path)[0] for path in paths} == dict.fromkeys(paths, 404)


def test_only_this_computers_names_are_answered(preview):
    hosts = {"localhost:8000": 200, "plums.example": 403, "localhost.plums.example": 403}
    assert {host: get(preview, "/site/", host)[0] for host in hosts} == hosts


def test_a_port_in_use_is_a_problem(plumton):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert f"port {port} is in use" in plumton("serve", "--port", port, fails=True).stderr


def test_a_broken_first_build_still_has_a_page(tmp_path):
    (tmp_path / "content").mkdir()
    (tmp_path / "content" / "settings.yaml").write_text("paper: foolscap")
    builder = PreviewBuilder(tmp_path, tmp_path / "output")
    builder.build()
    assert (
        "settings.yaml:1"
        in json.loads(PreviewPages(builder).answer("/_preview/status").body)["problems"][0]
    )
    assert b"Mend the problems" in PreviewPages(builder).answer("/").body


@pytest.fixture
def running(tmp_path):
    blog = shutil.ignore_patterns("posts", "pages")
    content = shutil.copytree(BUNDLED / "content", tmp_path / "content", ignore=blog)
    (content / "settings.yaml").write_text(SETTINGS)
    (content / "posts").mkdir()
    (content / "posts" / "jam.md").write_text(POST.format(date="2022-04-03", text="Damson"))
    draft = POST.format(date="2022-04-04\ndraft: yes", text="Quince").replace("Jam", "Jelly")
    (content / "posts" / "jelly.md").write_text(draft)
    (content / "posts" / "later.md").write_text(POST.format(date="2999-01-01", text="Medlar"))
    command = [sys.executable, "-m", "generator", "serve", "--port", "0"]
    environment = os.environ | {"PYTHONPATH": str(BUNDLED), "PLUMTON_WORKERS": "1"}
    with subprocess.Popen(
        command, cwd=tmp_path, env=environment, stdout=subprocess.PIPE, text=True
    ) as process:
        try:
            yield read_first_line(process)
        finally:
            stop_server(process)


def test_the_browser_follows_each_save(running, tmp_path, browser):
    post, pdf = tmp_path / "content" / "posts" / "jam.md", tmp_path / "output" / "blank.pdf"
    patiently = {"timeout": PATIENCE * 1000}
    with browser.new_page() as page:
        page.goto(running)
        expect(page.get_by_role("link", name="blank.pdf")).to_be_visible(**patiently)
        assert get(running, "/blank.pdf")[1].startswith(b"%PDF")
        written = pdf.stat().st_mtime_ns
        page.get_by_role("link", name="Jelly").click()
        expect(page.locator("main")).to_contain_text("Quince")
        files = filter(Path.is_file, (tmp_path / "output").rglob("*"))
        assert [path for path in files if b"Quince" in path.read_bytes()] == []
        page.goto(running)
        page.get_by_role("link", name="Home page").click()
        expect(page.locator("#plumton-preview")).to_contain_text("later.md:3: this is held back")
        page.get_by_role("button", name="Hide").click()
        expect(page.locator("main")).to_contain_text("Damson")

        post.write_text(POST.format(date="<b>soon</b>", text="Sloe"))
        problems = page.locator("#plumton-preview")
        expect(problems).to_contain_text("jam.md:3: “<b>soon</b>” is not a date", **patiently)
        page.reload()
        expect(page.locator("main")).to_contain_text("Damson")

        post.write_text(POST.format(date="2022-04-03", text="Sloe"))
        expect(page.locator("main")).to_contain_text("Sloe", **patiently)
        expect(problems).not_to_contain_text("jam.md", **patiently)
    assert pdf.stat().st_mtime_ns == written


def test_a_templates_folder_made_later_is_watched(tmp_path):
    (tmp_path / "content").mkdir()
    seen = Queue()

    def watch():
        for _ in islice(watch_project(tmp_path), 3):
            seen.put(sorted(path.name for path in tmp_path.rglob("*")))

    Thread(target=watch, daemon=True).start()
    assert seen.get(timeout=PATIENCE) == ["content"]
    (tmp_path / "templates").mkdir()
    assert seen.get(timeout=PATIENCE) == ["content", "templates"]
    (tmp_path / "templates" / "words.j2").write_text("Plum")
    assert "words.j2" in seen.get(timeout=PATIENCE)
