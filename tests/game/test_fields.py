"""The table of a character's fields, and what is drawn from it."""

import json

from generator.game.characters.character import Character
from generator.game.characters.fields import FIELDS
from generator.game.rosters.entry import RosterEntry


def test_the_table_and_the_models_have_the_same_fields():
    names = {field.name for field in FIELDS}
    assert names == set(RosterEntry.model_fields) == {*Character.model_fields, "invent"}


def test_no_heading_stands_for_two_fields():
    headings = [heading for field in FIELDS for heading in (field.key, *field.aliases)]
    assert len(headings) == len(set(headings))


def test_the_effects_of_a_characters_own_spell_are_saved(plumton, write):
    spell = "{name: Eel Call, level: 1, effects: {does: harm, amount: 1d6}}"
    roster = write("party.yaml", f"- {{name: Ada, class: magic-user, spells: [{spell}]}}\n")
    saved = plumton("roll", "--roster", roster, "--seed", 1, "--format", "json").stdout
    (own,) = json.loads(saved)["characters"][0]["own_spells"]
    assert own["effects"] == [{"does": "harm", "amount": "1d6"}]
    again = plumton("roll", "--roster", write("party.json", saved), "--format", "json").stdout
    assert again == saved
