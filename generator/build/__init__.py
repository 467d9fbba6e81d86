"""What to make, and writing it to the output folder."""
