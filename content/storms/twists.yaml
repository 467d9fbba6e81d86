# Each storm has one twist, so a twist must suit any brood of its tone. {here} is the number of its own room.
# It adds that room, rumours, a way to win and a step of the clock.

- name: The witness went first
  tone: wry
  secret: >-
    {witness} got here before anyone, and stole the chief’s keepsake. Until it is returned, {chief} trusts
    nobody.
  rumours:
    - true: "{witness} came home muddy to the waist, and has been buying drinks."
    - false: "{witness} never went near the place."
  room:
    name: Rifled corner
    feature: stores
    text: An empty stand, and a dropped mitten marked “{witness}”. A cord now runs from the stand to a gong.
  ways:
    - Bring back the keepsake from under {witness}’s bed, and {chief} grants one favour.
  meanwhile: "{witness} sells the keepsake to a pedlar on day 2."

- name: It did not take
  tone: wry
  not_with: [landlord]
  secret: >-
    The bolt was weak. The lair fades on the third dawn after the heroes enter, with any captives. Its
    creatures will be left homeless, and no less determined.
  rumours:
    - true: At sunrise you can see trees through the place.
    - false: Leave it alone and the whole trouble will fade away.
  room:
    name: Thin place
    feature: pit
    text: >-
      The ground is like wet paper: save with {dexterity} or drop through for {harm}. A real horseshoe
      lies here, and all is solid for a yard round it.
  ways:
    - Nail the lair down with real iron ({here}), and {chief} is in your debt.
  meanwhile: The lair flickers at dawn, but holds until someone enters.

- name: The elves have a plan
  secret: >-
    Elven wardens mean to burn the lair with everyone in it, captives too. They have worked out that this
    costs the fewest lives.
  rumours:
    - true: Elves have been buying lamp oil by the barrel.
    - false: The elves have promised to get everyone out safely.
  room:
    name: Oil cache
    feature: stores
    text: >-
      Six kegs under a grey cloak, and a warden with a broken ankle. She will not lie, and takes no
      pleasure in it.
  ways:
    - Show the warden ({here}) a plan that kills fewer, and her bows are yours.
  meanwhile: When the worst is done, the elves light their fire.

- name: Two of them
  tone: wry
  secret: >-
    The bolt also made a second {elder}, who is wiser and kinder than the first. The first knows, and
    hopes the heroes will kill everything here.
  rumours:
    - true: "{elder} was seen in two places on the same morning."
    - false: "{elder} wants everyone brought out alive."
  room:
    name: Guest’s corner
    feature: beds
    text: >-
      The other {elder} is mending a sock, knows the lair well, and asks only to go home. This one casts a
      red shadow.
  ways:
    - The double ({here}) has the ear of {chief}, and will plead for you if promised a life.
  meanwhile: On day 2 the first {elder} hires a knife, to make sure.

- name: The bolt is still here
  secret: >-
    The lightning stuck in the ground and is still making things. Each midnight it replaces one fallen
    creature, which remembers who killed it.
  rumours:
    - true: There is a red glow over the place, even now.
    - false: Lightning never makes the same thing twice.
  room:
    name: The bolt
    feature: fire
    text: >-
      It stands eight feet tall, humming, among half-made things. To touch it means {harm}. A chain run
      from it into water would drain it.
  ways:
    - Drain the bolt ({here}), or carry it off in something made of glass.
  meanwhile: On day 6 the bolt breaks loose and strikes again, nearer.

- name: Gob’s inspector
  tone: wry
  secret: >-
    A small demon is here to mark the storm’s work. If the lair causes too little misery, Gob will send a
    worse one.
  rumours:
    - true: Something with horns has been asking how unhappy we are.
    - false: A demon rules the place, and the rest are its slaves.
  room:
    name: Inspector’s desk
    feature: table
    text: >-
      The demon has a cold, a long form and no wish to go outside. It cannot be hurt, but believes
      whatever it is told in writing.
  ways:
    - Once all is settled, feed the demon ({here}) a report of dreadful suffering.
  meanwhile: The report goes to Gob on day 5.

- name: The runaway
  tone: wry
  secret: >-
    {stranger}, aged nine, ran away to the lair and is treated better here than at home. The child will
    warn {chief} of any plan it overhears.
  rumours:
    - true: A child is missing, and the family took two days to notice.
    - false: The monsters dragged little {stranger} off screaming.
  room:
    name: Den
    feature: beds
    text: >-
      Blankets, stolen cake and {stranger}, who knows the way into {hidden} and will trade it for a
      promise not to be sent back.
  ways:
    - Find {stranger} a better home, and {chief} will hear you as friends.
  meanwhile: By day 7 the child is one of them, for good.

