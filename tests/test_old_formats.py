"""What was written for an earlier release still opens."""

import json
from pathlib import Path

from generator.build.content_kinds import YAML_MODELS, find_yaml_kind


def test_the_fixture_has_every_kind_of_file(small):
    paths = (path.relative_to("content").as_posix() for path in Path("content").rglob("*.yaml"))
    assert set(map(find_yaml_kind, paths)) >= set(YAML_MODELS)


def test_content_in_format_1_builds(small, plumton):
    plumton("build")
    for name, words in {
        "party.md": "Ada Reed",
        "cards.md": "Roll 1d8 for 6 or more.",
        "screen.md": "The dyke leaks.",
        "book.md": "Bring two pairs.",
        "storm.md": "Old Grey",
        "alliances.md": "Drainers",
        "cipher.md": "Found in a Bottle",
        "site/2024/03/fog.html": "More hail.",
    }.items():
        assert words in Path("output", name).read_text("utf-8"), name


def test_characters_in_format_1_come_back_as_they_were(small, plumton):
    result = plumton("roll", "--roster", "saved.json", "--format", "json")
    saved = json.loads(Path("saved.json").read_text("utf-8"))["characters"]
    assert saved[0]["portrait_copy"] and saved[1]["code"]
    for old, new in zip(saved, json.loads(result.stdout)["characters"], strict=True):
        assert {key: new[key] for key in old} == old
    assert not result.stderr
