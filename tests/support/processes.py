"""Talking to a child process, with a time limit on every wait."""

import subprocess
from queue import Empty, SimpleQueue
from threading import Thread

START_SECONDS = 120
STOP_SECONDS = 30


def read_first_line(process):
    """Return the first line that it prints, such as a server's address. Kill it if none comes."""
    lines = SimpleQueue()
    Thread(target=lambda: lines.put(process.stdout.readline()), daemon=True).start()
    try:
        return lines.get(timeout=START_SECONDS).strip()
    except Empty:
        process.kill()
        process.wait(STOP_SECONDS)
        raise subprocess.TimeoutExpired(process.args, START_SECONDS) from None


def stop_server(process):
    """Stop it with SIGTERM, since a background shell ignores SIGINT. Kill it if it stays."""
    process.terminate()
    try:
        process.wait(STOP_SECONDS)
    except subprocess.TimeoutExpired:
        process.kill()
        process.wait(STOP_SECONDS)
        raise
    finally:
        process.stdout.close()
