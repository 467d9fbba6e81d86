"""What `--set` does to any product: it is made under the changed rules, and says so."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import PurePosixPath

from generator.core.artifacts import Artifact
from generator.core.options import AnyOptions
from generator.core.project import Project
from generator.game.trials import apply_trial_options

Make = Callable[[Project, AnyOptions, str], list[Artifact]]


def trying(make: Make[AnyOptions]) -> Make[AnyOptions]:
    def make_as_tried(project: Project, options: AnyOptions, name: str) -> list[Artifact]:
        tried = apply_trial_options(project, options)
        return _noted(make(tried, options, name), tried)

    return make_as_tried


def named_as_trial(file_name: Callable[[AnyOptions], str]) -> Callable[[AnyOptions], str]:
    """So that a trial is not written over the real thing."""

    def name_of(options: AnyOptions) -> str:
        name = PurePosixPath(file_name(options))
        return f"{name.stem}-trial{name.suffix}" if getattr(options, "trial", ()) else str(name)

    return name_of


def _noted(files: list[Artifact], project: Project) -> list[Artifact]:
    """Markdown ends with the changes. On paper, it is the ruleset's name that says “trial”."""
    main, *others = files
    if not (project.trial and main.data.startswith(b"#")):
        return files
    from generator.render.renderer import Renderer

    note = Renderer(project).render("markdown/trial.md.j2")
    return [replace(main, data=main.data + note.encode()), *others]
