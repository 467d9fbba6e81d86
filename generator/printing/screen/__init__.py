"""The GM's screen: blocks are measured, packed into columns, and printed a panel to a page."""
