"""What is made for saved characters is made under their ruleset, and another is refused."""

import json
from pathlib import Path

import pytest

import generator

CLASH = "this asks for Unlucky 13, and these characters play Lucky 7"


@pytest.fixture
def saved(plumton):
    def save(name, rules):
        text = plumton("roll", "--rules", rules, "--seed", 1, "--format", "json").stdout
        Path(name).write_text(text, "utf-8")
        return json.loads(text)["characters"][0]

    return save


def test_every_command_refuses_a_clash(plumton, saved):
    code = saved("friday.json", "lucky7")["code"]
    commands = ["kit", "pack", "fight wrecker", "roll", "cards", "screen", "storm", "game-night"]
    commands += ["miniatures", "battle-map", "tabletop", "adventure dark-of-the-moon"]
    asked = [f"{command} --roster friday.json" for command in (*commands, "party new b.json")]
    for command in (*asked, f"roll --code {code}", f"pack --code {code}"):
        said = plumton(*command.split(), "--rules", "unlucky13", fails=True).stderr
        assert f"--rules: {CLASH}" in said, command
    assert [path.name for path in Path().iterdir()] == ["friday.json"]


def test_a_build_entry_a_block_and_python_refuse_it(plumton, content, saved):
    saved("content/friday.json", "lucky7")
    content.write(
        "settings.yaml", "build:\n- {make: screen, roster: friday.json, rules: unlucky13}"
    )
    assert f"content/settings.yaml:2: {CLASH}" in plumton("build", fails=True).stderr
    assert CLASH in plumton("snippet", "party friday rules=unlucky13", fails=True).stderr
    with pytest.raises(generator.ProblemError, match=CLASH):
        generator.make(content.project, "kit", roster="content/friday.json", rules="unlucky13")


def test_a_default_gives_way_to_the_party(plumton, content, saved):
    saved("content/friday.json", "unlucky13")
    entry = "{make: screen, roster: friday.json, out: screen.md}"
    content.write("settings.yaml", f"defaults: {{screen: {{rules: crowfield}}}}\nbuild: [{entry}]")
    plumton("build")
    assert "Unlucky 13" in Path("output/screen.md").read_text("utf-8").splitlines()[0]


def test_a_spreadsheet_says_its_rules_or_leaves_them_to_the_flag(plumton, write):
    write("a.csv", "name,rules,left\nOdo,lucky7,Drowned\nAda,Unlucky 13,no\n")
    flags = ("--roster", "a.csv", "--seed", 1, "--format", "markdown")
    plumton("adventure", "dark-of-the-moon", *flags[:2], "--out", "a.md")
    assert "Unlucky 13 · For" in Path("a.md").read_text("utf-8")
    assert "play Unlucky 13" in plumton("roll", *flags, "--rules", "lucky7", fails=True).stderr
    write("a.csv", "name,rules\nOdo,lucky7\nAda,\n")
    rolled = json.loads(plumton("roll", *flags[:4], "--rules=crowfield", "--format=json").stdout)
    assert [each["rules"] for each in rolled["characters"]] == ["lucky7", "crowfield"]


@pytest.mark.parametrize("flag", ["--class=thief", "--count=2"])
def test_a_code_settles_the_rest_too(plumton, saved, flag):
    code = saved("a.json", "lucky7")["code"]
    assert "the code already settles" in plumton("roll", "--code", code, flag, fails=True).stderr
