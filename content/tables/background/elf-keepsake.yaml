title: An elf has kept
entries:
  - an acorn from an oak that is now Plumton’s gate
  - a leaf that has been turning yellow since the boats came
  - a cord with a knot for each tree felled, now {3d6} yards long
  - a goblin child’s rattle, which you do not discuss
  - a flask of rain from the last quiet spring
  - the first iron nail you ever found in a living tree
  - a strip of birch bark bearing the first line of an apology
  - a moth cocoon that is due to open in {2d6} years
  - a reed pipe that only deer can hear
  - a twig of red glass, dug from where the lightning struck
  - a ship’s biscuit, given in friendship, which you took for a tile
  - a wren’s nest from a wood that is now behind the goblin lines
