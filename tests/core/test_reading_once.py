import os

import pytest

from generator.core.cache import read_once
from generator.core.problems import Location, Problem, collect_warnings, warn


@pytest.fixture
def file(tmp_path):
    (tmp_path / "word.txt").write_text("plum")
    return tmp_path / "word.txt"


def test_work_is_done_again_only_for_other_bytes_or_another_purpose(file):
    first = read_once([file], "words", lambda: [file.read_text()])
    assert read_once([file], "words", list) is first
    assert read_once([file], "letters", list) == []
    was = file.stat()
    file.write_text("sloe")
    os.utime(file, ns=(was.st_atime_ns, was.st_mtime_ns))
    assert read_once([file], "words", file.read_text) == "sloe"


def test_a_file_saved_while_it_is_read_is_not_taken_for_what_it_was(file):
    assert read_once([file], "words", lambda: file.write_text("sloe") and "sloe") == "sloe"
    file.write_text("plum")
    assert read_once([file], "words", file.read_text) == "plum"


def test_a_warning_is_given_each_time(file):
    odd = Problem(Location("word.txt"), "this is odd")
    with collect_warnings() as warnings:
        for _ in range(2):
            read_once([file], "words", lambda: warn(odd))
    assert warnings == [odd, odd]


def test_a_missing_file_is_left_to_the_work(tmp_path):
    assert [read_once([tmp_path / "none"], "words", kind) for kind in (list, str)] == [[], ""]
