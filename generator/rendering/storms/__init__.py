"""A storm's text and its map, for any format to show."""
