title: A dwarf’s stakes
entries:
  - Your {missing-kin} was sealed in a gallery with whatever the miners woke. The knocking is still in the family code.
  - Your father sold the elves a bridge that he knew was flawed. Their army crosses it in the autumn.
  - The family anvil was lost in a lawsuit, then in an ambush. It has been heard ringing {rumoured-place}.
  - Plumton stands on a hollow, and your figures give it two years. The pillar that needs mending is in kobold country.
  - Goblin arrowheads have begun to bear your mother’s maker’s mark. She was buried before the war began.
  - Red lightning put an orc fort on top of your family tomb. The rent of one candle a year is still due, in person.
  - A contract binds you to marry at midwinter, unless you can buy it back from the ogre who now holds the paper.
  - Your name is to be chiselled off the clan wall for theft. The thing you did not steal is on show at Muddy Falls.
  - Your partner left with the map, the pit pony and your good name. The pony has turned up {rumoured-place}.
  - Your {missing-kin} has taken Gob’s oath and is digging towards Plumton’s well. You would like to get there first.
  - A dying kobold paid you in full to carry one egg home. It is in a friend’s oven, and has begun to tap.
  - Nine went down to the drowned level and you came up. The other eight have started leaving wet footprints by your bed.
