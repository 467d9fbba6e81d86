gm:
  - title: The raid
    emblem: mouse
    blocks:
      - outcomes
      - attributes
      - single-file 4
  - title: The kitchen
    emblem: cheese
    blocks:
      - {block: table the-cat, title: Admiral Biscuit, chaos: yes}
      - rules trouble
      - prices weapons
players:
  - title: Sneaking
    emblem: mouse
    blocks:
      - outcomes
      - rules raiding
      - prices armour
