title: A halfling has kept
entries:
  - the mooring ring from the house where you were born
  - a bottle of home river, topped up when nobody is looking
  - a recipe for eel pie with one deliberate mistake
  - a stick notched with the height of every flood you have seen
  - the second prize ribbon from a contest you clearly won
  - a skimming stone too perfect ever to throw
  - a tooth of the pike that ate the old mayor
  - a decoy duck with an expression you find steadying
  - a cheese that is being saved for the end of the war
  - a ferry token good for one crossing of any river, even the last
  - a hailstone from a Chaos storm, which has yet to melt
  - a spoon from every house where you were made welcome
