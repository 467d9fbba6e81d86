- name: crumb sweeper
  tool: Toothbrush head
  talent: {name: Spotless, text: "You leave no tracks, even in flour."}
- name: wire nibbler
  tool: Twist of fuse wire
  talent: {name: Lights Out, text: "Once a night, the nearest lamp fails when you say so."}
- name: clock minder
  tool: Watch spring
  talent: {name: On the Stroke, text: "Once a night, the clock strikes just in time to hide a Squeak."}
