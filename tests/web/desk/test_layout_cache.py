"""What is laid out in the background is what the first “What changed” wants."""

from generator.build.changes import set_mark
from generator.build.changes.tracking import TrackedJobs
from generator.game.changes.mark import Mark
from generator.web.desk.state import warm_layout_cache

BUILD = b"build:\n  - {make: pack, out: blank.pdf, blank: yes}\n"


def test_the_game_as_it_was_is_not_gone_through_twice(client, tmp_path, monkeypatch):
    desk, settings = client.desk, tmp_path / "content/settings.yaml"
    settings.write_bytes(settings.read_bytes().partition(b"build:")[0] + BUILD)
    desk.history.apply({"content/settings.yaml": settings.read_bytes() + b"# Later.\n"}, "Saved")
    warm_layout_cache(desk.root, desk.scratch / "ahead")
    assert not list(tmp_path.glob("*.mark"))

    monkeypatch.delattr(TrackedJobs, "printout")
    path = set_mark(desk.preview_copy.with_edits(desk.history.get_edits_to_start()))
    (piece,) = Mark.model_validate_json(path.read_bytes()).printed["blank.pdf"].pieces
    assert piece[0] == "blank"
