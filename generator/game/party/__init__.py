"""A party from week to week: its file, and the changes that play brings."""
