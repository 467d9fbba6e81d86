"""`plumton desk` in a folder of its own, and a game master in front of it."""

import os
import subprocess
import sys
from pathlib import Path

from playwright.sync_api import expect

from tests.support.pdfs import pages
from tests.support.processes import read_first_line, stop_server

REPOSITORY = Path(__file__).parents[2]
PATIENCE_MS = 60_000


class RunningDesk:
    def __init__(self, folder):
        self.folder, self.port = folder, 0
        self.start()

    def start(self):
        command = (sys.executable, "-m", "generator", "desk", "--no-browser", f"--port={self.port}")
        environment = os.environ | {"PYTHONPATH": str(REPOSITORY), "PLUMTON_WORKERS": "1"}
        self._process = subprocess.Popen(
            command, cwd=self.folder, env=environment, stdout=subprocess.PIPE, encoding="utf-8"
        )
        self.address = read_first_line(self._process)
        self.root, _, self.key = self.address.partition("/?key=")
        self.port = int(self.root.rpartition(":")[2])

    def stop(self):
        stop_server(self._process)

    def read(self, name):
        return (self.folder / name).read_text("utf-8")

    def write(self, name, text):
        (self.folder / name).write_bytes(text.encode())


class Master:
    """He knows things by what they are called on the page."""

    def __init__(self, page):
        self.page = page
        self.shown = page.locator("#shown")
        self.notice = page.locator(".notice")

    def wait(self):
        """Until whatever he has asked for is there."""
        expect(self.page.locator("[aria-busy]")).to_have_count(0, timeout=PATIENCE_MS)

    def visit(self, address):
        self.page.goto(address)
        expect(self.page.locator("[data-drawn][aria-busy]")).to_have_count(0, timeout=PATIENCE_MS)

    def follow(self, *names):
        for name in names:
            with self.page.expect_navigation():
                self.page.get_by_role("link", name=name).first.click()

    def field(self, label):
        return self.page.get_by_label(label, exact=True).locator("visible=true").first

    def fill(self, texts):
        for label, text in texts.items():
            self.field(label).fill(text)

    def unfold(self, title):
        fold = self.page.locator("summary", has_text=title).locator("visible=true").first
        if fold.locator("..").get_attribute("open") is None:
            fold.click()

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True).first

    def press(self, name):
        self.button(name).click()
        self.wait()

    def finish(self, name):
        """Presses a button that leads to another page."""
        with self.page.expect_navigation():
            self.button(name).click()

    def mistake_beside(self, label):
        return self.page.locator(".field", has=self.field(label)).locator(".mistake")

    def download(self, name="Download"):
        self.wait()
        with self.page.expect_download() as download:
            self.page.get_by_role("link", name=name).first.click()
        return Path(download.value.path()).read_bytes()

    def printed(self, name="Download"):
        return pages(self.download(name))
