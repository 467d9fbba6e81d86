"""Cards: their design, and apart from that, their places on the paper."""
