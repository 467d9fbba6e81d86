"""Pango, the one thing that pip cannot install. `make` runs this module to install it."""

import ctypes.util
import os
import re
import shutil
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stdout
from functools import cache

_INSTALLERS = {
    "apt-get": "apt-get update && apt-get install -y libpangoft2-1.0-0 libharfbuzz-subset0",
    "dnf": "dnf install -y pango",
    "pacman": "pacman -S --needed --noconfirm pango",
    "apk": "apk add pango harfbuzz-subset",
    "zypper": "zypper install -y libpango-1_0-0 libharfbuzz-subset0",
}
_LOAD = f"""
from {__package__}.pango import speed_up_library_search
with speed_up_library_search():
    import weasyprint.text.ffi as ffi
"""
_PROBE = f"{_LOAD}raise SystemExit(ffi.harfbuzz_subset is None)"
_NOT_FOR_LINUX = re.compile(r"^lib|-(?:0|1|0\.0)$")
_MAC_PATH = "DYLD_FALLBACK_LIBRARY_PATH"
_MAC_FOLDERS = ("/opt/homebrew/lib", "/usr/local/lib", "/opt/local/lib", "/usr/lib")


def install_command() -> str:
    """Return the one command that installs Pango on this machine."""
    if sys.platform == "darwin":
        return "brew install pango"
    if sys.platform != "win32":  # There, MSYS2 has a pacman, but there is no root or sudo.
        for program, command in _INSTALLERS.items():
            if shutil.which(program):
                return command if os.geteuid() == 0 else f"sudo sh -c '{command}'"
    return "conda install -c conda-forge pango"


@contextmanager
def speed_up_library_search() -> Iterator[None]:
    """Help WeasyPrint to find its libraries while it is imported.

    WeasyPrint tries Windows' library names first. On Linux each miss runs the compiler and the
    linker, looking for `liblibpango` or `libpango-1.0-0`, which cannot exist.

    A Mac does not look in Homebrew's folder, and drops any DYLD variable that says to as soon as
    `make` or `sh` runs. ctypes reads the variable afresh for each search, so it is set here.
    """
    find = ctypes.util.find_library
    if sys.platform == "linux":
        ctypes.util.find_library = lambda name: None if _NOT_FOR_LINUX.search(name) else find(name)
    elif sys.platform == "darwin":
        given = os.environ.get(_MAC_PATH, "").split(":")
        folders = dict.fromkeys([*given, f"{sys.base_prefix}/lib", *_MAC_FOLDERS])
        os.environ[_MAC_PATH] = ":".join(filter(None, folders))
    try:
        yield
    finally:
        ctypes.util.find_library = find


@cache
def find_text_library_versions() -> str:
    """Return the versions of Pango and HarfBuzz, on which a layout depends. Empty without them."""
    try:
        if sys.platform == "linux":  # Spares loading WeasyPrint, which opens the same two files.
            pango, harfbuzz = ctypes.CDLL("libpango-1.0.so.0"), ctypes.CDLL("libharfbuzz.so.0")
            harfbuzz.hb_version_string.restype = ctypes.c_char_p
            return f"{pango.pango_version()} {harfbuzz.hb_version_string()}"
        with speed_up_library_search(), redirect_stdout(None):
            from weasyprint.text import ffi
        return str(ffi.pango.pango_version())
    except (OSError, ImportError):
        return ""


def _try_command(*command: str) -> bool:
    try:
        return subprocess.run(command, capture_output=True, check=False).returncode == 0
    except OSError:
        return False


def main() -> int:
    if _try_command(sys.executable, "-c", _PROBE):
        return 0
    command = install_command()
    print(f"Installing Pango: {command}", file=sys.stderr)
    # -n: never wait for a password that nobody is there to type.
    _try_command("sh", "-c", command if sys.stdin.isatty() else command.replace("sudo", "sudo -n"))
    if _try_command(sys.executable, "-c", _LOAD):
        return 0
    print(
        f"Pango could not be installed. Run this, then make again:\n\n    {command}\n",
        file=sys.stderr,
    )
    return 1


if __name__ == "__main__":
    sys.exit(main())
