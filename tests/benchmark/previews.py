"""A running `plumton serve`, asked what its open page would ask, as often."""

import json
import re
import subprocess
import sys
import time
from pathlib import Path
from urllib.parse import quote
from urllib.request import ProxyHandler, build_opener

from tests.support.processes import read_first_line, stop_server

_PATIENCE = 180
_BETWEEN_ASKING = 0.15


class Preview:
    def __init__(self, command, folder):
        self._process = subprocess.Popen(
            command, cwd=folder, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True
        )
        self._address = read_first_line(self._process)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        stop_server(self._process)

    @property
    def megabytes(self):
        """The peak of the server or of a worker. Only Linux tells it."""
        peaks = [0]
        for path in Path("/proc").glob("[0-9]*/status"):
            if re.search(rf"^P?Pid:\s+{self._process.pid}$", text := _read(path), re.M):
                peaks += map(int, re.findall(r"VmHWM:\s+(\d+)", text))
        return max(peaks) / 1024

    def seconds_to_reload(self, page, save):
        before = self._until(page, lambda status: not status["is_building"])
        start = time.perf_counter()
        save()
        self._until(
            page,
            lambda status: (
                status["version"] != before["version"] or status["build"] != before["build"]
            ),
        )
        seconds = time.perf_counter() - start
        after = self._until(page, lambda status: status["build"] != before["build"])
        if after["version"] == before["version"]:
            sys.exit(f"{page} did not change")
        return seconds

    def wait(self):
        self._until("/", lambda status: not status["is_building"])

    def _until(self, page, is_done):
        address, opener = (
            f"{self._address}_preview/status?page={quote(page)}",
            build_opener(ProxyHandler({})),
        )
        for _ in range(int(_PATIENCE / _BETWEEN_ASKING)):
            with opener.open(address, timeout=_PATIENCE) as answer:
                status = json.load(answer)
            if status["problems"]:
                sys.exit("\n".join(status["problems"]))
            if is_done(status):
                return status
            time.sleep(_BETWEEN_ASKING)
        return sys.exit(f"{page} did not reload")


def _read(path):
    try:
        return path.read_text()
    except OSError:  # It has ended.
        return ""
