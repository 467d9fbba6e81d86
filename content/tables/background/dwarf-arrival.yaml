title: How a dwarf came to Plumton
entries:
  - The humans bought {2d6} kegs of nails on credit, and you came with the debt.
  - One look at Plumton’s wall, and you could not in conscience walk away.
  - A tunnel dug from a bad map brought you up in Plumton’s turnip store.
  - Your hold shut its doors against the storms while you were out on an errand.
  - News of a whole continent mislaid struck you as needing a proper inquiry.
  - A wager that the humans would last ten years has given you an interest in it.
  - Kobolds flooded your gallery, and the stream let you out at Plumton.
  - The sea sounded like an exaggeration, so you went to check, and stayed.
  - Humans dug you out of a landslip and sent no bill. The insult keeps you near.
  - The hold sells to every side in a war, and you drew the side with no money.
  - Plum brandy reached the holds last year, and you traced the seam to its source.
  - Having once told a king he was wrong, you liked the sound of a town without one.
