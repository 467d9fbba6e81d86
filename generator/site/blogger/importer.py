"""Plan what an import will write, and account for everything in the export."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import datetime
from itertools import count
from pathlib import Path, PurePosixPath
from typing import Any
from urllib.parse import unquote

from generator.core.notation import format_count, join_words, make_portable, slug
from generator.core.problems import Location, ProblemError, Problems
from generator.core.progress import track_progress
from generator.core.project import Project
from generator.core.safe_write import file_holds
from generator.core.text import format_path, read_text
from generator.site.blog.imported_files import (
    find_imported_id,
    format_comments_file,
    format_post_file,
    is_untouched,
)
from generator.site.blog.posts import (
    Post,
    PostFacts,
    address_for_permalink,
    list_post_files,
    read_post,
)
from generator.site.blogger.addresses import Addresses
from generator.site.blogger.feed import Blog, FeedItem
from generator.site.blogger.markdown import write_markdown
from generator.site.blogger.outline import Outline, make_outline

_LONGEST_NAME = 48  # In letters of up to four bytes, within what an address and a disk allow.
_UNCHANGED = "imported before, and unchanged"
_EDITED = "edited here, so left alone"
_DELETED = "deleted here, so not brought back"
_RECORD = ".imported-from-blogger"  # In content/. Blogger's id for each post, one to a line.
_FULL_EXPORT = "for the whole blog, import the file from Blogger’s Settings, Back up content"


@dataclass
class ExistingPost:
    path: Path
    text: str = ""
    post: Post | None = None  # None if the file has a mistake in it.

    @property
    def is_edited(self) -> bool:
        return not is_untouched(self.text, is_post=True)


class ExistingPosts:
    def __init__(self, project: Project) -> None:
        self._project = project
        files = [_read_existing(path, is_page) for path, is_page in list_post_files(project)]
        # If a post has been copied, its original is the one that still matches its hash.
        self._by_id = {
            find_imported_id(file.text): file
            for file in sorted(files, key=lambda f: not f.is_edited)
        }
        self._unmarked = [file for file in files if not find_imported_id(file.text)]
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

    def find_earlier(self, entry: FeedItem) -> ExistingPost | None:
        """Find this entry's file, even if it has been renamed or has lost its `imported` line."""
        if entry.id in self._by_id:
            return self._by_id[entry.id]
        for file in self._unmarked:
            facts = file.post.facts if file.post else PostFacts()
            is_alike = facts.title == entry.title or "" != facts.permalink == entry.address
            if is_alike and entry.date and facts.date == entry.date:
                return file
        return None

    def choose_new_path(self, entry: FeedItem) -> Path:
        name = slug(PurePosixPath(unquote(entry.address)).stem) or slug(entry.title)
        if len(name) > _LONGEST_NAME:
            name = name[:_LONGEST_NAME].rsplit("-", 1)[0]
        day = f"{entry.date:%Y-%m-%d}-" if entry.date and entry.kind == "post" else ""
        stem = make_portable(day + (name or "untitled"))
        stems = (f"{stem}-{number}" if number > 1 else stem for number in count(1))
        paths = (self._project.content / f"{entry.kind}s" / f"{stem}.md" for stem in stems)
        path = next(path for path in paths if self._is_free(path, entry))
        self._stems.add(path.stem.casefold())
        return self._project.inside(path)

    def _is_free(self, path: Path, entry: FeedItem) -> bool:
        if path.stem.casefold() in self._stems or path.exists() or path.is_symlink():
            return False
        return bool(entry.address) or _predict_address(entry, path) not in self._owners

    def claim_address(self, entry: FeedItem, path: Path) -> Path:
        """Return the file that has the entry's address: `path`, unless another had it first."""
        return self._owners.setdefault(_predict_address(entry, path), path)


def _predict_address(entry: FeedItem, path: Path) -> str:
    if entry.address:
        return address_for_permalink(entry.address).casefold()
    facts = PostFacts.model_construct(date=entry.date)
    return Post(path, facts, (), is_page=entry.kind == "page").address.casefold()


def _read_existing(path: Path, is_page: bool) -> ExistingPost:
    file = ExistingPost(path)
    with suppress(ProblemError):
        file.text = read_text(path)
        file.post = read_post(path, is_page)
    return file


