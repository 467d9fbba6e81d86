"""A copied folder whose files a test changes."""

from pathlib import Path


class Copy:
    def __init__(self, folder: Path):
        self.folder = folder

    def write(self, name, text):
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(text.encode() if isinstance(text, str) else text)
        return path

    def replace(self, name, old, new):
        """Returns the line number of the change."""
        before, found, after = (self.folder / name).read_text(encoding="utf-8").partition(old)
        assert found, f"{name} has no {old!r}"
        self.write(name, before + new + after)
        return before.count("\n") + 1
