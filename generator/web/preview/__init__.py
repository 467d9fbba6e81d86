"""`plumton serve`: the output in a browser, rebuilt whenever a file is saved."""
