title: A dwarf has kept
entries:
  - a stoppered jar of the dark from home
  - the brass token for a shift you never signed out of
  - a stuffed canary to which you owe your life
  - a pebble from the lowest level, still slightly warm
  - a slate of grudges, with room left at the bottom
  - the first thing you ever made, which is either a cup or a hinge
  - a stone seashell, dug from a mile under the mountain
  - your own gravestone in miniature, approved and paid for
  - a lump of fool’s gold, as a reminder
  - a coin of the old land, the worst minting you ever saw
  - an iron box with no lid, which ticks in thundery weather
  - a cave cricket in a tin, for the sound of home
