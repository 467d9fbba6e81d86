# What "plumton screen" prints. Each panel's blocks fill its columns in the order written.
# Move, delete or add lines freely: a panel that holds too much runs on to another page.
#
#   - table bad-things                          any block; this one shows a file in tables/
#   - {block: lore gob, title: Him, emblem: gob}  with another title, or a drawing
#   - {title: My ruling, text: "Any **Markdown**. Words like {success} are filled in."}
#
# "only" keeps a block or a panel for some games: a ruleset's name, magic, lives or hit-points.
gm:
  - title: Checks
    emblem: d12
    blocks:
      - outcomes
      - title: When to roll
        text: |
          Roll only when failing would hurt. Say first what is at stake.

          On {consequence}, name the Bad Thing before the player chooses. It should change the scene, and never undo the success.
      - {block: "rulings easy-and-hard, saves, helping", title: Making a check}
      - attributes
      - {block: "rulings wounds, weapons", title: Saving a life, only: lives}
      - odds checks
      - difficulty
      - table bad-things
      - table talk-bad-things
      - table sneaking-bad-things
      - table road-bad-things
      - {block: rules advancement, title: After the game}

  - title: Fighting and monsters
    emblem: fighter
    blocks:
      - {block: rules fighting, title: Round by round}
      - {block: "rulings health, dying, healing", title: Life and death}
      - table fight-bad-things
      - prices weapons
      - prices armour
      - table broken-foes
      - {block: monster-list people, title: Peoples in arms}
      - {block: monster-list beast, title: Beasts}
      - {block: monster-list chaos, title: Born of red lightning, chaos: yes}

  - title: Magic
    emblem: magic-user
    only: magic
    blocks:
      - {block: rules magic, title: Casting a spell}
      - odds casting
      - casting-grid
      - knockout
      - table spell-bad-things
      - spell-list magic-user
      - spell-list cleric
      - table teachers-price

  - title: The world
    emblem: deck-setting
    blocks:
      - {block: lore chaos-storms, emblem: storm, chaos: yes}
      - title: Red lightning
        source: blog
        chaos: yes
        text: Monsters need no other origin. Two strikes are about enough for a whole campaign.
      - table fringe-encounters
      - standing elves, goblins, humans
      - {block: "rulings reaction, travel", title: Meeting and travel}
      - table stranger-mood
      - table coast-encounters
      - table forest-encounters
      - names human-names, human-bynames, elf-names, dwarf-names, halfling-names, goblin-names, orc-names
      - goods 16
      - replacement quick

# Panels that name the same picture share it out between them, from left to right.
players:
  - title: Luck
    emblem: d12
    picture: coast
    blocks:
      - outcomes
      - {block: "rulings easy-and-hard, helping, saves", title: Making a check}

  - title: Steel
    emblem: fighter
    picture: coast
    blocks:
      - rulings turns, attack, defence
      - {block: "rulings wounds, weapons", title: Taking a hit, only: lives}
      - {block: "rulings dying, healing", title: Down and out}

  - title: Sorcery
    emblem: magic-user
    picture: coast
    only: magic
    blocks:
      - {block: "rulings casting, casting-score, learning-spells", title: Spells}
      - {block: "rulings casting-consequence, spell-failure, waking", title: When it goes wrong}

  - title: Life ashore
    emblem: deck-gear
    blocks:
      - {block: lore lost-continent, emblem: human}
      - {block: lore plumton, emblem: plum-sprig}
      - {block: lore elves, emblem: elf}
      - {block: lore goblins, emblem: goblin}
      - {block: lore hume, emblem: hume}
      - {block: lore gob, emblem: gob}
      - prices armour
      - prices weapons
      - goods 26
      - {block: "rulings prices, carrying, xp, levels", title: Between journeys}
