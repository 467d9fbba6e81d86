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
      - {block: "rulings easy-and-hard, saves, helping", title: Making a check}
      - attributes
      - odds checks
      - difficulty
      - table bad-things
      - table talk-bad-things
      - table road-bad-things
      - {block: "rulings xp, levels, two-gods", title: After the game}

  - title: Fighting and monsters
    emblem: fighter
    blocks:
      - rules fighting
      - {block: "rulings dying, healing", title: Down and out}
      - table fight-bad-things
      - prices weapons
      - prices armour
      - {block: monster-list people, title: Peoples in arms}
      - {block: monster-list beast, title: Beasts}
      - {block: monster-list chaos, title: Born of red lightning, chaos: yes}

  - title: Magic
    emblem: magic-user
    only: magic
    blocks:
      - rules magic
      - odds casting
      - casting-grid
      - odds unconscious
      - spell-list magic-user
      - table spell-bad-things
      - spell-list cleric

  - title: The world
    emblem: deck-setting
    blocks:
      - {block: lore chaos-storms, emblem: storm, chaos: yes}
      - title: Where the peoples stand
        source: blog
        text: |
          **Elves** are at war with the goblins, and hostile to the humans, who will use up what they need.
          **Goblins** press in from the west.
          **Humans** fight to survive. Any alliance can turn in a month.
      - {block: "rulings reaction, travel", title: Meeting and travel}
      - table coast-encounters
      - table forest-encounters
      - table fringe-encounters
      - names human-names, human-bynames, elf-names, dwarf-names, goblin-names, orc-names
      - goods 10
      - replacement quick

# Panels that name the same picture share it out between them, from left to right.
players:
  - title: Trying your luck
    picture: coast
    blocks:
      - outcomes
      - {block: "rulings easy-and-hard, helping, xp", title: Luck and reward}

  - title: Standing your ground
    picture: coast
    blocks:
      - rulings turns, attack, defence, wounds
      - {block: "rulings dying, healing", title: Down and out}

  - title: Calling on magic
    picture: coast
    only: magic
    blocks:
      - {block: "rulings casting, casting-score", title: Casting}
      - {block: "rulings casting-consequence, spell-failure, waking", title: When it goes wrong}

  - title: Fitting out
    emblem: deck-gear
    blocks:
      - {block: lore plumton, emblem: plum-sprig}
      - prices weapons
      - prices armour
      - goods 20
      - {block: "rulings prices, carrying, levels", title: Between journeys}
