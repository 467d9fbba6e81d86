"""The desk’s places. Each is a thin face on what the commands do."""