- name: Somebody lived here
  secret: >-
    The lair came down on the hut of a hermit, {stranger}, who is now part of the fabric and feels all
    that happens in it.
  rumours:
    - true: There used to be a hermit just there.
    - false: The hermit called the storm down, out of spite.
  room:
    name: The hermit
    feature: statue
    text: >-
      {stranger} looks out of a standing stone, and can slam or open any way in the lair, three times in all.
      Chipping the hermit free takes a noisy hour.
  ways:
    - Promise to free {stranger} ({here}), who will tell you what {chief} says when alone.
  meanwhile: The hermit’s mouth turns to stone on day 4.

- name: You have been here before
  tone: wry
  secret: >-
    The lair came with a past in which the heroes tried this once already, and made a mess of it. Everyone
    here remembers.
  rumours:
    - true: They were asking for you by name, and not fondly.
    - false: You have a friend on the inside.
  room:
    name: Your last camp
    feature: bones
    text: >-
      Your own gear, rusted, and a note in a hero’s writing: “Do not mention the goat. The chief sits
      by a secret door.” One pack holds a rope and 20 silver.
  ways:
    - Apologise for the goat. Let the players work out what they did; they are right.
  meanwhile: On day 3 a bill for the damage reaches {place}.

- name: The chief has guessed
  tone: wry
  not_with: [orphan]
  secret: >-
    {chief} has found out that none of this is a week old, and is hiding it from the rest. They would run
    mad if they knew.
  rumours:
    - true: Their leader walks about at night, touching things.
    - false: Tell them they are not real and they vanish.
  room:
    name: The cut tree
    feature: tree
    text: >-
      An ancient tree, secretly sawn into. It has no rings. Any creature that is shown this rolls morale,
      then flees or goes berserk.
  ways:
    - Keep the secret ({here}) and give {chief} one real thing to remember. You may then ask a favour.
  meanwhile: The rest find out on day 5, and smash all they can reach.

- name: Rival heroes
  tone: wry
  secret: >-
    {stranger} the Magnificent has been promised the same reward, and is an hour ahead. Every creature
    here is on edge, and the treasure may not wait.
  rumours:
    - true: Someone in a splendid hat was asking the way there.
    - false: A famous champion has already dealt with it.
  room:
    name: The champion
    feature: cage
    text: >-
      {stranger} is stuck in a cage meant for geese, and claims that it is a ruse. Once freed: brave,
      loud, and off to {hidden} at the first chance.
  ways:
    - Let {stranger} take the credit, and you have a decoy who will try anything.
  meanwhile: On day 2 the champion gets loose and starts a fire.

- name: Torches and pitchforks
  not_with: [orphan, spiders, drowned, ghouls, barrow]
  secret: >-
    {stranger} is raising a mob in {place}, and has taken a bribe to betray it. It will lose, badly, and after that {chief} will make no terms
    with anyone.
  rumours:
    - true: "{stranger} is handing out sharpened hoes."
    - false: Show them fifty torches, and they will run.
  room:
    name: Prepared ground
    feature: pit
    text: >-
      A fresh pit under wicker, big enough for thirty: notice it with {wisdom}, or take {harm}. Beside it
      lies the mob’s plan, sold by {stranger}.
  ways:
    - Show the mob who sold its plan ({here}), and it will follow you instead.
  meanwhile: The mob marches at dusk on day 2.

- name: A saint in the way
  tone: wry
  secret: >-
    One of Hume’s saints has come to love these creatures into the Law. While she is awake, nobody within
    her sight can strike a first blow.
  rumours:
    - true: A barefoot woman walked in there, and flowers came up behind her.
    - false: Hume has sent a saint to destroy them.
  room:
    name: Saint’s corner
    feature: altar
    text: >-
      She has not slept since the storm, and follows any visitors about, beaming. She heals whoever asks,
      on either side, once.
  ways:
    - Take the saint ({here}) to {chief}, and both sides must talk until she nods off.
  meanwhile: She falls asleep on day 3, and they turn on her.

- name: Good for trade
  tone: wry
  not_with: [orphan]
  secret: >-
    {stranger} of {place} is doing very well by selling to the lair, and has sold it a description of the
    heroes.
  rumours:
    - true: "{stranger}’s cart goes out full at night and comes back empty."
    - false: "{stranger} knows a safe way in, and will guide you for nothing."
  room:
    name: Delivery
    feature: stores
    text: >-
      Crates from {place}, and an account book that would hang {stranger}. The empties go to {heart} each
      dusk, unopened, and each would hold a hero.
  ways:
    - Wave the account book ({here}), and {stranger} will smuggle anything in or out.
  meanwhile: On day 4 the trader sells them the keys of {place}.

