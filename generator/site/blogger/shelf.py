"""The posts and pages that a project has already, and free names for new ones."""

from contextlib import suppress
from dataclasses import dataclass
from itertools import count
from pathlib import Path, PurePosixPath
from urllib.parse import unquote

from generator.core.notation import portable, slug
from generator.core.problems import ProblemError
from generator.core.project import Project
from generator.core.text import read_text
from generator.site.blogger.entries import FeedItem
from generator.site.blogger.files import imported_id
from generator.site.import_marks import is_untouched
from generator.site.posts import Post, PostFacts, file_at, post_files, read_post

_LONGEST_NAME = 48  # In letters of up to four bytes, within what an address and a disk allow.


@dataclass
class Shelved:
    path: Path
    text: str = ""
    post: Post | None = None  # None if the file has a mistake in it.

    @property
    def is_edited(self) -> bool:
        return not is_untouched(self.text, is_post=True)


class Shelf:
    def __init__(self, project: Project) -> None:
        self._project = project
        files = [_shelved(path, is_page) for path, is_page in post_files(project)]
        # If a post has been copied, its original is the one that still matches its hash.
        self._by_id = {
            imported_id(file.text): file for file in sorted(files, key=lambda f: not f.is_edited)
        }
        self._unmarked = [file for file in files if not imported_id(file.text)]
        # Comments are matched by name, so posts and pages share one set of names.
        taken = [file.path for file in files] + project.files("comments")
        self._stems = {path.stem.casefold() for path in taken}
        self._owners = {
            file.post.address.casefold(): file.path
            for file in files
            if file.post and not file.post.facts.draft
        }

    def has_imported(self, entry: FeedItem) -> bool:
        return entry.id in self._by_id

    def earlier(self, entry: FeedItem) -> Shelved | None:
        """This entry's file, even if it has been renamed or has lost its `imported` line."""
        if entry.id in self._by_id:
            return self._by_id[entry.id]
        for file in self._unmarked:
            facts = file.post.facts if file.post else PostFacts()
            is_alike = facts.title == entry.title or "" != facts.permalink == entry.address
            if is_alike and entry.date and facts.date == entry.date:
                return file
        return None

    def new_path(self, entry: FeedItem) -> Path:
        name = slug(PurePosixPath(unquote(entry.address)).stem) or slug(entry.title)
        if len(name) > _LONGEST_NAME:
            name = name[:_LONGEST_NAME].rsplit("-", 1)[0]
        day = f"{entry.date:%Y-%m-%d}-" if entry.date and entry.kind == "post" else ""
        stem = portable(day + (name or "untitled"))
        stems = (f"{stem}-{number}" if number > 1 else stem for number in count(1))
        paths = (self._project.content / f"{entry.kind}s" / f"{stem}.md" for stem in stems)
        path = next(path for path in paths if self._is_free(path, entry))
        self._stems.add(path.stem.casefold())
        return self._project.inside(path)

    def _is_free(self, path: Path, entry: FeedItem) -> bool:
        if path.stem.casefold() in self._stems or path.exists() or path.is_symlink():
            return False
        return bool(entry.address) or _address(entry, path) not in self._owners

    def claim_address(self, entry: FeedItem, path: Path) -> Path:
        """Returns the file that has the entry's address: `path`, unless another had it first."""
        return self._owners.setdefault(_address(entry, path), path)


def _address(entry: FeedItem, path: Path) -> str:
    if entry.address:
        return file_at(entry.address).casefold()
    facts = PostFacts.model_construct(date=entry.date)
    return Post(path, facts, (), is_page=entry.kind == "page").address.casefold()


def _shelved(path: Path, is_page: bool) -> Shelved:
    file = Shelved(path)
    with suppress(ProblemError):
        file.text = read_text(path)
        file.post = read_post(path, is_page)
    return file
