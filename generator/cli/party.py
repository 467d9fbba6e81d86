"""`plumton party`: the same characters, week after week."""

from collections.abc import Callable, Iterable
from datetime import date
from pathlib import Path
from typing import Any, Generic

import click

from generator.build.party_file import change_party, start_party
from generator.core.flags import flags_of, fresh_seed
from generator.core.options import AnyOptions, options_from_flags
from generator.core.problems import Location, refuse
from generator.core.project import find_project
from generator.core.text import shown
from generator.game.characters.profile import Profile
from generator.game.loading import load_game
from generator.game.party import editing, levels, members, reports, trading
from generator.game.party import options as choices
from generator.game.party.files import default_party_options, read_party
from generator.game.party.merging import Conflict, Merger
from generator.game.party.party import Party, PartyChange, find_character
from generator.game.party.reports import describe_differences
from generator.game.rosters.loading import RosterReader

_ROLLING = ("class", "people", "level", "method", "roster", "invent", "date", "seed", "rules")
_file = click.argument("file", type=click.Path(path_type=Path))
_name = click.argument("name")


class _Run(Generic[AnyOptions]):
    """One command on one party."""

    def __init__(self, file: Path, kind: type[AnyOptions], flags: dict[str, Any]) -> None:
        self.file, self.project = file, find_project()
        self.name = click.get_current_context().command.name or ""
        if "seed" in flags and flags["seed"] is None:
            flags["seed"] = fresh_seed()
        self.options = options_from_flags(kind, f"party {self.name}", flags, self.project)
        self.at = Location(f"plumton party {self.name}")
        self.game = load_game(self.project)
        self.money = self.project.settings.words.money
        self.day: date = getattr(self.options, "date", None) or date.today()

    def typed(self, text: str) -> str:
        try:
            return choices.clean_typed_text(text.encode(errors="replace").decode())
        except ValueError as error:
            raise refuse(self.at, str(error)) from None

    def line(self, text: str) -> str:
        return " ".join(self.typed(text).split())

    def member(self, party: Party, name: str) -> Profile:
        return Profile(self.game, party.find_member(name, self.at))

    def roster(self, file: Path) -> RosterReader:
        return RosterReader(self.game, default_party_options(file, self.project), self.project)

    def change(self, plan: Callable[[Party], PartyChange]) -> None:
        steps = []

        def apply(party: Party) -> Party:
            steps.append(plan(party))
            return party.apply(steps[0], self.name, self.day)

        before, after = change_party(self.file, apply, self.game, self.project)
        if after is before:
            click.echo("Nothing has changed.")
        else:
            self.tell(steps[0].story, before, after, steps[0].remarks)

    def tell(self, story: str, before: Party, after: Party, remarks: Iterable[str] = ()) -> None:
        changes = describe_differences(before, after, self.game, self.money)
        lines = [story, *(f"  {each}" for each in changes)] if story else list(changes)
        lines += remarks
        ready = [each for each in after.present if each not in before.characters]
        lines += [
            f"{each.name} can go up to level {each.level + 1}."
            for each in ready
            if levels.can_level_up(Profile(self.game, each)) and self.name in ("award", "level-up")
        ]
        click.echo("\n".join(lines))


