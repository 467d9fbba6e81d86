"""The printed things that a mark tracks, split into pieces: cards, sheets and pages."""

from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from generator.build.builder import PrintRun
from generator.build.fingerprints import Fingerprints
from generator.build.manifest import Manifest
from generator.core.cache import cache_result, digest
from generator.core.notation import slug
from generator.core.options import options_from_flags
from generator.core.project import Project
from generator.game.changes.mark import Mark, Printed
from generator.game.changes.options import ChangesOptions
from generator.game.loading import load_atlas
from generator.game.places import Atlas
from generator.pdf.editing import open_pdf, save_pdf
from generator.pdf.reading import read_pages
from generator.products import product_named
from generator.products.jobs import listed_jobs
from generator.products.product import Job, Piece, Printout


def split_into_pages(data: bytes, product: str, atlas: Atlas) -> Printout:
    pages = read_pages(data)
    seen: Counter[str] = Counter()
    pieces = []
    with open_pdf(data) as pdf:
        two_sided = str(pdf.Root.ViewerPreferences.get("/Duplex")).startswith("/DuplexFlip")
        is_folded = two_sided and float(pdf.pages[0].mediabox[2]) > float(pdf.pages[0].mediabox[3])
    for number, (heading, words) in enumerate(pages, 1):
        seen[heading] += 1
        if is_folded:
            name = f"sheet {(number + 1) // 2}, {'outside' if number % 2 else 'inside'}"
        elif product == "book" or not heading:
            name = f"page {number}"
        elif seen[heading] > 1:
            name = f"{heading} {seen[heading]}"
        else:
            name = heading
        pieces.append(Piece(name, words + _find_map_on_page(words, atlas)))

    def again(chosen: Sequence[int]) -> bytes:
        kept = set(chosen) | ({index ^ 1 for index in chosen} if two_sided else set())
        with open_pdf(data) as pdf:
            for index in reversed(range(len(pdf.pages))):
                if index not in kept:
                    del pdf.pages[index]
            return save_pdf(pdf)

    return Printout(pieces, again)


def _find_map_on_page(words: str, atlas: Atlas) -> str:
    """Identify the map, if a page shows it.

    A map can change with no change to its words. It is known by naming every place.
    """
    letters = slug(words).replace("-", "")
    places = atlas.places_shown(players=True)
    if not places or any(place.id.replace("-", "") not in letters for place in places):
        return ""
    ovals = [(each.terrain, each.x, each.y, each.wide, each.tall) for each in atlas.regions]
    points = [(each.x, each.y, each.kind) for each in places]
    return repr((points, ovals, atlas.shore, atlas.border, atlas.rivers, atlas.tracks))


FOLLOWED = ("cards", "book", "screen", "pack", "reference")


def choose_rosters(project: Project, options: ChangesOptions, mark: Mark | None) -> list[Path]:
    """Choose the rosters whose changes are tracked.

    A mark may have come from someone else, so it can name nothing outside the project.
    """
    root, rosters = project.root.resolve(), []
    for name in mark.rosters if mark else ():
        with suppress(OSError, ValueError):
            if (path := (root / name).resolve()).is_relative_to(root) and path.is_file():
                rosters.append(path)
    if options.roster:
        rosters.append(Path(options.roster).resolve())
    return list(dict.fromkeys(rosters))


def list_tracked_jobs(project: Project, rosters: Sequence[Path]) -> list[Job]:
    jobs = []
    for job in listed_jobs(project) if project.settings.build else ():
        if job.product == "kit":
            parts = product_named("kit").parts(project, job.options)
            jobs += [replace(part, out=f"{job.out}/{part.out}") for part in parts]
        else:
            jobs.append(job)
    root = project.root.resolve()
    for path in rosters:
        flags = {"roster": str(path), "format": "pdf"}
        options = options_from_flags(product_named("pack").options, "pack", flags, project)
        name = path.relative_to(root).as_posix() if path.is_relative_to(root) else path.name
        jobs.append(Job("pack", options, name))
    return [
        job
        for job in jobs
        if job.product in FOLLOWED and getattr(job.options, "format", "pdf") == "pdf"
        if not getattr(job.options, "trial", ())
    ]


class TrackedJobs:
    def __init__(self, project: Project, jobs: Sequence[Job]) -> None:
        self._project = project
        self._fingerprints = Fingerprints(project)
        self.jobs = jobs

    def sources(self, job: Job) -> str:
        roster = Path(getattr(job.options, "roster", ""))
        return digest(self._fingerprints.of_game, roster.read_bytes() if roster.is_file() else "")

    def printed(self, job: Job) -> Printed:
        """Return what a mark holds of a job. Any process may have worked that out already."""

        def noted() -> Printed:
            pieces = [(piece.name, piece.digest) for piece in self.printout(job).pieces]
            return Printed(sources=self.sources(job), pieces=pieces)

        fingerprint = self._fingerprints.of_job_and_project(job)
        return cache_result(Printed, noted, fingerprint, self.sources(job))

    def printout(self, job: Job) -> Printout:
        """Make a job's printout. A product that knows no pieces of its own goes by the page."""
        project = self._project
        if printout := product_named(job.product).printout:
            return printout(project, job.options)
        run = PrintRun(project, Manifest(project.root / "output"), alone=True)
        return split_into_pages(run.make([job])[0][0].data, job.product, load_atlas(project))
