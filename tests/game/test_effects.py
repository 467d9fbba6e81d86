"""No effect is dropped: a fight plays it, or says beside its figures that it does not."""

import json
from pathlib import Path

import pytest

# Every check passes, so heroes go first and hit, and foes miss; or else every check fails.
ALL_PASS = ("--set", "check.success=-20", "--set", "check.consequence=-21")
ALL_FAIL = ("--set", "check.success=99", "--set", "check.consequence=98")
LEFT_OUT = "not counting the power of the bog hound"


@pytest.fixture
def first_round(small, plumton, write):
    def tell(hero="[]", foe="[]", foes="bog hound", checks=ALL_PASS, rounds=1, gear="Pike"):
        small("classes.yaml", "damage: 1}", f"damage: 1, effects: {hero}}}")
        small("monsters.yaml", "hp: 4", f"hp: 200\n  effects: {foe}")
        write("ada.yaml", f"{{name: Ada, class: warden, hp: 90, hp_now: 50, gear: [{gear}]}}")
        words = ("fight", foes, "--roster", "ada.yaml", "--seed", 1, "--show", *checks)
        told = plumton(*words, warns=None).stdout
        return told.partition(f"Round {rounds + 1}\n")[0]

    return tell


def test_each_extra_attack_is_made(first_round):
    two = "[{does: extra-attack}, {does: extra-attack}]"
    told = first_round(hero=two, foe=two)
    assert (told.count("Ada attacks Bog hound"), told.count("Ada is attacked by")) == (3, 3)


def test_each_keeps_its_own_uses_and_rounds(first_round):
    hero = "[{does: extra-attack}, {does: extra-attack, uses: 1}, {does: extra-attack, every: 3}]"
    assert first_round(hero=hero, rounds=4).count("attacks again") == 4 + 1 + 1


def test_each_urge_is_obeyed(first_round):
    told = first_round(foe="[{does: urge}, {does: urge}]", foes="2 bog hounds")
    assert told.count("Ada is attacked by") == 2 * 3


def test_a_power_with_its_own_uses_has_its_own_turn(first_round):
    foe = "[{does: harm, amount: 3, every: 2}, {does: harm, amount: 7, uses: 1}]"
    told = first_round(foe=foe, rounds=4)
    assert (told.count("Ada loses 7 hp"), told.count("Ada loses 3 hp")) == (1, 2)


def test_healing_that_comes_with_harm_goes_to_a_friend(first_round):
    told = first_round(hero="[{does: harm, amount: 30}, {does: heal, amount: 4}]")
    assert "Bog hound loses 30 hp" in told and "Ada is healed to 54 hp" in told


def test_each_copy_of_an_item_can_be_used(small, first_round):
    small("gear.yaml", "price: 2,", "price: 2, effects: {does: slip, uses: 1},")
    told = first_round(checks=ALL_FAIL, rounds=4, gear="Pike, 2 x Lamp")
    assert told.count("without rolling") == 2


def test_what_cannot_be_played_is_named(small, plumton):
    small("monsters.yaml", "hp: 4", "hp: 4\n  effects: [{does: heal}, {does: extra-attack}]")
    small("spells.yaml", "text:", "effects: {does: extra-attack}, text:")
    said = plumton("fight", "bog hound", "--runs", 9, "--seed", 1, "--format", "json").stdout
    left_out = json.loads(said)["not_counted"]
    assert (left_out["powers"], left_out["spells"]) == (["Bog hound (heal)"], ["Marsh Light"])


def test_no_chance_to_win_is_given_without_the_power_that_it_leaves_out(small, plumton, write):
    def said(*words):
        plumton(*words, "--out", "made.md")
        return Path("made.md").read_text("utf-8")

    write("fen.md", "---\ntitle: Fen\n---\n\n:: foes 1 bog hound\n")
    assert f"fresh, and {LEFT_OUT}: over 95% to win" in said("adventure", "fen.md")
    assert f"fresh, and {LEFT_OUT}." in said("storm", "--seed", 1)
    for part in ("summary", "fights"):
        assert LEFT_OUT in said("compare", "--set", "check.success=7", "--runs", 9, "--only", part)
    fight = plumton("fight", "bog hound", "--runs", 9, "--seed", 1, "--format", "markdown")
    assert LEFT_OUT in fight.stdout
    small("monsters.yaml", "hp: 4", "hp: 4\n  effects: {does: stun, uses: 1}")
    assert "counting" not in said("adventure", "fen.md")


def test_a_party_that_an_adventure_calls_fresh_is_so(small, plumton, write):
    write("fen.md", "---\ntitle: Fen\n---\n\n:: foes 3 bog hounds\n")
    write("ada.yaml", "{name: Ada, class: warden, hp: 900, hp_now: 1}")
    plumton("adventure", "fen.md", "--roster", "ada.yaml", "--out", "made.md")
    assert "over 95% to win" in Path("made.md").read_text("utf-8")
