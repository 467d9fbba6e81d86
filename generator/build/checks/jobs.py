"""What `plumton build` would trip over."""

import io
from collections.abc import Sequence
from pathlib import Path

import pikepdf

from generator.artifacts import Artifact
from generator.build.manifest import Manifest
from generator.build.products import Compound, Job, product
from generator.build.workshop import Workshop
from generator.loading.project import Project
from generator.problems import Problems


def job_problems(project: Project, jobs: Sequence[Job], output: Path) -> Problems:
    problems = Problems()
    simple = []
    for job in jobs:
        if isinstance(wanted := product(job.product), Compound):
            with problems.gathering():
                # Its parts repeat the other jobs. Links to them need only their names.
                parts = wanted.parts(project, job.options)
                wanted.assemble(project, job.options, job.out, parts, _blank_pdf)
        else:
            simple.append(job)
    with problems.gathering():
        Workshop(project, Manifest(output)).make(simple)
    return problems


def _blank_pdf(job: Job) -> list[Artifact]:
    pdf, data = pikepdf.new(), io.BytesIO()
    pdf.add_blank_page()
    pdf.save(data)
    return [Artifact(job.out, data.getvalue())]
