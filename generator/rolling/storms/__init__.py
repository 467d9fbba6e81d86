"""Chaos storms: where one strikes, what it makes, and how many."""
