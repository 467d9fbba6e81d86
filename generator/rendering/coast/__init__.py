"""The parts of the map of the coast."""
