title: How a halfling came to Plumton
entries:
  - A spring flood carried your house down to Plumton, and you were in it.
  - The humans looked so hungry that you stopped to make soup. That was last year.
  - Plumton needed a guide for one afternoon, and has never said that it is over.
  - The village sent you to complain about what Plumton puts in the river.
  - Goblins took your stretch of bank, and the humans knew better than to ask about it.
  - Seeing good plums left to rot, you came ashore to have a word.
  - A human won your punt at dice, and you are staying close until the rematch.
  - Hearing of folk who had lived months on boats, you took them for your own sort.
  - After you pulled three humans from the weir, custom made them your responsibility.
  - A feud over an eel trap made the coast seem good for your health.
  - Everyone at home had heard your stories. Then a whole new people landed.
  - Elves and goblins both demanded your loyalty. The humans only asked for onions.
