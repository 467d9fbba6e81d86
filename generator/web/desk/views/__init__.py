"""The desk’s routes. Each is a thin face on what the commands do."""
