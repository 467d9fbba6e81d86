title: Where the trail leads
entries:
  - beyond Muddy Falls
  - in the goblin hills
  - at the edge of the Chaos Lands
  - in a kobold warren
  - at an orc camp
  - far up the north coast
