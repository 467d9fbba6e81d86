"""A storm on paper."""
