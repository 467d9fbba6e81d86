"""Each stated limit is refused with its number."""

import re
from fractions import Fraction
from math import comb

import pikepdf
import pytest

from generator.core.dice.expression import parse_dice
from generator.core.problems import ProblemError
from generator.game.rules.method_odds import method_odds

ALIASES = "a0: &a0 [x, x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(40))


@pytest.mark.parametrize(
    ("command", "limit"),
    [
        ("pack --count 5001", "5,000"),
        ("pack --blank --count 5001", "5,000"),
        ("roll --count 100001", "100,000"),
        ("table the-cat --count 100001", "100,000"),
    ],
)
def test_a_count(example, plumton, command, limit):
    assert limit in plumton(*command.split(), fails=True).stderr


@pytest.mark.parametrize(
    ("text", "limit"),
    [
        pytest.param("#" * 10_000_001, "10 MB", id="size"),
        pytest.param("[" * 31 + "]" * 31, "nested over 30 deep", id="nesting"),
        pytest.param(ALIASES, "aliases repeat over 50,000 values", id="aliases"),
        pytest.param(
            "gear: []\nweapons: [{name: A, damage: 101d6}]", "roll 100 at most", id="dice"
        ),
    ],
)
def test_a_content_file(example, plumton, text, limit):
    example.write("content/gear.yaml", text)
    said = plumton("roll", fails=True).stderr
    assert "content/gear.yaml:" in said
    assert limit in said


def test_an_export(example, plumton):
    with example.write("blog.xml", "<feed>").open("r+b") as file:
        file.truncate(200_000_001)
    assert "200 MB" in plumton("import-blogger", "blog.xml", fails=True).stderr


@pytest.mark.parametrize(
    ("command", "most"), [("pack", 5000), ("cards", 2000), ("game-night", 200), ("kit", 200)]
)
def test_a_long_roster_is_refused_before_it_is_read(example, plumton, monkeypatch, command, most):
    monkeypatch.delattr("generator.game.rosters.loading.RosterReader._read_cells")
    example.write("mice.csv", "name\n" + "Pip\n" * (most + 1))
    said = plumton(command, "--roster", "mice.csv", fails=True).stderr
    message = f"{most + 1:,} characters is over the limit; list {most:,} at most"
    assert said.endswith(f"mice.csv:{most + 2}: {message}\n")


@pytest.mark.parametrize(
    ("name", "text"),
    [("a.csv", "name,notes\nPip,LONG"), ("a.yaml", "name: Pip\nnotes: [HALF, HALF]")],
)
def test_a_long_cell_is_refused_before_it_is_laid_out(example, plumton, name, text):
    example.write(name, text.replace("LONG", "HALFHALF").replace("HALF", "squeaks " * 3200 + "!"))
    said = plumton("pack", "--roster", name, "--format", "markdown", fails=True).stderr
    assert f"{name}:2: “notes” has 51,202 letters here, which is over the limit" in said
    assert "50,000 at most" in said


@pytest.mark.parametrize("heading", ["roll", "d1500"])
def test_a_numbered_table_may_be_longer_than_any_die(example, plumton, heading):
    rows = "".join(f"{roll},Crumb {roll}\n" for roll in range(1, 1501))
    example.write("content/tables/crumbs.csv", f"{heading},result\n{rows}")
    said = plumton("table", "crumbs", "--count", 99, "--seed", 1).stdout
    assert 1000 < max(map(int, re.findall(r"Crumb (\d+)", said))) <= 1500


def test_a_table_is_not_told_to_use_a_die_that_is_refused(example, plumton):
    example.write("content/tables/crumbs.csv", "roll,result\n1-9,Rye\n10-10001,Oat")
    assert "over the limit of 10,000" in plumton("table", "crumbs", fails=True).stderr


def test_miniatures_go_beyond_the_foes_of_one_fight(small, plumton):
    assert "use 500 at most" in plumton("miniatures", "501 bog hounds", fails=True).stderr
    plumton("miniatures", "101 bog hounds", "--out", "hounds.pdf")
    with pikepdf.open("hounds.pdf") as pdf:
        assert len(pdf.pages) == 5  # Of three rows of seven.


def test_a_kit_in_the_settings_has_the_limit_of_the_command(example, plumton):
    example.write("content/mice.csv", "name\n" + "Pip\n" * 201)
    example.build_only("{make: kit, roster: mice.csv, without: game-night}")
    assert "list 200 at most" in plumton("build", fails=True).stderr


def test_calls_that_would_give_a_vast_result(example, plumton):
    example.write("content/tables/page.txt", "a" * 19_000)
    example.write("content/tables/tome.txt", "Nothing\n" + "{page}" * 999)
    said = plumton("table", "tome", fails=True).stderr
    assert said.startswith("content/tables/tome.txt:2: one roll could give over the limit of 20,")


def test_the_odds_of_ten_scores_from_many_dice(game):
    lucky7 = game.rulesets["lucky7"]
    scores = lucky7.scores.model_copy(update={"lowest": -20, "highest": 20})
    ten = lucky7.model_copy(update={"attributes": (lucky7.attributes * 2)[:10], "scores": scores})

    def balanced(dice):
        return lucky7.methods["balanced"].model_copy(update={"dice": parse_dice(dice), "bonus": 0})

    odds = method_odds(balanced("10d6"), ten)
    assert (len(odds.sets), sum(odds.sets.values())) == (comb(11 + 4, 5), 1)
    assert odds.sets[(-10,) * 5 + (10,) * 5] == Fraction(2, 6**10) ** 5
    with pytest.raises(ProblemError, match="20,000 sets"):
        method_odds(balanced("20d6"), ten)
