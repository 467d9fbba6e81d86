"""What refers to what in the content."""

from pathlib import Path

from generator.game.loading import load_atlas, load_monsters
from generator.game.references import find_references


def test_every_reference_is_found_on_the_line_that_has_it(bundled, game):
    monsters = load_monsters(bundled, game).values()
    references = list(find_references(game, monsters, load_atlas(bundled)))
    assert not any(each.is_dangling for each in references)

    users = {(type(each.source).__name__, each.kind) for each in references}
    assert users >= {
        ("Ruleset", "method"),
        ("Ruleset", "rule"),
        ("Weapon", "attribute"),
        ("CharacterClass", "item in gear.yaml"),
        ("People", "table"),
        ("Table", "table"),
        ("Spell", "class"),
        ("Monster", "term"),
        ("Atlas", "place"),
    }
    for each in references:
        if each.kind in ("class", "place", "item in gear.yaml"):
            lines = Path(each.location.file).read_text("utf-8").splitlines()
            assert each.name in lines[each.location.line - 1]
