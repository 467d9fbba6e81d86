"""Printable documents: each module returns a PDF's bytes."""
