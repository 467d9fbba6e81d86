"""Markdown and blocks as the site shows them, with links, embeds and roll buttons."""
