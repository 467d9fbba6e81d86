title: Bad Things in talk
entries:
  - They agree, and want it sworn before a god.
  - They want a hostage until it is done.
  - You let slip where you are camped.
  - Their cousin must come too, and is no help.
  - You promise more than Plumton can spare.
  - They smile now, and send word to your enemy.
