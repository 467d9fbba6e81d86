format: 1

title: Pantry Raid
logo: mouse
colours: {ink: "#20262a", accent: "#1f6460", chaos: "#b8560f"}
# With no note about house rules, nothing takes a dagger.
words: {money: buttons, consequence: Squeak, trade: day job, house_rule: ""}

rules: pantry-raid
paper: a4
defaults:
  site: {banner: none}

seed: midnight
build:
  - {make: pack, out: mice.pdf, count: 3, summary: yes}
  - {make: pack, out: mice.md, count: 3}
  - {make: cards, out: loot.pdf}
  - {make: screen, out: screen.pdf, panel: mini, side: both}
