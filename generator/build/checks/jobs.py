"""What `plumton build` would trip over."""

import io
from collections.abc import Sequence
from pathlib import Path

import pikepdf

from generator.build.builder import PrintRun
from generator.build.manifest import Manifest
from generator.core.artifacts import Artifact
from generator.core.problems import Problems
from generator.core.project import Project
from generator.products import product_named
from generator.products.product import Job


def check_jobs(project: Project, jobs: Sequence[Job], output: Path) -> Problems:
    problems = Problems()
    simple = []
    for job in jobs:
        wanted = product_named(job.product)
        if wanted.assemble:
            with problems.gathering():
                # Its parts repeat the other jobs. Links to them need only their names.
                parts = wanted.parts(project, job.options)
                wanted.assemble(project, job.options, job.out, parts, _make_blank_pdf)
        else:
            simple.append(job)
    with problems.gathering():
        PrintRun(project, Manifest(output)).make(simple)
    return problems


def _make_blank_pdf(job: Job) -> list[Artifact]:
    pdf, data = pikepdf.new(), io.BytesIO()
    pdf.add_blank_page()
    pdf.save(data)
    return [Artifact(job.out, data.getvalue())]
