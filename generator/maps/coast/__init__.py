"""The map of the coast, which the book and the site both show."""
