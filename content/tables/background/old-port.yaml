title: Ports of the old land
entries:
  - Carrow
  - Vellamar
  - Ombrey
  - Tessel Bar
  - Zabrin
  - Kessewa
  - Skarnholm
  - Eel Stairs
