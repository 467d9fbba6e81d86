"""Users' files, read into models or into located problems."""
