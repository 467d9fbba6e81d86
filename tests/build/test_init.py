"""`plumton init`, and the schemas that it writes."""

import json
import re

import pytest
import yaml
from jsonschema import Draft7Validator

from generator.build.new_project import start_project
from generator.core.project import BUNDLED, Project, list_files_below
from generator.game.loading import load_game


class EditorLoader(yaml.CSafeLoader):
    """As editors read YAML, “yes” is text and a key always is."""

    def construct_mapping(self, node, deep=False):
        return {key.value: self.construct_object(value, deep) for key, value in node.value}


EditorLoader.add_constructor(
    "tag:yaml.org,2002:bool", lambda _, n: {"true": True, "false": False}.get(n.value, n.value)
)


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    folder = tmp_path_factory.mktemp("init") / "Zoë’s game"
    start_project(folder)
    return folder


def complaints(path, text=None):
    """What an editor would mark, by the schema that the file's first line names."""
    named = re.match(r"# yaml-language-server: \$schema=(.+)", path.read_text("utf-8"))
    schema = json.loads((path.parent / named[1]).read_text("utf-8"))
    tree = yaml.load(text or path.read_text("utf-8"), EditorLoader)
    return [error.message[:200] for error in Draft7Validator(schema).iter_errors(tree)]


def test_the_copy_is_the_same_game(project, game):
    def names(root):
        return [path.relative_to(root) for path in list_files_below(root / "content")]

    assert names(project) == names(BUNDLED)
    assert vars(load_game(Project(project))) == vars(game)


def test_every_yaml_file_has_a_schema_and_meets_it(project):
    found = {path.name: complaints(path) for path in list_files_below(project / "content", ".yaml")}
    assert len(found) > 40
    assert {name: errors for name, errors in found.items() if errors} == {}


def test_the_editor_settings_name_sound_schemas_and_real_files(project):
    patterns = json.loads((project / ".vscode/settings.json").read_text())["yaml.schemas"]
    assert len(patterns) == len(list((project / "schemas").iterdir()))
    for schema, pattern in patterns.items():
        Draft7Validator.check_schema(json.loads((project / schema).read_text("utf-8")))
        assert list(project.glob(pattern)), pattern


@pytest.mark.parametrize(
    ("name", "text", "is_sound"),
    [
        ("rulesets/crowfield.yaml", "extends: lucky7\ncheck: {success: 8}", True),
        ("rulesets/crowfield.yaml", "extends: lucky7\ncheck: {sucess: 8}", False),
        ("settings.yaml", "seed: 7\nbuild: [{make: pack, summary: yes}]", True),
        ("settings.yaml", "build: [{make: pack, layout: tiny}]", False),
        ("settings.yaml", "defaults: {roll: {papr: a4}}", False),
        ("settings.yaml", "paper: a3", False),
        ("spells.yaml", "- {name: Light, level: 1, classes: []}", False),
    ],
)
def test_a_schema_tells_right_from_wrong(project, name, text, is_sound):
    assert (not complaints(project / "content" / name, text)) == is_sound


def test_nothing_is_overwritten(plumton, write, tmp_path):
    write("game/content/spells.yaml", "mine")
    write("game/.vscode/settings.json", "{}")
    assert "Left 2 files already there unchanged." in plumton("init", "game").stdout
    assert (tmp_path / "game/content/spells.yaml").read_text() == "mine"
    assert (tmp_path / "game/.vscode/settings.json").read_text() == "{}"
    assert (tmp_path / "game/content/classes.yaml").is_file()


def test_a_file_in_the_way_is_named(plumton, write):
    assert "game: this is a file" in plumton("init", write("game", ""), fails=True).stderr


def test_commands_use_the_project_above_them(plumton, write, tmp_path, monkeypatch):
    plumton("init", ".")
    write("content/tables/tide.txt", "High")
    monkeypatch.chdir(tmp_path / "content" / "tables")
    assert plumton("table", "tide").stdout == "High\n"


def test_it_adds_nothing_that_would_break_a_project(content, plumton):
    content.replace("monsters.yaml", "name: Famine ghoul", "name: Thin man")
    broods = (content.folder / "storms/broods").iterdir()
    needy = [path for path in broods if "Famine ghoul" in path.read_text("utf-8")]
    harmless = content.folder / "storms/written/muddy-falls.yaml"
    for path in (*needy, harmless):
        path.unlink()
    assert "in this folder." in plumton("init", ".").stdout
    assert [path.exists() for path in (*needy, harmless)] == [False, False, True]
