format: 1

title: Plumton
# A drawing in templates/art/, or a picture in this folder, such as art/logo.png.
logo: plum-sprig
colours: {ink: "#1d1a1c", accent: "#6b2450", chaos: "#b3261e"}
fonts: {serif: Vollkorn, sans: Alegreya Sans}

# What commands use unless told otherwise. Weapon damage is set in rulesets/common.yaml.
rules: lucky7
paper: letter
theme: colour

# What "plumton build" makes. "make" names a command, "out" is the file, and the rest are that
# command's options. Change the seed for different characters.
seed: first landing
build:
  - {make: pack, out: characters.pdf, count: 8, summary: yes}
  - {make: pack, out: characters.md, count: 8, summary: yes, format: markdown}
  - {make: pack, out: blank-sheet.pdf, blank: yes, fillable: yes}
