title: Forest encounters
gm: yes
entries:
  - 1d4 elven wardens try a woodcutter. He names you as witnesses.
  - 2d4 goblin raiders carry a wounded elf, and offer to sell.
  - 1d6 kobold trappers have caught an orc chief, and daren’t go near.
  - 2d4 plum wasps crawl over a dropped pack. Its owner is in the pond.
  - Settlers are picking blackberries off a bramble bear.
  - 1d6 orc warriors want a guide to the elves, and pay in iron.
  - An elven reckoner counts stumps. She asks what your gear is made of.
  - A horn, then 2d6 hunting hares. The tax collector runs past you.
