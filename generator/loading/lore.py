"""content/setting/: one Markdown file for each entry in the gazetteer."""

from generator.loading.front_matter import read_front_matter
from generator.loading.project import Project
from generator.loading.validation import validate
from generator.model.lore import Lore, LoreFacts
from generator.model.notation import slug
from generator.model.prose import split_prose
from generator.problems import Problems


def load_lore(project: Project) -> dict[str, Lore]:
    problems = Problems()
    entries = {}
    for path in project.files("setting", ".md"):
        with problems.gathering():
            fields, body, start = read_front_matter(path)
            name = slug(path.stem)
            entries[name] = Lore(name, validate(LoreFacts, fields), split_prose(body, start))
    problems.raise_if_any()
    return entries
