title: Fringe encounters
gm: yes
entries:
  - A goblin stormcaller has tied a dwarf to a copper pole. Clouds gather.
  - A goblin warlord’s wagons are stuck in a ford. He is asking nicely.
  - A hail eagle drops a live halfling at your feet, and circles back.
  - 2d4 long-lost cousins wave from a porch. They have kept supper hot.
  - 1d6 scarecrow yeomen haggle with an orc warrior over his height.
  - A dry ferryman waits in a meadow, beside three drowned goblins.
  - 1d4 hollow veterans lay a wreath, see you, and drop it.
  - A giant’s orphan is putting an elven warden to bed, again.
