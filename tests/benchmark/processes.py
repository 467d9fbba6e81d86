"""Timing whole processes."""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

_MAXRSS_PER_MB = 2**20 if sys.platform == "darwin" else 2**10


@dataclass(frozen=True)
class Timing:
    seconds: float
    megabytes: float  # The peak of the largest single process.

    def __str__(self):
        return f"{self.seconds:.2f} s, {self.megabytes:.0f} MB"


@dataclass(frozen=True)
class Command:
    arguments: list
    folder: Path
    before: Callable[[], object] = lambda: None  # Not timed.

    def time(self):
        self.before()
        with tempfile.TemporaryFile() as log:
            start = time.perf_counter()
            arguments = list(map(str, self.arguments))
            process = subprocess.Popen(arguments, cwd=self.folder, stdout=log, stderr=log)
            _, status, usage = os.wait4(process.pid, 0)
            seconds = time.perf_counter() - start
            process.returncode = os.waitstatus_to_exitcode(status)
            if process.returncode:
                log.seek(0)
                sys.exit(f"{' '.join(arguments)} failed:\n{log.read().decode()[-2000:]}")
        return Timing(seconds, usage.ru_maxrss / _MAXRSS_PER_MB)


def side_by_side(rounds, *commands):
    """The median of each. They take turns, so that a busy moment slows them alike."""
    timings = zip(*([command.time() for command in commands] for _ in range(rounds)), strict=True)
    return [
        Timing(statistics.median(t.seconds for t in each), max(t.megabytes for t in each))
        for each in timings
    ]
