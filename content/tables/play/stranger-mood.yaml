title: What strangers are doing
gm: yes
entries:
  - Lying in wait for someone else, who is late.
  - Burying one of their own, and short of a spade.
  - Quarrelling over a thing washed up from the flotilla.
  - Running from something that is ten minutes behind.
  - Lost, hungry, and too proud to mention either.
  - Moving a boundary marker, quietly.
  - Sleeping off the plums. The sentry too.
  - Looking for allies. Yesterday’s have changed sides.