class ImportPlan:
    def __init__(self, project: Project, blog: Blog, *, restore: bool = False) -> None:
        """With `restore`, posts and comments that he has deleted are brought back."""
        self.files: dict[Path, bytes] = {}
        self.imported: Counter[str] = Counter()  # By kind.
        self.drafts = self.replaced = self.remote_pictures = 0
        self.skipped = Counter(blog.skipped)  # By what, and why.
        self.edited: list[Path] = []
        self.warnings = Problems()
        self._project = project
        self._existing = ExistingPosts(project)
        self._addresses = Addresses(blog)
        self._restore = restore
        self._record = project.inside(project.content / _RECORD)
        self._imported_before = self._read_record(blog)
        self._imported_now: set[str] = set()
        self._warn_of_gaps(blog)
        comments = defaultdict(list)
        for entry in sorted(blog.entries, key=_by_date):
            if entry.kind == "comment":
                comments[entry.parent].append(entry)
        # Given addresses are claimed before any is made up.
        posts = sorted(blog.posts, key=lambda post: (not post.address, _by_date(post)))
        for entry in track_progress(posts, "Importing", len(posts)):
            replies = comments.pop(entry.id, [])
            if not self._existing.find_earlier(entry) and self._was_deleted(entry.id):
                self.skipped[entry.kind, _DELETED] += 1
                self.skipped["comment", "on a post that was deleted here"] += len(replies)
                continue
            path = self._plan_post(entry)
            self._imported_now.add(entry.id)
            if replies:
                self._plan_comments(entry, path, replies)
        self.skipped["comment", "on a post that is not in the export"] += sum(
            map(len, comments.values())
        )
        ids = sorted(self._imported_before | self._imported_now)
        record = "".join(f"{each}\n" for each in ids).encode()
        if ids and not file_holds(self._record, record):
            self.files[self._record] = record

    def _read_record(self, blog: Blog) -> set[str]:
        """Return the ids of all that earlier imports brought in.

        A project with no record is taken to have had every post up to the latest that it has.
        """
        if self._record.exists():
            return set(read_text(self._record).splitlines())
        dates = [
            post.date for post in blog.posts if post.date and self._existing.has_imported(post)
        ]
        return {post.id for post in blog.posts if dates and post.date and post.date <= max(dates)}

    def _was_deleted(self, key: str) -> bool:
        return key in self._imported_before and not self._restore

    def _warn_of_gaps(self, blog: Blog) -> None:
        if blog.is_one_page_of_many:
            message = (
                f"this is one page of the public feed, with {format_count(len(blog.posts), 'post')}"
            )
            self.warnings.add(Location(blog.file), f"{message} of more", _FULL_EXPORT)
        if summaries := sum(post.is_summary for post in blog.posts):
            message = f"this feed holds only summaries for {format_count(summaries, 'post')}"
            self.warnings.add(Location(blog.file), message, _FULL_EXPORT)

    def _plan_post(self, entry: FeedItem) -> Path:
        earlier = self._existing.find_earlier(entry)
        why = _find_reason_to_keep(earlier, entry) if earlier else ""
        if earlier and why:
            self.skipped[entry.kind, why] += 1
            if why == _EDITED:
                self.edited.append(earlier.path)
            return earlier.path
        if earlier and earlier.post and not entry.address:
            entry = replace(entry, address=earlier.post.facts.permalink)
        given = entry.address
        entry = replace(entry, address=_drop_unusable_address(given))
        path = earlier.path if earlier else self._existing.choose_new_path(entry)
        if given != entry.address:
            message = f"“{given}” cannot be an address here, so this has a new one"
            self.warnings.add(
                Location(format_path(path)), message, "to choose it, add “permalink:”"
            )
        draft = entry.draft or self._is_held_back(entry, path)
        outline = make_outline(entry.html, self._addresses)
        facts = {"title": entry.title} | _drop_empty(
            date=entry.date,
            updated=entry.updated,
            tags=entry.labels,
            draft=draft,
            permalink=entry.address,
        )
        text = format_post_file(entry.id, facts, write_markdown(outline.nodes))
        if earlier and earlier.text.strip() == text.strip():
            self.skipped[entry.kind, _UNCHANGED] += 1
            return path
        self.files[path] = text.encode()
        self.imported[entry.kind] += 1
        self.drafts += draft
        self.replaced += bool(earlier)
        self._take_pictures(outline, path.parent)
        return path

    def _is_held_back(self, entry: FeedItem, path: Path) -> bool:
        """Test whether a post must come in as a draft, lest it stop the site from building."""
        if entry.kind == "post" and not entry.date:
            why = "the export gives it no date"
            hint = "add “date:”, and delete “draft: true”"
        else:
            owner = self._existing.claim_address(entry, path)
            if owner == path:
                return False
            why = f"{format_path(owner)} has its address"
            hint = "delete that file, and import again"
        self.warnings.add(
            Location(format_path(path)), f"this is kept as a draft, since {why}", hint
        )
        return True

    def _take_pictures(self, outline: Outline, folder: Path) -> None:
        self.skipped += outline.skipped
        self.remote_pictures += outline.remote_pictures
        for name, data in outline.pictures.items():
            path = self._project.inside(folder / name)
            if not path.exists():
                self.files[path] = data

    def _plan_comments(self, post: FeedItem, post_path: Path, replies: list[FeedItem]) -> None:
        path = self._project.inside(self._project.content / "comments" / f"{post_path.stem}.yaml")
        outlines = [make_outline(reply.html, self._addresses) for reply in replies]
        comments = [
            _drop_empty(author=reply.author, date=reply.date, text=write_markdown(outline.nodes))
            for reply, outline in zip(replies, outlines, strict=True)
        ]
        text = format_comments_file(post.id, comments)
        earlier = read_text(path) if path.exists() else None
        key = f"comments on {post.id}"
        self._imported_now.add(key)
        if earlier is None and self._was_deleted(key):
            self.skipped["comment", _DELETED] += len(replies)
        elif earlier is not None and not is_untouched(earlier, is_post=False):
            self.skipped["comment", f"in a file {_EDITED}"] += len(replies)
            self.edited.append(path)
        elif earlier and earlier.strip() == text.strip():
            self.skipped["comment", _UNCHANGED] += len(replies)
        else:
            self.files[path] = text.encode()
            self.imported["comment"] += len(replies)
            for outline in outlines:
                self._take_pictures(outline, post_path.parent)


