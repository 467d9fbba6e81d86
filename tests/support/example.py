"""A copy of the example game, to change."""

import shutil
from pathlib import Path

EXAMPLE = Path(__file__).parents[2] / "docs" / "examples" / "pantry-raid"


class Example:
    def __init__(self, folder: Path):
        self.root = shutil.copytree(EXAMPLE, folder, ignore=shutil.ignore_patterns("output"))

    def write(self, name, text):
        path = self.root / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(text.encode() if isinstance(text, str) else text)
        return path

    def replace(self, name, old, new):
        """Returns the line number of the change."""
        before, found, after = (self.root / name).read_text(encoding="utf-8").partition(old)
        assert found, f"{name} has no {old!r}"
        self.write(name, before + new + after)
        return before.count("\n") + 1

    def set(self, line):
        """Adds a line to the settings, and returns its number."""
        return self.replace("content/settings.yaml", "rules:", f"{line}\nrules:")

    def build_only(self, *entries):
        settings = (self.root / "content/settings.yaml").read_text(encoding="utf-8")
        listed = settings[settings.index("build:") :]
        return self.replace("content/settings.yaml", listed, f"build: [{', '.join(entries)}]\n")
