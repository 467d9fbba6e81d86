"""Jobs turned into files, with nothing made twice."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import PurePosixPath
from typing import Any

from generator.build.fingerprints import Fingerprints
from generator.build.record import JobResult, Manifest
from generator.build.workers import Workers, describe, running
from generator.core.artifacts import Artifact
from generator.core.problems import ProblemError, Problems, holding_warnings, warn
from generator.core.progress import Stage, tell
from generator.core.project import Project, Snapshot
from generator.products.catalog import Bundle, Job, product

# A PDF does not depend on its name, so one made under this name can serve under several.
_ANY_PDF = PurePosixPath("document.pdf")


class PrintRun:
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
        self._project = (
            project if isinstance(project, Snapshot) else Snapshot(project.root, project.trial)
        )
        self._manifest = manifest
        self._fingerprints = Fingerprints(project)
        self._made: dict[str, JobResult] = {}
        self._awaited: Iterator[tuple[str, JobResult | ProblemError]] = iter(())

    def make(self, jobs: Sequence[Job]) -> list[list[Artifact]]:
        """Each job's files."""
        bundles = {
            job.out: (wanted, wanted.parts(self._project, job.options))
            for job in jobs
            if isinstance(wanted := product(job.product), Bundle)
        }
        simple = [job for job in jobs if job.out not in bundles]
        needed = self._not_yet_made(
            simple + [part for _, parts in bundles.values() for part in parts]
        )
        with running(
            self._project,
            list(needed.values()),
            caller_is_busy=bool(bundles),
            alone=self._alone,
            workers=self._workers,
        ) as ends:
            self._awaited = zip(needed, ends, strict=True)
            assembled = {
                job.out: self._assemble(job, *bundles[job.out])
                for job in jobs
                if job.out in bundles
            }
            self._wait()
        results = [
            assembled[job.out] if job.out in assembled else self.files_of(job) for job in jobs
        ]
        for fingerprint, made in self._made.items():
            self._manifest.remember(fingerprint, made)
        for warning in dict.fromkeys(
            each for made in self._made.values() for each in made.warnings
        ):
            warn(warning)
        return results

    def is_made(self, job: Job) -> bool:
        """Whether the output folder has its files as they would come out now."""
        is_bundle = isinstance(product(job.product), Bundle)
        fingerprint = (
            self._fingerprints.of(job, reads_blog=True) if is_bundle else self._fingerprint(job)
        )
        return self._recall(job, fingerprint) is not None

    def _fingerprint(self, job: Job) -> str:
        return self._fingerprints.before_reading(_unplaced(job))

    def _recall(self, job: Job, fingerprint: str) -> JobResult | None:
        made = self._manifest.recall(fingerprint) if self._fingerprints.cover(job) else None
        return made if made and self._fingerprints.is_current(made.reading) else None

    def _not_yet_made(self, jobs: Sequence[Job]) -> dict[str, Job]:
        needed = {}
        for fingerprint, job in {self._fingerprint(job): job for job in jobs}.items():
            if made := self._recall(job, fingerprint):
                self._made[fingerprint] = made
            else:
                needed[fingerprint] = _unplaced(job)
        return needed

    def _wait(self) -> None:
        """Until every job that was started has ended."""
        problems = Problems()
        for fingerprint, result in self._awaited:
            if isinstance(result, ProblemError):
                problems.extend(result.problems)
            else:
                # A warning may give a line in any file.
                reading = self._fingerprints.reading(None if result.warnings else result.paths_read)
                self._made[fingerprint] = replace(result, reading=reading)
        problems.raise_if_any()

    def files_of(self, job: Job) -> list[Artifact]:
        self._wait()
        out, made_as = PurePosixPath(job.out), PurePosixPath(_unplaced(job).out)
        return [
            Artifact(str(out.parent / file.path.replace(made_as.stem, out.stem, 1)), file.data)
            for file in self._made[self._fingerprint(job)].files
        ]

    def _assemble(self, job: Job, wanted: Bundle[Any], parts: list[Job]) -> list[Artifact]:
        fingerprint = self._fingerprints.of(job, reads_blog=True)
        if not (made := self._recall(job, fingerprint)):
            tell(Stage(f"Making {describe(job)}"))
            with holding_warnings() as warnings:
                files = wanted.assemble(self._project, job.options, job.out, parts, self.files_of)
            made = JobResult(files, warnings)
        self._made[fingerprint] = made
        return made.files


def _unplaced(job: Job) -> Job:
    out = PurePosixPath(job.out)
    return replace(job, out=_ANY_PDF.name if out.suffix == _ANY_PDF.suffix else out.name)
