"""What commands do between reading their flags and printing their results."""

import secrets
from collections.abc import Iterable
from pathlib import Path
from typing import Any

import click

from generator.artifacts import Artifact, format_of, suffix_for
from generator.build.output import refuse_sources, write_all
from generator.build.products import Product, product
from generator.loading.options import options_from_flags
from generator.loading.project import BUNDLED, Project, find_project
from generator.loading.text import shown
from generator.problems import Location, refuse


def choose_seed(flags: dict[str, Any]) -> None:
    """If no seed was given, pick one and say which."""
    if flags.get("seed") is None:
        flags["seed"] = str(100_000 + secrets.randbelow(900_000))
        click.echo(f"Seed: {flags['seed']}", err=True)


def output_folder(project: Project) -> Path:
    """A project's own output/, from wherever in it the command is run; else ./output."""
    return (Path() if project.root == BUNDLED else project.root) / "output"


def print_paths(paths: Iterable[Path]) -> None:
    for path in paths:
        click.echo(shown(path))


def make_product(name: str, flags: dict[str, Any]) -> None:
    """Make a product, and write it where `--out` says."""
    project, wanted = find_project(), product(name)
    assert isinstance(wanted, Product)
    out = flags.pop("out", None)
    if out and "format" in flags and not flags["format"]:
        flags["format"] = format_of(out)
    options = options_from_flags(wanted.options, name, flags, project)
    target = Path(out or output_folder(project))
    if not out or out.endswith(("/", "\\")) or target.is_dir():
        target /= wanted.file_name(options)
    if target.suffix.lower() == ".json":
        suffix = suffix_for(getattr(options, "format", "pdf"))
        raise refuse(
            Location("--out"),
            "a .json file would be mistaken for saved characters",
            f"end it in {suffix}",
        )
    refuse_sources(target, project)
    files = wanted.make(project, options, target.name)
    print_paths(
        write_all(target.parent, _sparing(flags.get("roster"), files, target.parent), project)
    )


def _sparing(roster: str | None, files: list[Artifact], folder: Path) -> list[Artifact]:
    """The files, less any that would be written over the roster that they came from."""
    return [
        file
        for file in files
        if not roster or (folder / file.path).resolve() != Path(roster).resolve()
    ]