- name: Sent to be eaten
  tone: grim
  secret: >-
    {elder} has bought the safety of one household by sending strangers to the lair. The heroes are the
    third party to be hired.
  rumours:
    - true: Others took this job before you, and their horses are in {elder}’s barn.
    - false: "{elder} knows a safe way in."
  room:
    name: The last party
    feature: bones
    text: >-
      Four bodies, and a map in {elder}’s writing that leads straight to the guards. One of the four
      scratched the way into {hidden} on a shield.
  ways:
    - Show the map ({here}) in {place}, and six angry people will follow you back with spears.
  meanwhile: On day 3 {elder} sends a pedlar’s family.

- name: The witness is marked
  tone: grim
  secret: The flash got into {witness}, who is turning into one of them. What the witness hears, {chief} knows.
  rumours:
    - true: "{witness} has stopped eating, and sits facing the lair."
    - false: "{witness} is only shaken, and should be told your plans."
  room:
    name: Red likeness
    feature: statue
    text: >-
      A figure of red glass with the face of {witness}, almost finished. Break it and the witness is freed,
      but the shards deal {harm} to whoever strikes.
  ways:
    - Feed {witness} a false plan, and the guards will be waiting in the wrong place.
  meanwhile: On day 4 {witness} opens the gates of {place} by night.

- name: Something older
  tone: grim
  secret: >-
    The bolt broke into a vault that was here before the elves. What lies in it is waking, and even {chief}
    is afraid.
  rumours:
    - true: The elves have always gone a long way round that spot.
    - false: There was nothing there before the storm.
  room:
    name: The cracked seal
    feature: pit
    text: >-
      A lead lid, split across, and slow breathing below. Blood spilt here brings up a long grey arm, which
      deals {harm} to the nearest each round. Fire and an hour would mend the lead.
  ways:
    - Draw the foes to the seal ({here}) and cut one of them. Then mend it, if you can.
  meanwhile: On day 10 the lid is off, and the lair is empty.

- name: The one who got out
  tone: grim
  secret: >-
    {stranger} escaped from the lair by leaving a brother in it, and would sooner the heroes died than found
    him.
  rumours:
    - true: "{stranger} went out with a brother, and came home alone."
    - false: "{stranger} saw the brother die, and will gladly guide you."
  room:
    name: The shaft
    feature: well
    text: >-
      The brother is at the bottom with a broken leg, beside a rope that was cut from above. He has listened
      for days, and knows when {chief} is alone.
  ways:
    - Haul up the brother ({here}). At the hour that he names, half the foes in {heart} are away.
  meanwhile: The brother dies on day 3.

- name: The storm is coming back
  tone: grim
  secret: >-
    The storm is circling. It will strike the lair again on the third night, and all who died there will
    rise as its creatures.
  rumours:
    - true: The same cloud has passed over us twice.
    - false: The worst is over, and there is no hurry.
  room:
    name: The scar
    feature: statue
    text: >-
      A glassy crater, where hair stands on end and dead flies crawl. An iron spike at its centre draws the
      storm. Pulling it out takes a {strength} check, and {harm} on a failure.
  ways:
    - Carry the spike ({here}) a mile into the waste, or burn every body before you leave.
  meanwhile: On the third night the bolt falls again.

- name: A sorcerer’s errand
  tone: grim
  secret: >-
    {stranger}, a scholar lodging in {place}, called the storm with a dead man’s book, and needs the heart
    of {chief} to call another.
  rumours:
    - true: The lodger was out in the storm, and came home dry.
    - false: The scholar is here to help, and asks only for one keepsake.
  room:
    name: The circle
    feature: graves
    text: >-
      Nine burnt stakes, older than the lair by a day, and a shepherd’s remains. A torn page lies here, in
      the scholar’s writing. Read aloud, it stuns all that the bolt made for a round, once.
  ways:
    - Use the page ({here}) in {heart}, and then go and see the scholar.
  meanwhile: On day 6 the scholar leaves for Plumton, with a guide who will not be missed.

- name: No way back
  tone: grim
  secret: >-
    The lair lets people in more readily than out. Once the heroes are past the first area, the way in closes
    until {chief} is dead or dawn comes.
  rumours:
    - true: Tracks lead into the place, and none of ours lead out.
    - false: You can always look inside and come back for help.
  room:
    name: The tally
    feature: beds
    text: >-
      A dead hunter’s hiding place, which nothing here has found. It is safe to rest in. Her last scratches
      say that the way opens for anyone carrying a piece of the chief’s hoard.
  ways:
    - Lie up until dawn ({here}), or take a coin each from {hidden} and walk out.
  meanwhile: On day 2 a search party goes in, with no food.
