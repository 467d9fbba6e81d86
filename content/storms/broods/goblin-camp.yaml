tone: grim
lair: village
band: Goblin raider
leader: Goblin stormcaller
leader_from_level: 2
chief: Mother Cinder
scene: A goblin camp behind sharpened stakes, under a smoke that smells of hair.
rumours:
  - true: They are cowards by daylight, and half blind at noon.
  - false: A goblin who has surrendered is harmless.
entrance:
  name: Staked path
  text: >-
    The open way is sown with dung-smeared spikes: notice them with {wisdom}, or take {harm}. The goblins’
    own path runs under the hanged men.
guardroom:
  name: Lookout
  feature: beds
  text: The watch is tormenting a dog, and can be crept up on. Any who yield will stab at the first turned back.
room:
  name: Trophy hut
  feature: bones
  text: >-
    Ears, hung in strings and sorted by kind. A blinded elf is kept to name them. She knows the way into
    {hidden}, and asks only for a knife.
hidden:
  name: Bolt hole
  feature: chest
  text: Under the rags in {heart}. The chief runs here if hurt.
treasure: Stolen iron and coin worth {hoard} silver, and a copper nail that hums an hour before any storm.

plots:
  - title: The Night Hunt
    opening: >-
      “Every night we hear the horns, and one of our own running. Last night she got as far as the gate. We
      did not dare to open it.”
    situation: >-
      Each dusk the goblins loose one captive from {place}, cut so as to leave a trail, and hunt until dawn.
      They have five left. {local} is to be loosed tonight.
    want: Sport, and to teach {place} to stay indoors while they strip it.
    rumours:
      - true: When the hunt is out, the camp is nearly empty.
      - false: Whoever lasts until dawn is let go.
    room:
      name: The kennel
      feature: cage
      text: >-
        Five captives, barefoot. {local} has watched each hunt, and knows that it always crosses the stream
        at one narrow place, in single file.
    heart:
      name: Feast hut
      feature: fire
      text: "{chief} stays behind with her guard, and has the catch brought to her alive."
    ways:
      - Run as the quarry, and lead the hunt to an ambush at the stream ({here}).
      - Strike while the hunt is out. Half the foes are away, until they hear the noise.
    clock:
      Tonight: "{local} runs, and is caught."
      Day 5: The kennel is empty. They refill it from the nearest farm.
      Day 8: They hunt in the streets of {place}.

  - title: The Lightning Rod
    opening: >-
      “Goblins have had every scrap of iron, and built something tall. From the roof you can see someone
      chained to the top. It is {local}.”
    situation: >-
      The goblins have raised an iron mast to call down a second bolt, and make more of their kind. It needs
      a living heart at the top. They have chained {local} of {place} there.
    want: Another storm, and then another.
    rumours:
      - true: The clouds have not moved from that spot since the storm.
      - false: The one on the mast is already dead.
    room:
      name: The mast
      feature: statue
      text: >-
        Forty feet of stolen ploughs. Climbing takes two {strength} checks, in full view; in mail, save or
        take {harm} from the sparks. One pin at the foot holds it up.
    heart:
      name: Calling house
      feature: altar
      text: "{chief} has been chanting for days, with copper wire through her arms. The wire runs to the mast."
    ways:
      - Get {local} down, then draw the pin ({here}) so that the mast falls on {heart}.
      - Lead the wire into the stream, and let the bolt come.
    clock:
      Day 2: Hail ruins the crops of {place}.
      Day 4: The bolt falls. There are two camps.
      Day 8: There are two masts, and they need two hearts.
