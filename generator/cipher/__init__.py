"""The blog's cipher, in which the first letter of each pair is the key to the second."""
