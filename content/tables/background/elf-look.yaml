title: An elf’s looks
entries:
  - Your hair turns with the leaves, and thins a little in winter.
  - A goblin arrow took the point off your left ear.
  - Lichen has made a start on one of your shoulders.
  - Firelight shows green in your eyes, as in a fox’s.
  - One steep eyebrow does most of your arguing.
  - Fine rings, like the grain of yew, mark your skin.
  - Your ears lie flat at the sound of an axe.
  - A band of mourning ash is painted across your eyes.
  - Plumton’s smoke keeps your eyes red at the rims.
  - Birds have been taking your hair for nests, and it shows.
  - An owl’s talons left three white lines along your jaw.
  - The smell of wet bark follows you, even in a drought.