def _find_reason_to_keep(earlier: ExistingPost, entry: FeedItem) -> str:
    if earlier.is_edited:
        return _EDITED
    if entry.is_summary:
        return "imported before, and this feed has only a summary"
    updated = earlier.post and earlier.post.facts.updated
    if updated and entry.updated and updated > entry.updated:
        return "imported before, from a newer export"
    return ""


def _drop_unusable_address(address: str) -> str:
    try:
        address_for_permalink(address)
    except ValueError:
        return ""
    return address


def _drop_empty(**facts: Any) -> dict[str, Any]:
    return {name: value for name, value in facts.items() if value}


def _by_date(entry: FeedItem) -> tuple[float, str]:
    return datetime.timestamp(entry.date) if entry.date else 0, entry.id


def describe_import(plan: ImportPlan, restoring: str) -> Iterator[str]:
    """Yield the lines of a report. `restoring` says how to import with `restore`."""
    kinds = (format_count(plan.imported[kind], kind) for kind in ("post", "page", "comment"))
    yield f"Imported {join_words(kinds)}."
    if plan.drafts:
        yield f"  {format_count(plan.drafts, 'draft')} among them will stay off the site."
    if plan.replaced:
        yield f"  {plan.replaced} of them replaced an earlier import."
    if plan.remote_pictures:
        yield f"  {format_count(plan.remote_pictures, 'picture')} will still be shown from the web."
    skipped = sorted((+plan.skipped).items())
    yield "Skipped:" if skipped else "Skipped nothing."
    for (what, why), number in skipped:
        yield f"  {format_count(number, what)}: {why}"
    if any(why == _DELETED for (_, why), _ in skipped):
        yield f"To bring back what was deleted, import again {restoring}."
    if plan.edited:
        yield f"To take Blogger’s version of an edited file, delete it and import {restoring}:"
        yield from (f"  {format_path(path)}" for path in plan.edited)
