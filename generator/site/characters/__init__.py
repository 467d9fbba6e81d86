"""The pages that roll characters in a browser, and the data that they roll from."""
