"""The local web server, and its two uses: the desk and `plumton serve`."""
