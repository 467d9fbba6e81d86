"""content/setting/: one Markdown file for each entry in the gazetteer."""

from generator.loading.front_matter import read_front_matter
from generator.loading.links import broken_links
from generator.loading.project import Project
from generator.loading.text import shown
from generator.loading.validation import validate
from generator.model.lore import Lore, LoreFacts
from generator.model.notation import slug
from generator.model.prose import split_prose
from generator.problems import Location, Problems


def load_lore(project: Project) -> dict[str, Lore]:
    problems = Problems()
    entries = []
    files: dict[str, str] = {}
    for path in project.files("setting", ".md"):
        name = slug(path.stem)
        if (first := files.setdefault(name, shown(path))) != shown(path):
            problems.add(Location(shown(path), 1, 1), f"{first} has the same name", "rename one")
        with problems.gathering():
            fields, body, start = read_front_matter(path)
            entries.append(Lore(name, validate(LoreFacts, fields), split_prose(body, start)))
    for entry in entries:
        problems.extend(broken_links(entry.body, files))
    problems.raise_if_any()
    return {entry.id: entry for entry in sorted(entries, key=lambda entry: entry.facts.order)}
