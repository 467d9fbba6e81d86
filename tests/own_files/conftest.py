import shutil
from pathlib import Path

import pytest

from generator.build.party import choose_party
from generator.loading.options import options_from_flags
from generator.loading.project import Project
from generator.loading.tables.files import load_tables
from generator.model.options import RollOptions


@pytest.fixture
def write(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def write(name, data):
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(data.encode() if isinstance(data, str) else data)
        return name

    return write


@pytest.fixture
def small(plumton, tmp_path, monkeypatch):
    """A copy of the small project in format 1, where `plumton` runs. Call it to edit a file."""
    monkeypatch.setenv("PLUMTON_WORKERS", "1")
    fixture = Path(__file__).parent.parent / "fixtures" / "format-1"
    shutil.copytree(fixture, tmp_path, dirs_exist_ok=True)

    def replace(name, old, new):
        path = tmp_path / "content" / name
        assert old in path.read_text("utf-8")
        path.write_text(path.read_text("utf-8").replace(old, new, 1), "utf-8")

    return replace


@pytest.fixture
def roster(write, game, bundled):
    """The characters of a roster. Keywords are flags."""

    def read(data, name="party.csv", **flags):
        given = {"seed": "1", "roster": write(name, data), **flags}
        options = options_from_flags(RollOptions, "roll", given, bundled)
        return [profile.character for profile in choose_party(game, options, 1, bundled)]

    return read


@pytest.fixture
def table(write, tmp_path):
    """The only table of a project, as its die and its rows."""

    def read(data, suffix=".csv"):
        write(f"content/tables/weather{suffix}", data)
        (found,) = load_tables(Project(tmp_path)).values()
        return str(found.die), [(row.lowest, row.highest, row.text) for row in found.rows]

    return read
