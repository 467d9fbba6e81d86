"""Turn jobs into files, with nothing made twice."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import PurePosixPath

from generator.build.fingerprints import Fingerprints
from generator.build.record import JobResult, Manifest
from generator.build.workers import Workers, describe, running
from generator.core.artifacts import Artifact
from generator.core.files_read import noting_reads
from generator.core.problems import ProblemError, Problems, holding_warnings, warn
from generator.core.progress import Stage, tell
from generator.core.project import Project, Snapshot
from generator.products import product_named
from generator.products.product import Job

# A PDF does not depend on its name, so one made under this name can serve under several.
_ANY_PDF = PurePosixPath("document.pdf")


class PrintRun:
    """Runs jobs, or takes their files from the output folder if they would come out the same."""

    def __init__(
        self,
        project: Project,
        manifest: Manifest,
        *,
        alone: bool = False,
        workers: Workers | None = None,
    ) -> None:
        """`alone` starts no other process, which would run a caller's script again."""
        self._alone, self._workers = alone, workers
        if not isinstance(project, Snapshot):
            project = Snapshot(project.root, project.trial)
        self._project = project
        self._manifest = manifest
        self._fingerprints = Fingerprints(project)
        self._results: dict[str, JobResult] = {}  # By fingerprint.
        self._pending: Iterator[tuple[str, JobResult | ProblemError]] = iter(())

    def make(self, jobs: Sequence[Job]) -> list[list[Artifact]]:
        """Return each job's files."""
        folders = [job for job in jobs if product_named(job.product).is_folder]
        parts = {
            job.out: product_named(job.product).parts(self._project, job.options) for job in folders
        }
        simple = [job for job in jobs if job.out not in parts]
        needed = self._find_needed(simple + [part for each in parts.values() for part in each])
        with running(
            self._project,
            list(needed.values()),
            caller_is_busy=bool(folders),
            alone=self._alone,
            workers=self._workers,
        ) as results:
            self._pending = zip(needed, results, strict=True)
            assembled = {job.out: self._assemble(job, parts[job.out]) for job in folders}
            self._wait()
        for fingerprint, result in self._results.items():
            self._manifest.remember(fingerprint, result)
        warnings = (each for result in self._results.values() for each in result.warnings)
        for warning in dict.fromkeys(warnings):
            warn(warning)
        return [assembled.get(job.out) or self.files_of(job) for job in jobs]

    def is_made(self, job: Job) -> bool:
        """Test whether the output folder has a job's files as they would come out now."""
        return self._recall(self._fingerprint(job)) is not None

    def files_of(self, job: Job) -> list[Artifact]:
        """Wait for a job that `make` has started, and return its files under their own names."""
        self._wait()
        out, made_as = PurePosixPath(job.out), PurePosixPath(_strip_name(job).out)
        return [
            Artifact(str(out.parent / file.path.replace(made_as.stem, out.stem, 1)), file.data)
            for file in self._results[self._fingerprint(job)].files
        ]

    def _fingerprint(self, job: Job) -> str:
        if product_named(job.product).is_folder:
            return self._fingerprints.of_job_and_project(job)
        return self._fingerprints.of_job(_strip_name(job))

    def _recall(self, fingerprint: str) -> JobResult | None:
        result = self._manifest.recall(fingerprint)
        return result if result and self._fingerprints.are_unchanged(result.files_read) else None

    def _find_needed(self, jobs: Sequence[Job]) -> dict[str, Job]:
        """Recall what can be, and return the rest by fingerprint."""
        needed = {}
        for fingerprint, job in {self._fingerprint(job): job for job in jobs}.items():
            if result := self._recall(fingerprint):
                self._results[fingerprint] = result
            else:
                needed[fingerprint] = _strip_name(job)
        return needed

    def _wait(self) -> None:
        """Wait until every job that was started has ended."""
        problems = Problems()
        for fingerprint, result in self._pending:
            if isinstance(result, ProblemError):
                problems.extend(result.problems)
                continue
            if result.warnings:  # One may give a line in any file.
                result.files_read = self._fingerprints.list_texts() | result.files_read
            self._results[fingerprint] = result
        problems.raise_if_any()

    def _assemble(self, job: Job, parts: list[Job]) -> list[Artifact]:
        fingerprint = self._fingerprint(job)
        result = self._recall(fingerprint)
        if not result:
            tell(Stage(f"Making {describe(job)}"))
            assemble = product_named(job.product).assemble
            assert assemble
            with holding_warnings() as warnings, noting_reads() as files_read:
                files = assemble(self._project, job.options, job.out, parts, self.files_of)
            self._wait()
            for part in parts:
                files_read |= self._results[self._fingerprint(part)].files_read
            result = JobResult(files, warnings, files_read)
        self._results[fingerprint] = result
        return result.files


def _strip_name(job: Job) -> Job:
    """Drop the folder from a job's name, and the whole name if it makes a PDF."""
    out = PurePosixPath(job.out)
    return replace(job, out=_ANY_PDF.name if out.suffix == _ANY_PDF.suffix else out.name)
