"""The stated interface, and programs written against 1.0.0."""

import doctest

import pytest

import generator
from generator.core.project import BUNDLED


def test_the_manual_prints_what_it_shows(plumton, tmp_path):
    page = BUNDLED / "docs/python.md"
    result = doctest.testfile(str(page), module_relative=False, encoding="utf-8")
    assert (result.failed, result.attempted > 8) == (0, True)
    assert not list(tmp_path.iterdir())
    for name in generator.__all__:
        assert f"`{name}" in page.read_text("utf-8")
        assert getattr(generator, name).__name__ == name


def test_it_makes_what_the_commands_do(example, plumton):
    project = generator.open_project(example.folder / "content")
    plumton("pack", "--count", 1, "--seed", 3, "--fillable", "--out", "a.pdf")
    made = generator.make(project, "pack", count=1, seed=3, fillable=True)
    assert made == (example.folder / "a.pdf").read_bytes()
    assert "site/index.html" in generator.make_files(project, "site", downloads=False)


def test_a_folder_with_no_project_is_not_taken_for_the_bundled_game(tmp_path):
    with pytest.raises(generator.ProblemError, match="no project"):
        generator.open_project(tmp_path)
