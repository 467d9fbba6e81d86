"""Sheets as forms: WeasyPrint lays each frame out once, and values are stamped on it."""
