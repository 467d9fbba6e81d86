"""A party at a glance, for the terminal and for programs."""

import json
from collections.abc import Iterator

from generator.game.campaign.advancing import can_rise
from generator.game.campaign.party import Party
from generator.game.campaign.telling import differences, fact_label
from generator.game.characters.character import SAVED_FORMAT
from generator.game.characters.profile import Profile
from generator.game.characters.saving import facts_of
from generator.game.game import Game


def party_lines(party: Party, game: Game, money: str) -> list[str]:
    rows = [_cells(Profile(game, each), money) for each in party.present]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    lines = ["  ".join(map(str.ljust, row, widths)).rstrip() for row in rows]
    return lines + [f"{each.name} has left: {each.left}" for each in party.characters if each.left]


def _cells(profile: Profile, money: str) -> list[str]:
    who = profile.character
    news = [f"can go up to level {who.level + 1}"] * can_rise(profile)
    return [
        f"{who.name} ({who.player})" if who.player else who.name,
        f"{profile.calling.name.lower()} {who.level}",
        f"{who.health}/{who.hp} {fact_label('hp_now', profile.ruleset)}",
        f"armour {profile.armour}",
        f"{who.xp:,} XP",
        f"{who.silver:,} {money}",
        ", ".join((*who.conditions, *news)),
    ]


def log_lines(party: Party, game: Game, money: str) -> Iterator[str]:
    """Oldest first. An entry with no story is told by what it changed."""
    lines: list[str] = []
    while party.log:
        entry, earlier = party.log[-1], party.rewound()
        told = entry.story or " ".join(differences(earlier, party, game, money))
        if entry.readings and not told:
            told = "Sheets were read, and the party stayed as it was."
        if entry.chronicle:
            told += f" The chronicle adds: {entry.chronicle}"
        lines.append(f"{entry.date}  {told}")
        party = earlier
    return reversed(lines)


def party_facts(party: Party, game: Game) -> str:
    """The saved facts, less dice and pictures, with what the rules make of them."""
    empty: dict[str, object] = {"conditions": [], "xp_spent": [], "left": ""}
    characters = [
        {k: v for k, v in facts_of(p.character).items() if k not in ("dice", "portrait_copy")}
        | {key: value for key, value in empty.items() if not getattr(p.character, key)}
        | {
            "armour": p.armour,
            "next_level_cost": p.next_level_cost,
            "can_level_up": can_rise(p) and not p.character.left,
        }
        for p in (Profile(game, each) for each in party.characters)
    ]
    log = [each.model_dump(mode="json", include={"date", "command", "story"}) for each in party.log]
    facts = {"format": SAVED_FORMAT, "title": party.title, "characters": characters, "log": log}
    return json.dumps(facts, ensure_ascii=False, indent=2)
