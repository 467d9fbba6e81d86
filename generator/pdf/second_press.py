"""A second process for a long run of plates. It only fills the cache, so its failure costs time."""

import json
import signal
import subprocess
import sys
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from contextvars import ContextVar
from pathlib import Path

from generator.core.context import setting
from generator.core.gc_tuning import collect_seldom
from generator.core.project import Snapshot
from generator.render.renderer import Renderer

_WORTH_STARTING = 250_000  # Letters of HTML. Fewer are laid out before it could begin.
_TIDYING = 0.5  # Seconds that it has to end by itself.

_is_allowed = ContextVar("is_allowed", default=False)


@contextmanager
def allowing_second_press(is_allowed: bool) -> Iterator[None]:
    """For a command that would otherwise leave a processor idle."""
    with setting(_is_allowed, is_allowed):
        yield


@contextmanager
def second_press(renderer: Renderer, documents: Sequence[str], wanted: str) -> Iterator[None]:
    """`documents` start with the longest, which the caller will have begun."""
    with ExitStack() as stack:
        if _is_allowed.get() and sum(map(len, documents[1:])) >= _WORTH_STARTING:
            with suppress(OSError):
                order = stack.enter_context(tempfile.TemporaryFile("w+"))
                json.dump([str(renderer.project.root), wanted, documents], order)
                order.seek(0)
                # Not multiprocessing, which would run a caller's script again. With -P, no module
                # is taken from the current folder, which may be someone else's project.
                command = [sys.executable, "-P", "-m", __name__]
                quiet = subprocess.DEVNULL
                process = subprocess.Popen(command, stdin=order, stdout=quiet, stderr=quiet)
                stack.callback(_end, process)
        yield


def _end(process: subprocess.Popen[bytes]) -> None:
    with suppress(subprocess.TimeoutExpired):
        process.wait(_TIDYING)
    process.terminate()
    process.wait()


def _work() -> None:
    from generator.pdf.press import Press

    signal.signal(signal.SIGTERM, lambda *_: sys.exit(1))  # So that its fonts are cleared away.
    collect_seldom()
    root, wanted, documents = json.load(sys.stdin)
    Press(Renderer(Snapshot(Path(root)))).lay_out_unclaimed(documents, wanted)


if __name__ == "__main__":
    _work()
