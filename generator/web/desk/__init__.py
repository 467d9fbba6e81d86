"""`plumton desk`: all of Plumton in a browser."""
