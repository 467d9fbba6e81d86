title: A halfling’s looks
entries:
  - Your toes are webbed, which upriver is thought distinguished.
  - An otter bit a neat half moon out of your ear.
  - Peat water has stained you brown to the knees.
  - Your curls tighten an hour before rain.
  - Leech marks dot your shins like currants in a bun.
  - The smell of smoked eel enters a room just ahead of you.
  - A gap in your front teeth whistles in a high wind.
  - Your freckles make a fair map of the lower river.
  - A heron once mistook you for lunch, and the scar still shows.
  - Blue flood lines are tattooed round both your ankles.
  - Your hair is cut to the shape of a particular pudding basin.
  - Human tables have left a row of bruises on your forehead.
