"""Markdown, plain text and JSON documents."""
