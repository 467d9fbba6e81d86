"""Find the problems that `plumton build` would meet, without writing anything."""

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
    standalone_jobs = []
    for job in jobs:
        product = product_named(job.product)
        if product.assemble:
            with problems.gathering():
                # Its parts repeat the other jobs. Links to them need only their names.
                parts = product.parts(project, job.options)
                product.assemble(project, job.options, job.out, parts, _make_blank_pdf)
        else:
            standalone_jobs.append(job)
    with problems.gathering():
        PrintRun(project, Manifest(output)).make(standalone_jobs)
    return problems


def _make_blank_pdf(job: Job) -> list[Artifact]:
    pdf, data = pikepdf.new(), io.BytesIO()
    pdf.add_blank_page()
    pdf.save(data)
    return [Artifact(job.out, data.getvalue())]
