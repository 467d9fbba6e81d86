"""The wheel, installed as a user would install it, far from this checkout."""

import os
import re
import shutil
import subprocess
import sys
import venv
from importlib import metadata
from pathlib import Path
from zipfile import ZipFile

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from generator.core.project import list_files_below
from tests.support.pdfs import pages, text_of

REPOSITORY = Path(__file__).parents[1]
SHORT_BUILD = """build:
  - {make: pack, out: characters.pdf, count: 1, people: human}
  - {make: storm, out: storm.md}
  - {make: site, downloads: no, pool: 1}
"""


def run(*command, folder):
    environment = {key: value for key, value in os.environ.items() if not key.startswith("PYTHON")}
    del environment["PLUMTON_WORKERS"]  # A worker must find the installed package too.
    result = subprocess.run(
        command, cwd=folder, env=environment, capture_output=True, encoding="utf-8", check=False
    )
    assert result.returncode == 0, result.stdout + result.stderr
    return result.stdout


def needs(distribution, extras=()):
    """The names of the libraries that it asks for, and of those that they ask for."""
    for need in map(Requirement, distribution.requires or ()):
        if not need.marker or any(need.marker.evaluate({"extra": e}) for e in ("", *extras)):
            yield canonicalize_name(need.name)
            yield from needs(metadata.distribution(need.name), need.extras)


def lend(library, folder):
    """A copy of ours is already compiled, and far quicker than installing it again."""
    for file in library.files:
        if ".." not in file.parts and file.locate().is_file():
            (folder / file).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy2(file.locate(), folder / file)


@pytest.fixture(scope="module")
def programs(tmp_path_factory):
    """The folder of programs in an environment that has only the wheel and what it needs."""
    folder = tmp_path_factory.mktemp("wheel")
    build = (sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", folder)
    run(*build, folder=REPOSITORY)
    (wheel,) = folder.glob("*.whl")
    venv.create(folder / "environment")
    programs = folder / "environment" / ("Scripts" if os.name == "nt" else "bin")
    where = "import sysconfig; print(sysconfig.get_path('purelib'))"
    libraries = Path(run(programs / "python", "-c", where, folder=folder).strip())
    (facts,) = metadata.distributions(path=[str(wheel)])
    for library in set(needs(facts)):
        lend(metadata.distribution(library), libraries)
    pip = (sys.executable, "-m", "pip", "--python", folder / "environment")
    pinned = ("--constraint", REPOSITORY / "constraints.txt")
    run(*pip, "install", "--no-index", "--no-compile", *pinned, wheel, folder=folder)
    return programs


def test_the_installed_wheel_starts_checks_and_builds_a_project(programs, tmp_path):
    plumton = programs / "plumton"
    where = "import generator; print(generator.__file__)"
    imported = Path(run(programs / "python", "-c", where, folder=tmp_path).strip())
    assert imported.is_relative_to(programs.parent)

    run(plumton, "pack", "--seed", "1", "--count", "1", folder=tmp_path)
    assert "Lucky7" in text_of(*pages(tmp_path / "output/pack-lucky7-1.pdf"))

    run(plumton, "init", "Zoë’s café", folder=tmp_path)
    project = tmp_path / "Zoë’s café"
    settings = project / "content/settings.yaml"
    text = re.sub(r"(?m)^build:\n(?:[ #].*\n|\n)*", SHORT_BUILD, settings.read_text("utf-8"))
    settings.write_text(text, encoding="utf-8")
    (project / "content/tables/names/human-names.txt").write_text("Zoë\n", encoding="utf-8")

    run(plumton, "build", folder=project)
    assert "Zoë" in text_of(*pages(project / "output/characters.pdf"))
    assert (project / "output/storm-map.svg").is_file()
    assert (project / "output/site/assets/site.js").is_file()

    # This one is quick to lay out, and has a book, cards and a screen.
    small = shutil.copytree(REPOSITORY / "tests/fixtures/format-1", tmp_path / "small")
    assert "No problems" in run(plumton, "check", folder=small)


def test_the_wheel_has_every_file(programs):
    (wheel,) = programs.parents[1].glob("*.whl")
    packed = {name.removeprefix("generator/bundled/") for name in ZipFile(wheel).namelist()}
    folders = ("generator", "templates", "content")
    files = (path for name in folders for path in list_files_below(REPOSITORY / name))
    own = {path.relative_to(REPOSITORY).as_posix() for path in files if path.suffix != ".pyc"}
    assert own - packed == set()
