"""One game night, as a kit, its miniatures, its battle map and a virtual table all see it."""