class _InOrder(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(self.commands)


@click.group("party", cls=_InOrder)
def command() -> None:
    """Keep a party from game to game.

    Each command follows the rules, says what it changed, and can be undone. A first name will do
    for NAME. Print the party as it stands with: plumton pack --roster friday.json

    \b
    Examples:  plumton party new friday.json --roster table.csv
               plumton party award friday.json --xp 3 --for "the mill"
    """


@command.command()
@_file
@flags_of(choices.JoinOptions, "count", "title", *_ROLLING)
def new(file: Path, **flags: Any) -> None:
    """Start a party, from a roster or by rolling four.

    A row with a name gets no rolled trade or past, and one that also has its class and numbers
    gets nothing rolled at all. --invent says otherwise.
    """
    run = _Run(file, choices.JoinOptions, flags)
    party, step = members.create_party(run.game, run.options, run.project, run.day)
    start_party(file, party, run.game, run.project)
    lines = (*reports.format_party_table(party, run.game, run.money), *step.remarks, shown(file))
    click.echo("\n".join(lines))


@command.command()
@_file
@flags_of(choices.ShowOptions)
def show(file: Path, **flags: Any) -> None:
    """List the party, and who can go up a level."""
    run = _Run(file, choices.ShowOptions, flags)
    party = read_party(file, run.game, run.project)
    if run.options.format == "json":
        click.echo(reports.format_party_json(party, run.game))
        return
    click.echo("\n".join(reports.format_party_table(party, run.game, run.money)))
    if run.options.log:
        click.echo("\n".join(("", *reports.format_log(party, run.game, run.money))))


@command.command()
@_file
@flags_of(choices.AwardOptions)
def award(file: Path, **flags: Any) -> None:
    """Give XP and money to each of them."""
    run = _Run(file, choices.AwardOptions, flags)
    run.change(lambda party: trading.award(party, run.options, run.money))


@command.command("level-up")
@_file
@_name
@flags_of(choices.LevelOptions)
def level_up(file: Path, name: str, **flags: Any) -> None:
    """Pay XP for a level, with its hit die, talents and spells."""
    run = _Run(file, choices.LevelOptions, flags)
    run.change(lambda party: levels.level_up(run.member(party, name), run.options))


@command.command()
@_file
@_name
@click.argument("item")
@flags_of(choices.BuyOptions)
def buy(file: Path, name: str, item: str, **flags: Any) -> None:
    """Pay for gear, such as "Mail shirt" or "3 x Dagger"."""
    run = _Run(file, choices.BuyOptions, flags)
    line = run.line(item)
    run.change(
        lambda party: trading.buy_item(run.member(party, name), line, run.options, run.money)
    )


@command.command()
@_file
@_name
@click.argument("item")
@flags_of(choices.ItemOptions)
def give(file: Path, name: str, item: str, **flags: Any) -> None:
    """Add gear for nothing, listed or not."""
    run = _Run(file, choices.ItemOptions, flags)
    run.change(
        lambda party: trading.give_item(run.member(party, name), run.line(item), run.options)
    )


@command.command()
@_file
@_name
@click.argument("item")
@flags_of(choices.DropOptions)
def drop(file: Path, name: str, item: str, **flags: Any) -> None:
    """Take away gear that is lost, used up or sold."""
    run = _Run(file, choices.DropOptions, flags)
    line = run.line(item)
    run.change(
        lambda party: trading.drop_item(run.member(party, name), line, run.options, run.money)
    )


@command.command()
@_file
@_name
@click.argument("spell")
@flags_of(choices.LearnOptions)
def learn(file: Path, name: str, spell: str, **flags: Any) -> None:
    """Pay a spell’s level in XP, and know it."""
    run = _Run(file, choices.LearnOptions, flags)
    run.change(
        lambda party: levels.learn_spell(run.member(party, name), run.line(spell), run.options)
    )


@command.command("set")
@_file
@_name
@click.argument("facts", nargs=-1, required=True, metavar="KEY=VALUE...")
@flags_of(choices.Dated)
def set_facts(file: Path, name: str, facts: tuple[str, ...], **flags: Any) -> None:
    """Type over any fact, under its heading in a roster.

    \b
    Examples:  plumton party set friday.json Odo hp_now=7 player=Sam
               plumton party set friday.json Odo silver-=5 conditions+=poisoned
    """
    run = _Run(file, choices.Dated, flags)
    typed = list(map(run.typed, facts))

    def plan(party: Party) -> PartyChange:
        who = find_character(party.characters, name, run.at)
        return editing.set_fields(who, typed, run.game, run.roster(file), run.at)

    run.change(plan)


@command.command()
@_file
@_name
@flags_of(choices.RetireOptions)
def retire(file: Path, name: str, **flags: Any) -> None:
    """Mark a death or a parting. They stay in the file."""
    run = _Run(file, choices.RetireOptions, flags)
    run.change(lambda party: members.retire_member(party.find_member(name, run.at), run.options))


@command.command()
@_file
@flags_of(choices.JoinOptions, "player", "name", "code", *_ROLLING)
def add(file: Path, **flags: Any) -> None:
    """Bring in someone new, rolled or from a roster."""
    run = _Run(file, choices.JoinOptions, flags)
    run.change(lambda party: members.add_members(party, run.game, run.options, run.project))


@command.command()
@_file
@click.argument("filled", nargs=-1, required=True, type=click.Path(path_type=Path))
@flags_of(choices.ReadOptions)
def read(file: Path, filled: tuple[Path, ...], **flags: Any) -> None:
    """Take in what was typed on fillable sheets, or in a spreadsheet.

    Each change is applied once, to the party as it now stands. If a value has changed in both
    places, nothing is read until --keep says which to keep.
    """
    from generator.products.sheets.returned import copies_in_file  # Slow to import.

    run = _Run(file, choices.ReadOptions, flags)

    def choose(clash: Conflict) -> str:
        return run.options.choice_for(clash.subject)

    def plan(party: Party) -> PartyChange:
        copies = [
            copy
            for path in filled
            for copy in copies_in_file(party, run.game, run.roster(path), path)
        ]
        merger = Merger(party, run.game, run.roster(file), run.money, choose)
        return merger.merge(copies, overrule=run.options.overrule)

    run.change(plan)


@command.command()
@_file
@click.option("--out", type=click.Path(path_type=Path), metavar="FILE", help="A .csv or .xlsx.")
def export(file: Path, out: Path | None) -> None:
    """Write the party as a spreadsheet, which “read” takes back."""
    from generator.build.output import output_folder, write_all
    from generator.cli.writing import print_paths
    from generator.core.artifacts import Artifact
    from generator.game.party.spreadsheet import export_csv, export_xlsx

    project = find_project()
    game = load_game(project)
    party = read_party(file, game, project)
    target = out or output_folder(project)
    if not out or target.is_dir():
        target /= f"{file.stem}.csv"
    if (suffix := target.suffix.lower()) == ".xlsx":
        data = export_xlsx(party, game)
    elif suffix in (".csv", ".tsv"):
        data = export_csv(party, game, "," if suffix == ".csv" else "\t")
    else:
        raise refuse(Location("--out"), "this is no spreadsheet’s name", "end it in .csv or .xlsx")
    print_paths(write_all(target.parent, [Artifact(target.name, data)], project))


@command.command()
@_file
@flags_of(choices.UndoOptions)
def undo(file: Path, **flags: Any) -> None:
    """Take back the last change. Repeat it to go further."""
    run = _Run(file, choices.UndoOptions, flags)
    before, after = change_party(
        file,
        lambda party: party.undo(Location(shown(file)), overrule=run.options.overrule),
        run.game,
        run.project,
    )
    entry = before.log[-1]
    run.tell(f"Undid “{entry.command}” of {entry.date}. {entry.story}".strip(), before, after)
