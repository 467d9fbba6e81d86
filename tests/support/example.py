"""A copy of the example game, to change."""

import shutil
from pathlib import Path

from tests.support.copies import Copy

EXAMPLE = Path(__file__).parents[2] / "docs" / "examples" / "pantry-raid"


class Example(Copy):
    def __init__(self, folder: Path):
        super().__init__(shutil.copytree(EXAMPLE, folder, ignore=shutil.ignore_patterns("output")))

    def set(self, line):
        """Adds a line to the settings, and returns its number."""
        return self.replace("content/settings.yaml", "rules:", f"{line}\nrules:")

    def build_only(self, *entries):
        settings = (self.folder / "content/settings.yaml").read_text(encoding="utf-8")
        listed = settings[settings.index("build:") :]
        return self.replace("content/settings.yaml", listed, f"build: [{', '.join(entries)}]\n")
