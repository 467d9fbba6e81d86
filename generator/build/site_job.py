"""The site as the settings describe it, whether or not `build:` lists it."""

from generator.build.jobs import make_job
from generator.build.products import Job
from generator.loading.project import Project
from generator.model.notation import slug
from generator.model.source import Fields


def site_job(project: Project) -> Job:
    for entry in project.settings.build:
        if isinstance(entry, Fields) and slug(str(entry.get("make"))) == "site":
            return make_job(entry, project)
    return make_job(Fields({"make": "site"}, project.settings.at("build")), project)
