title: A halfling’s stakes
entries:
  - Red lightning dammed the river above your village with a castle. The water behind it is rising a foot a week.
  - Your {missing-kin} ferries goblins by night, for good money. The elves have asked you to find out who is doing it.
  - The family houseboat slipped its rope with your aunt aboard. It has been seen {rumoured-place}, on dry land.
  - Every seventh year the thing under the weir is owed a guest. The lot fell on your {missing-kin}, and the year is nearly out.
  - The baron of Muddy Falls has put a chain across the river and your mother in his cellar for cutting it.
  - The eels did not run this year. Your father went upstream to ask why, and only his hat has come back.
  - For a joke you once sold some orcs a map of a made-up treasure. They found it, and now they want another.
  - Your sweetheart went to cook for a goblin warlord for one week. The food was too good, and that was in the spring.
  - A human child you taught to swim was taken by something in the millpond. On still nights you hear the child call for help.
  - Your cousins have had you declared drowned and shared out your things. The law wants a witness from the river bed.
  - The village flood bell was stolen on your watch. It is {rumoured-place}, and the rains are coming.
  - Your {missing-kin} has sold the same island to both the elves and the humans, in your name. Both take possession at midsummer.
