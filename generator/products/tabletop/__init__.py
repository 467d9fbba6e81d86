"""`tabletop`: a night's maps, tokens, handouts, sheets and chat macros, for a virtual table."""

from pathlib import PurePosixPath

from generator.core.artifacts import Artifact
from generator.core.notation import slug
from generator.core.project import Project
from generator.game.trials import apply_trial_options
from generator.products.catalog import Bundle, FilesOf, Job, with_trial
from generator.products.night.options import SomeOfANight
from generator.products.trials import named_as_trial

GUIDE = "read-me.txt"


class TabletopOptions(SomeOfANight):
    pass


def parts(project: Project, options: TabletopOptions) -> list[Job]:
    from generator.products.night.planning import Night

    night = Night(
        apply_trial_options(project, options), options, party=options.party, storm=options.storm
    )
    jobs = night.handout_jobs("handouts/", ".png")
    if night.adventure or night.has_storm:
        jobs.append(night.story_job(f"gm/{'adventure' if night.adventure else 'storm'}.pdf"))
    return with_trial(jobs, options)


def assemble(
    project: Project, options: TabletopOptions, out: str, jobs: list[Job], files_of: FilesOf
) -> list[Artifact]:
    from generator.products.tabletop.folder import table_files

    files = table_files(apply_trial_options(project, options), options, jobs, files_of)
    return [Artifact(str(PurePosixPath(out, file.path)), file.data) for file in files]


PRODUCT = Bundle(
    TabletopOptions,
    parts,
    assemble,
    named_as_trial(lambda options: slug(f"tabletop {options.name}")),
)
