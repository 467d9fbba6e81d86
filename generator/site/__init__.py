"""The blog and the game’s reference pages, as a static site."""
