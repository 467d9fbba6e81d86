"""Validated, frozen descriptions of the game. No files and no HTML."""
