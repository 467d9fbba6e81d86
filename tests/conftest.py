import shutil
from pathlib import Path

import pytest
from click.testing import CliRunner
from hypothesis import settings

from generator.cli import plumton as cli
from generator.loading.game import load_game
from generator.loading.project import BUNDLED, Project
from tests.support.copies import Copy
from tests.support.example import Example

settings.register_profile("quick", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("quick")


@pytest.fixture(scope="session")
def bundled():
    return Project(BUNDLED)


@pytest.fixture(scope="session")
def game(bundled):
    return load_game(bundled)


@pytest.fixture
def plumton(tmp_path, monkeypatch):
    """Runs a command in an empty folder. Unless told otherwise, it must not fail or warn."""
    monkeypatch.chdir(tmp_path)

    def run(*arguments, fails=False, warns=False, stdin=None):
        result = CliRunner().invoke(cli, list(map(str, arguments)), stdin, catch_exceptions=False)
        assert (result.exit_code != 0) == fails, result.output
        assert fails or ("warning" in result.stderr) == warns, result.stderr
        return result

    return run


class Content(Copy):
    """A copy of the bundled content, in the folder where `plumton` runs."""

    def __init__(self, folder: Path):
        super().__init__(shutil.copytree(BUNDLED / "content", folder / "content"))

    @property
    def project(self):
        return Project(self.folder.parent)


@pytest.fixture
def content(tmp_path, plumton):
    return Content(tmp_path)


@pytest.fixture
def example(tmp_path, plumton, monkeypatch):
    """The example game, where `plumton` runs. The folder above it is outside the project."""
    copy = Example(tmp_path / "game")
    monkeypatch.chdir(copy.folder)
    return copy
