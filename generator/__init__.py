"""Printable material for Lucky 7, Unlucky 13 and Crowfield."""
