"""The one reader of users' Markdown, and what in it is secret."""
