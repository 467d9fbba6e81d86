"""Posts brought in from Blogger, and HTML to paste into it."""
