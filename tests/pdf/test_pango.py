import os
import sys
from ctypes.macholib.dyld import dyld_default_search

from generator.pdf import pango


def test_windows_is_sent_to_conda_even_if_it_has_a_pacman(monkeypatch):
    with monkeypatch.context() as windows:
        windows.setattr(sys, "platform", "win32")
        windows.setattr(pango.shutil, "which", lambda program: program == "pacman")
        windows.delattr(os, "geteuid", raising=False)
        command = pango.install_command()
    assert command.startswith("conda install")


def test_a_mac_searches_the_user_s_folder_and_then_homebrew_s(monkeypatch):
    with monkeypatch.context() as mac:
        mac.setattr(sys, "platform", "darwin")
        mac.setenv("DYLD_FALLBACK_LIBRARY_PATH", "/mine")
        with pango.speed_up_library_search():
            tried = list(dyld_default_search("libpango-1.0.dylib"))
    assert tried[1] == "/mine/libpango-1.0.dylib"
    assert "/opt/homebrew/lib/libpango-1.0.dylib" in tried


def test_linux_looks_only_for_libraries_that_it_can_have(monkeypatch):
    names = ("libpango-1.0-0", "pango-1.0-0", "pango-1.0", "harfbuzz-0.0", "fontconfig-1", "c")
    with monkeypatch.context() as linux:
        linux.setattr(sys, "platform", "linux")
        linux.setattr(pango.ctypes.util, "find_library", str)
        with pango.speed_up_library_search():
            found = list(filter(pango.ctypes.util.find_library, names))
    assert found == ["pango-1.0", "c"]
