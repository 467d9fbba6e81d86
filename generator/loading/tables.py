"""content/tables/: each file is a table, named after it."""

from pathlib import Path
from typing import Any

from generator.dice.table_die import TableDie, die_for, parse_table_die
from generator.loading.project import Project
from generator.loading.text import read_text, shown
from generator.loading.validation import validate
from generator.loading.yaml_tree import read_yaml
from generator.model.notation import parse_range, slug
from generator.model.source import Fields, Items, Scalar, locate
from generator.model.tables import Table
from generator.problems import Location, Problems, refuse


def load_tables(project: Project) -> dict[str, Table]:
    problems = Problems()
    tables: dict[str, Table] = {}
    for path in project.files("tables", ".yaml", ".yml", ".txt"):
        with problems.gathering():
            table = _load(path)
            if earlier := tables.get(table.id):
                raise refuse(table.at(), f"{earlier.at().file} has the same name", "rename one")
            tables[table.id] = table
    problems.raise_if_any()
    return tables


def _load(path: Path) -> Table:
    top = Location(shown(path), 1, 1)
    tree = _lines(path) if path.suffix.lower() == ".txt" else read_yaml(path)
    fields = Fields(tree if isinstance(tree, Fields) else {"entries": tree}, top)
    entries = fields.pop("entries", None)
    if not entries or not isinstance(entries, Items | Fields):
        raise refuse(top, "this table has no entries", "list them under “entries:”")
    try:
        die = parse_table_die(str(fields["die"])) if "die" in fields else None
    except ValueError as error:
        raise refuse(locate(fields, ["die"]), str(error)) from None
    die, rows = _listed(entries, die) if isinstance(entries, Items) else _numbered(entries, die)
    title = slug(path.stem).replace("-", " ").capitalize()
    return validate(
        Table,
        Fields({"title": title, **fields, "id": slug(path.stem), "die": die, "rows": rows}, top),
    )


def _lines(path: Path) -> Items:
    file = shown(path)
    lines = enumerate(read_text(path).split("\n"), 1)
    return Items(Scalar.at(line.strip(), Location(file, n, 1)) for n, line in lines if line.strip())


def _row(lowest: int, highest: int, text: Any) -> Fields:
    return Fields({"lowest": lowest, "highest": highest, "text": text}, locate(text))


def _listed(entries: Items, die: TableDie | None) -> tuple[TableDie, Items]:
    if die and len(die.outcomes) != len(entries):
        message = f"{die} needs {len(die.outcomes)} entries, and there are {len(entries)}"
        raise refuse(locate(entries), message, "add or remove some, or leave the die out")
    die = die or die_for(len(entries))
    return die, Items(
        _row(roll, roll, text) for roll, text in zip(die.outcomes, entries, strict=False)
    )


def _numbered(entries: Fields, die: TableDie | None) -> tuple[TableDie, Items]:
    problems = Problems()
    rows = []
    for rolls, text in entries.items():
        try:
            rows.append(_row(*parse_range(rolls), text))
        except ValueError as error:
            problems.add(locate(rolls), str(error))
    problems.raise_if_any()
    rows.sort(key=lambda row: row["lowest"])
    if die is None:
        raise refuse(locate(entries), "these rolls have no die", "add a line such as “die: 2d6”")
    _check_rolls(rows, die)
    return die, Items(rows)


def _check_rolls(rows: list[Fields], die: TableDie) -> None:
    problems = Problems()
    outcomes = die.outcomes
    taken: dict[int, Location] = {}
    for row in rows:
        if impossible := [row[end] for end in ("lowest", "highest") if row[end] not in outcomes]:
            problems.add(
                row.location, f"{die} cannot roll {impossible[0]}", "change the roll or the die"
            )
        rolls = [roll for roll in outcomes if row["lowest"] <= roll <= row["highest"]]
        if twice := [roll for roll in rolls if roll in taken]:
            message = f"a roll of {twice[0]} is also on line {taken[twice[0]].line}"
            problems.add(row.location, message, "give each roll one result")
        taken |= dict.fromkeys(rolls, row.location)
    if gaps := [roll for roll in outcomes if roll not in taken]:
        after = next((row for row in rows if row["lowest"] > gaps[0]), rows[-1])
        problems.add(
            after.location, f"a roll of {gaps[0]} has no result", "add one, or widen a range"
        )
    problems.raise_if_any()
