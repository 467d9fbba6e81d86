"""Digests of everything that a job's files depend on."""

import hashlib
import os
from collections.abc import Iterable
from functools import cache, cached_property
from pathlib import Path
from urllib.parse import unquote

import fontpkg

from generator.bundles import Job
from generator.core.project import BLOG_FOLDERS, MARK_FILE, Project, files_below
from generator.core.remembering import own_code
from generator.core.text import tidy
from generator.game.campaign.finding import files_asked_for, files_beside_content

_AT_A_TIME = 2**16


def digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


class Fingerprints:
    def __init__(self, project: Project) -> None:
        self._project = project

    def of(self, job: Job, *, reads_blog: bool) -> str:
        sources = self._sources + (self._blog if reads_blog else "")
        choices = job.options.model_dump_json()
        return digest(repr((sources, job.product, job.out, job.neighbours, choices)).encode())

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
        parties = _digest_of_each(files_beside_content(self._project))
        return _digest_of(self._project.content, self._blog_files) + parties

    @cached_property
    def _sources(self) -> str:
        bundled, root = self._project.template_folders[-1], self._project.root
        mark = filter(Path.is_file, [root / MARK_FILE])  # For “:: changes”.
        ours = _digest_of(bundled, files_below(bundled)), _machinery()
        return " ".join((self.content, _digest_of(root, mark), *ours))

    @cached_property
    def content(self) -> str:
        """Of the project's own files, less the blog's."""
        content = self._project.content
        files = sorted(set(self._project.files("")) - set(self._blog_files))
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
        beside = files_beside_content(self._project)
        return files_asked_for(beside, self._all_but_the_blog) if beside else []

    @cached_property
    def _all_but_the_blog(self) -> str:
        texts = self._project.texts(but=set(self._blog_files))
        return unquote("\n".join(text for _, text in texts))


def _digest_of_each(files: Iterable[Path]) -> str:
    return "".join(_digest_of(path.parent, [path]) for path in files)


def _digest_of(folder: Path, files: Iterable[Path]) -> str:
    total, above = hashlib.sha256(), folder.as_posix()
    for path in files:
        total.update(path.as_posix().removeprefix(above).encode(errors="replace"))
        with path.open("rb", buffering=0) as file:
            own = hashlib.sha256()
            while part := file.read(_AT_A_TIME):  # Most files are too small for `file_digest`.
                own.update(part)
        total.update(own.digest())
    return total.hexdigest()


@cache
def _machinery() -> str:
    fonts = (file.path for _, family in sorted(fontpkg.families().items()) for file in family.files)
    return " ".join((own_code(), *(digest(font.read_bytes()) for font in fonts)))
