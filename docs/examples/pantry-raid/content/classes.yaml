- name: Climber
  about: There is always a top shelf.
  hit_die: 1d6
  priorities: [paw, tail]
  levels:
    - talents: [{name: Up the Apron, text: "You climb cloth and string without a roll."}]
    - talents: [{name: Soft Landing, text: "No fall can hurt you, if there is a cake below."}]
  kits: [[Hatpin, Thimble], [Cocktail stick, Walnut shell]]
  gear: [Dental floss, Bent staple]
  silver: 1d4

- name: Sniffer
  about: You can tell Cheddar from Cheshire through an oak door.
  emblem: cheese
  hit_die: 1d4
  priorities: [nose, nerve]
  levels:
    - talents: [{name: Too Good to Be True, text: "You always know which cheese is on a trap."}]
    - talents: [{name: Whiff of Whiskers, text: "You always know where the cat is."}]
  kits: [[Rubber band, Walnut shell], [Cocktail stick, Thimble]]
  gear: [Birthday candle, Tea bag]
  silver: 2d4

- name: Decoy
  about: Somebody has to run across the middle of the floor.
  hit_die: 1d8
  priorities: [tail, nerve]
  levels:
    - talents: [{name: Over Here, text: "Once a night, make the cat chase you instead of a friend."}]
    - talents: [{name: Play Dead, text: "The first time you are caught, he loses interest."}]
  kits: [[Hatpin, Walnut shell], [Rubber band, Thimble]]
  gear: [Peppercorn, Dental floss]
  silver: 1d6
