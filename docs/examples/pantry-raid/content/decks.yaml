- name: Loot
  emblem: cheese
  pattern: rings
  cards:
    - {title: The Stilton, emblem: cheese, text: "Under a glass dome. Two mice must check {paw} together to lift it. Everyone can smell you all the way home."}
    - {title: Sugar mouse, emblem: mouse, text: "Check {nerve} to look it in the eye. Leave it behind you, and the cat wastes a turn on it."}
    - {title: One egg, emblem: egg, text: "It rolls, but never straight. Check {tail} at every corner. Nobody has thought about the stairs."}
    - {title: Damson jam, emblem: gear-jar, text: "The lid is loose. Check {nerve}, or eat it here. Whoever carries it leaves sticky tracks."}
    - {title: Kipper, emblem: gear-fish, text: "It is his. Taking it counts as two Squeaks, and is worth it."}
    - {title: Honeycomb, emblem: gear-honeycomb, text: "Check {paw} to pick it up, and again to put it down."}
    - {title: Old rind, emblem: cheese, text: "Check {nose} to learn what it was. On {success} or more, you wish you had not."}
    - {emblem: mouse, blocks: table the-cat}
