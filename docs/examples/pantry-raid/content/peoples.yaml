- name: House mouse
  adjective: House
  share: 2
  trait: {name: Born Behind the Oven, text: "Once a night, point out a hole that nobody else knew of."}
  names: names
  bynames: families
  background: By day you are a {trade}. Tonight you are here because {reasons}.

- name: Dormouse
  adjective: Drowsy
  share: 1
  trait: {name: Forty Winks, text: "Sleep through a whole scene, and wake with all your hit points."}
  names: names
  bynames: families
  background: When awake you are a {trade}. You got up because {reasons}.
