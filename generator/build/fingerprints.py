"""Digests of everything that a job's files depend on."""

import hashlib
import os
import re
from collections.abc import Collection, Iterable
from functools import cache, cached_property
from pathlib import Path
from typing import NamedTuple
from unicodedata import normalize
from urllib.parse import unquote

import fontpkg

from generator.core.project import BLOG_FOLDERS, MARK_FILE, Project, files_below
from generator.core.remembering import own_code
from generator.core.text import tidy
from generator.game.party.files import find_mentioned_parties, list_party_files
from generator.pdf.pango import find_text_library_versions
from generator.products.catalog import Job

# Content that only some jobs read. Whatever jobs share must keep it in `Readings`.
_OCCASIONAL = re.compile(
    r"(monsters|decks|screen|alliances|cipher)\.yaml|(book|setting|storms)/.*\.(yaml|md)"
)


class Reading(NamedTuple):
    """The occasional files that a job read. They go by number, since a name may be a secret."""

    numbers: tuple[int, ...] = ()
    digest: str = ""


def digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


class Fingerprints:
    def __init__(self, project: Project) -> None:
        self._project = project
        self._real = cache(_real_path)

    def of(self, job: Job, *, reads_blog: bool) -> str:
        sources = self._occasional_digest + (self._blog if reads_blog else "")
        return digest((self.before_reading(job) + sources).encode())

    def before_reading(self, job: Job) -> str:
        """Of all but the blog and the occasional files, for which the job has a `Reading`."""
        choices = job.options.model_dump_json()
        facts = self._sources, job.product, job.out, job.neighbours, choices
        return digest(repr(facts).encode())

    def reading(self, paths: Collection[str] | None) -> Reading:
        """Of these files or, for None, of all."""
        wanted = None if paths is None else set(map(self._real, paths))
        return self._reading(
            number
            for number, path in enumerate(self._occasional)
            if wanted is None or self._real(str(path)) in wanted
        )

    def is_current(self, reading: Reading) -> bool:
        return reading == self._reading(reading.numbers)

    def _reading(self, numbers: Iterable[int]) -> Reading:
        known = dict(enumerate(self._occasional.values()))
        read = {number: known.get(number, "") for number in numbers}
        return Reading(tuple(read), digest(repr(read).encode())) if read else Reading()

    def cover(self, job: Job) -> bool:
        """False if the job reads a file from elsewhere, which may have changed unseen."""
        named = (getattr(job.options, key, "") for key in ("file", "adventure"))
        files = [getattr(job.options, "roster", ""), *filter(os.path.isfile, named)]
        content = self._project.content.resolve()
        return all(Path(name).resolve().is_relative_to(content) for name in files if name)

    @cached_property
    def _blog_files(self) -> list[Path]:
        """Kept apart, so that editing a post lays out no PDF again."""
        return [path for name in BLOG_FOLDERS for path in self._project.files(name)]

    @cached_property
    def _blog(self) -> str:
        parties = _digest_of_each(list_party_files(self._project))
        return _digest_of(self._project.content, self._blog_files) + parties

    @cached_property
    def _sources(self) -> str:
        bundled, root = self._project.template_folders[-1], self._project.root
        mark = filter(Path.is_file, [root / MARK_FILE])  # For “:: changes”.
        ours = _digest_of(bundled, files_below(bundled)), _machinery()
        names = [path.relative_to(root).as_posix() for path in self._occasional]
        return " ".join((self._constant, repr(names), _digest_of(root, mark), *ours))

    @cached_property
    def content(self) -> str:
        """Of the project's own files, less the blog's."""
        return self._constant + self._occasional_digest

    @cached_property
    def _files(self) -> list[Path]:
        blog = set(map(str, self._blog_files))
        return sorted(path for path in self._project.files("") if str(path) not in blog)

    @cached_property
    def _occasional(self) -> dict[Path, str]:
        """With the digest of each."""
        content = self._project.content
        return {
            path: _digest_of(content, [path])
            for path in self._files
            if _OCCASIONAL.fullmatch(path.relative_to(content).as_posix())
        }

    @cached_property
    def _occasional_digest(self) -> str:
        return self.reading(None).digest

    @cached_property
    def _constant(self) -> str:
        """Of the project's files that any job may have read."""
        content = self._project.content
        files = [path for path in self._files if path not in self._occasional]
        files += self._borrowed_from_the_blog()
        own = (_digest_of(each, files_below(each)) for each in self._project.template_folders[:-1])
        return " ".join((_digest_of(content, files), *own, _digest_of_each(self._parties_shown())))

    def _borrowed_from_the_blog(self) -> list[Path]:
        """Files beside posts that other content or a template names, as a logo or a chapter may."""
        beside = [path for path in self._blog_files if path.suffix not in (".md", ".yaml")]
        if not beside:
            return []
        return [path for path in beside if tidy(path.name) in self._all_but_the_blog]

    def _parties_shown(self) -> list[Path]:
        """A party changes every week, so only one that a panel, card or chapter shows counts."""
        beside = list_party_files(self._project)
        return find_mentioned_parties(beside, self._all_but_the_blog) if beside else []

    @cached_property
    def _all_but_the_blog(self) -> str:
        texts = self._project.texts(but=set(self._blog_files))
        return unquote("\n".join(text for _, text in texts))


def _real_path(path: str) -> str:
    """Some disks open a file by another spelling of its name."""
    return normalize("NFKC", os.path.realpath(path)).casefold()


def _digest_of_each(files: Iterable[Path]) -> str:
    return "".join(_digest_of(path.parent, [path]) for path in files)


def _digest_of(folder: Path, files: Iterable[Path]) -> str:
    total, above = hashlib.sha256(), folder.as_posix()
    for path in files:
        total.update(path.as_posix().removeprefix(above).encode(errors="replace"))
        with path.open("rb", buffering=0) as file:
            total.update(hashlib.file_digest(file, "sha256").digest())
    return total.hexdigest()


@cache
def _machinery() -> str:
    fonts = (file.path for _, family in sorted(fontpkg.families().items()) for file in family.files)
    return " ".join(
        (own_code(), find_text_library_versions(), *(digest(font.read_bytes()) for font in fonts))
    )
