title: Coast encounters
gm: yes
entries:
  - 2d4 wreckers hang a false light. A late refugee ship is turning in.
  - 1d4 dinghy crabs lie in a row. A child is playing in one.
  - 2d4 castaway dogs bark at you, run to a wreck, and look back.
  - A mast heron stands in the fog. A fishing boat is hailing it.
  - 1d4 windfall boars have the plum pickers up a tree.
  - 1d6 orc warriors boil salt, and dispute your right to the sea.
  - 1d4 kobold sappers serve notice on a hut. It has until noon.
  - The wake serpent trails a funeral boat. The corpse is knocking.
