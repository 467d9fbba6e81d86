title: What the barrels held
entries:
  - herring
  - vinegar
  - brandy
  - pickle
  - treacle
  - lamp oil
