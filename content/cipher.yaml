# The words on a cipher handout. The cipher is the author's; the hints are ours.
post: "Bonus Post: Cipher Solved"
title: For Your Eyes Alone

# From the gentlest to the plainest. The key is added as the last slip.
# {opening} solves the first few pairs, like “GE is C and HE is A”.
# {padding} is the letters that start a pair with no meaning.
hints:
  - The capitals and the gaps are there to waste your time. Only the order of the letters matters.
  - These letters go about in twos. A pair always means the same, but one letter has many disguises.
  - "Some pairs say nothing. Strike out every pair that starts with {padding}."
  - "A pair’s first letter tells you how far along the alphabet to move its second. At the start, {opening}."
