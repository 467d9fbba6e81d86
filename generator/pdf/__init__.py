"""HTML to PDF: layout, measuring, merging and editing. It knows nothing of the game."""
