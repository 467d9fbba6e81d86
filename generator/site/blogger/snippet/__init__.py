"""A post or a block as HTML to paste into Blogger."""
