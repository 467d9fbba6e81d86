"""Cache slow results, on disk or in memory, keyed by a digest of their inputs.

It is only a cache: an entry that is missing, damaged or cannot be written is made again.
"""

import hashlib
import json
import os
import sys
import time
from collections.abc import Callable, Hashable, Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import cache, lru_cache
from pathlib import Path
from typing import Any, TypeVar, cast

from pydantic import TypeAdapter, ValidationError

from generator.core.problems import ProblemError, collect_warnings, warn
from generator.core.text import format_path, read_bytes

MOST_BYTES = 200_000_000

_CHECK = 32  # An entry starts with a SHA-256 of its key and the rest of it.
_HOUR = 3600
_SWEEP_AFTER = MOST_BYTES // 20  # Bytes written by this process.
_PATIENCE = 60  # Seconds to wait for another process, which may have been paused.


def digest(*parts: str | bytes) -> str:
    total = hashlib.sha256()
    for part in parts:
        data = part.encode(errors="surrogatepass") if isinstance(part, str) else part
        total.update(b"%d:" % len(data) + data)
    return total.hexdigest()


class Cache:
    """It belongs to the user, not the project, so it is never published or passed on."""

    _unswept = _SWEEP_AFTER

    def __init__(self) -> None:
        import platformdirs  # Many want only `digest`.

        base = os.environ.get("PLUMTON_CACHE") or platformdirs.user_cache_dir("plumton", False)
        self._folder = Path(base) / "laid-out"

    def get(self, key: str) -> tuple[Any, bytes] | None:
        """Return the facts and the bytes that were put."""
        path = self._folder / f"{key}.entry"
        try:
            whole = path.read_bytes()
        except OSError:
            return None
        if whole[:_CHECK] != _check(key, whole[_CHECK:]):
            return None
        with suppress(OSError):
            if path.stat().st_mtime < time.time() - _HOUR:
                path.touch()
        facts, _, data = whole[_CHECK:].partition(b"\n")
        return json.loads(facts), data

    def put(self, key: str, facts: Any, data: bytes = b"") -> None:
        body = json.dumps(facts, separators=(",", ":")).encode() + b"\n" + data
        with suppress(OSError):
            self._folder.mkdir(0o700, parents=True, exist_ok=True)  # It holds the GM's secrets.
            # A reader who finds it half written sees a damaged entry, and no harm is done.
            with (self._folder / f"{key}.entry").open("wb") as file:
                file.write(_check(key, body) + body)
            Cache._unswept += len(body)
            if Cache._unswept >= _SWEEP_AFTER:
                self.sweep()

    def sweep(self) -> None:
        """Delete what was used longest ago, leaving room for what is written before the next."""
        Cache._unswept = 0
        entries = []
        for entry in os.scandir(self._folder):
            with suppress(OSError):
                if entry.name.endswith((".entry", ".lock")):
                    entries.append((entry.stat().st_mtime, entry.stat().st_size, entry.path))
        room = MOST_BYTES * 3 // 4
        for _, size, path in sorted(entries, reverse=True):
            if (room := room - max(size, 4096)) < 0:
                with suppress(OSError):
                    Path(path).unlink()

    @contextmanager
    def claiming(self, key: str, *, wait: bool) -> Iterator[bool]:
        """Lock an entry while it is made.

        Yields False if another process is making it, and the caller would rather not wait.
        """
        from filelock import FileLock, Timeout

        lock, is_free = FileLock(self._folder / f"{key}.lock"), True
        try:
            self._folder.mkdir(0o700, parents=True, exist_ok=True)
            lock.acquire(_PATIENCE if wait else 0, poll_interval=0.01)
        except Timeout:
            is_free = wait
        except (OSError, NotImplementedError):
            pass  # At worst, the work is done twice.
        try:
            yield is_free
        finally:
            if lock.is_locked:
                lock.release()
                with suppress(OSError):
                    Path(lock.lock_file).unlink()


def _check(key: str, body: bytes) -> bytes:
    return hashlib.sha256(key.encode() + body).digest()


def _list_installed_libraries() -> list[str]:
    """List libraries' names and versions from their folders, as reading their records is slow."""
    return sorted({each.name for folder in sys.path for each in Path(folder).glob("*.dist-info")})


T = TypeVar("T")


def cache_result(kind: Any, work: Callable[[], T], *inputs: object) -> T:
    """Return the result of `work`, from the disk's cache if it is there.

    `kind` is the result's type. The reprs of `inputs` must hold all that `work` reads.
    """
    key, store = digest(digest_own_code(), repr(kind), *map(repr, inputs)), Cache()
    form: TypeAdapter[T] = _get_type_adapter(kind)
    if entry := store.get(key):
        with suppress(ValidationError):
            return form.validate_python(entry[0])
    store.put(key, facts := form.dump_python(work(), mode="json"))
    return form.validate_python(facts)  # So that nothing depends on whether it was kept.


@cache
def _get_type_adapter(kind: Any) -> TypeAdapter[Any]:
    return TypeAdapter(kind)


@cache
def digest_own_code() -> str:
    """Digest this package, and the names and versions of the libraries."""
    sources = sorted(Path(__file__).parents[1].rglob("*.py"))
    return digest(*(path.read_bytes() for path in sources), *_list_installed_libraries())


def read_once(paths: Sequence[Path], purpose: Hashable, work: Callable[[], T]) -> T:
    """Return the result of `work`, which is kept until the files change.

    `work` may depend only on these files and its purpose. Its result is shared: never alter it.

    Work that fails or warns is done each time.
    """
    latest, mark = _latest(tuple(map(format_path, paths)), purpose), _digest_files(paths)
    known_mark, known = latest[0]
    if mark and mark == known_mark:
        return cast(T, known)
    try:
        with collect_warnings() as warnings:
            result = work()
    finally:
        for warning in warnings:
            warn(warning)
    if not warnings and _digest_files(paths) == mark:  # A file may have been saved meanwhile.
        latest[0] = mark, result
    return result


@lru_cache(maxsize=1024)
def _latest(files: tuple[str, ...], purpose: Hashable) -> list[tuple[str | None, Any]]:
    return [(None, None)]


def _digest_files(paths: Sequence[Path]) -> str | None:
    try:
        return digest(*map(read_bytes, paths))
    except ProblemError:  # The work will say what is wrong.
        return None
