name: Pantry Raid
about: Two dice, four scores and one cat.

attributes:
  - {name: Paw, short: PAW, use: "Climb, haul, poke"}
  - {name: Tail, short: TAIL, use: "Balance, bolt, dodge"}
  - {name: Nose, short: NOSE, use: "Find food, smell traps"}
  - {name: Nerve, short: NRV, use: "Keep still, keep going"}

scores: {lowest: -1, highest: +3}
check: {dice: 2d6, success: 9, consequence: 7}
health: {kind: hit-points, attribute: nerve}
fighting:
  dodge_with: tail
  unarmed: {name: Teeth, damage: 1d2, attack_with: [nerve]}
level_costs: [5]

default_method: litter
methods:
  litter:
    title: Pick of the litter
    kind: chart
    total: +4
    text: Take any four scores from {lowest} to {highest} that add up to {total}.

sheet_rules: [check, squeak, cat, scrap, caught, xp]
rules:
  check:
    title: Daring
    topic: raiding
    text: Roll {dice} and add the score. On {success} or more you do it, and nobody hears.
  squeak:
    title: Squeaks
    topic: raiding
    text: On {consequence} you may still do it, but you let out a Squeak.
  cat:
    title: The cat
    topic: raiding
    text: At every third Squeak, Admiral Biscuit opens one eye. Roll to see what he does.
  scrap:
    title: Scraps
    topic: trouble
    text: Check your weapon’s score to hit, and {tail} to dodge. Armour comes off the damage.
  caught:
    title: Caught
    topic: trouble
    text: At 0 hit points you are under a teacup, and the others must come back for you.
  xp:
    title: Supper
    topic: trouble
    text: Each piece of loot brought home is 1 XP for everyone. Pay {level_costs}.
