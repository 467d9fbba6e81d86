"""One fragment of HTML, to paste into Blogger’s editor."""
