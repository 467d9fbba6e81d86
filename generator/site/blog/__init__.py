"""The blog: reading posts, and publishing them with their lists and feed."""
