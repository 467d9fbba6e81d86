"""Blogger's exports as Markdown: exports → entries → outline → markdown → plan."""
