"""Drawn maps: lairs and the coast."""
