"""Things rolled or worked out from the content: characters, odds, results of tables."""
