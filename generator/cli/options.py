"""Options that mean the same in every command. Their values are checked by the options' models."""

from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

import click

F = TypeVar("F", bound=Callable[..., Any])


def choice(flag: str, choices: str, help_text: str) -> Callable[[F], F]:
    """An option with a few values, written `a|b|c`."""

    def complete(ctx: click.Context, param: click.Parameter, typed: str) -> list[str]:
        return [word for word in choices.split("|") if word.startswith(typed)]

    return click.option(flag, metavar=choices, help=help_text, shell_complete=complete)


def switch(flag: str, help_text: str) -> Callable[[F], F]:
    return click.option(flag, is_flag=True, default=None, help=help_text)


def together(*decorators: Callable[[Any], Any]) -> Callable[[F], F]:
    def apply(function: F) -> F:
        for decorator in reversed(decorators):
            function = decorator(function)
        return function

    return apply


def _from_content(
    flag: str, metavar: str, help_text: str, names: Callable[[Any], Any]
) -> Callable[[F], F]:
    def complete(ctx: click.Context, param: click.Parameter, typed: str) -> list[str]:
        from generator.loading.game import load_game
        from generator.loading.project import find_project
        from generator.problems import ProblemError

        try:
            return sorted({n for n in names(load_game(find_project())) if n.startswith(typed)})
        except ProblemError:
            return []

    return click.option(flag, metavar=metavar, help=help_text, shell_complete=complete)


rules = _from_content(
    "--rules",
    "ID",
    "The ruleset, such as lucky7, lucky7-trio, unlucky13 or crowfield.",
    lambda game: game.rulesets,
)
method = _from_content(
    "--method",
    "ID",
    "How scores are made, such as chart, quick or classic.",
    lambda game: (name for ruleset in game.rulesets.values() for name in ruleset.methods),
)
seed = click.option("--seed", metavar="S", help="Any number or word. The same seed rolls the same.")
roster = click.option(
    "--roster", type=click.Path(), metavar="FILE", help="Use the characters in this file."
)
paper = choice("--paper", "letter|a4", "The paper in the printer.")
theme = choice("--theme", "colour|ink|large", "Plum and black, black line only, or large type.")
out_file = click.option(
    "--out", type=click.Path(), metavar="FILE", help="Where to write it; by default, in output/."
)
out_folder = click.option(
    "--out",
    type=click.Path(path_type=Path),
    metavar="DIR",
    help="Where to write; by default, output/.",
)

document = together(paper, theme, choice("--format", "pdf|markdown", "By default, pdf."), out_file)
party = together(
    click.option("--count", metavar="N", help="How many characters."),
    seed,
    rules,
    method,
    _from_content("--class", "C", "Make them all this class.", lambda game: game.classes),
    _from_content("--people", "P", "Make them all of this people.", lambda game: game.peoples),
    click.option("--level", metavar="L", help="Their level; by default, 1."),
    click.option(
        "--code", metavar="CODE", help="Make again the character whose sheet has this code."
    ),
    roster,
)
