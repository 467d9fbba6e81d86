title: A dwarf’s looks
entries:
  - Blue specks of ore lie under the skin of your cheeks.
  - Firedamp took your eyebrows, and the new ones are tattooed.
  - Your nose has been peeling since the day you met the sun.
  - Three of your teeth are copper, and each is hallmarked.
  - A low lintel has left a lasting dent in your forehead.
  - Your braids are knotted to record your debts, and hang unevenly.
  - Daylight narrows your eyes to a pair of coin slots.
  - A stone door kept the tip of your little finger.
  - Mica glitters in your hair however often you wash it.
  - Your hold’s mark is inked behind your ear, with the date.
  - The sea air is turning your hair the colour of rust.
  - Your knuckles are tattooed in inches, for measuring.
