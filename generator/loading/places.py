"""content/places.yaml: the places, and the country between them."""

from generator.loading.project import Project
from generator.loading.references import unknown
from generator.loading.validation import repeated_names, validate
from generator.model.base import by_id
from generator.model.places import Atlas, Place
from generator.model.source import Fields
from generator.problems import Problems


def load_atlas(project: Project) -> Atlas:
    """Empty where the project has no such file."""
    atlas = validate(Atlas, project.yaml("places.yaml") or Fields())
    problems = Problems(repeated_names(list(atlas.places)))
    places = by_id(atlas.places)
    for number, track in enumerate(atlas.tracks):
        for index, name in enumerate(track):
            problems.extend(unknown(name, places, "place", atlas.at("tracks", number, index)))
    problems.raise_if_any()
    return atlas


def load_places(project: Project) -> dict[str, Place]:
    return by_id(load_atlas(project).places)
