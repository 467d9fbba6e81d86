"""Where a command's files go."""

from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any

import click

from generator.build.output import output_folder, refuse_sources, write_all
from generator.core.artifacts import format_of, wrong_ending
from generator.core.options import implied_format, options_from_flags
from generator.core.problems import Location, refuse
from generator.core.progress import clear_bar
from generator.core.project import Snapshot, find_project
from generator.core.text import shown
from generator.products.catalog import product
from generator.products.product import Product


def print_paths(paths: Iterable[Path]) -> None:
    clear_bar()
    for path in paths:
        click.echo(shown(path))


def make_product(
    name: str, flags: dict[str, Any], afterwards: Callable[[], None] | None = None
) -> None:
    """Make a product, and write it where `--out` says."""
    project, wanted = find_project(), product(name)
    assert isinstance(wanted, Product)
    out = flags.pop("out", None)
    if out and "format" in flags and not flags["format"]:
        flags["format"] = implied_format(out, wanted.options)
    options = options_from_flags(wanted.options, name, flags, project)
    target = Path(out or output_folder(project))
    if not out or out.endswith(("/", "\\")) or target.is_dir():
        target /= wanted.file_name(options)
    usual = getattr(options, "format", None) or format_of(wanted.file_name(options))
    if fault := usual and wrong_ending(target.name, usual):
        raise refuse(Location("--out"), *fault)
    refuse_sources(target, project)
    files = wanted.make(Snapshot(project.root), options, target.name)
    roster = getattr(options, "roster", "")
    print_paths(write_all(target.parent, files, project, [Path(roster)] if roster else []))
    if afterwards:
        afterwards()
