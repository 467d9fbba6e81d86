"""A Markdown file, beside the page that it makes."""

import re
from collections.abc import Callable
from contextlib import suppress
from datetime import date
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple
from urllib.parse import urlencode

from pydantic import create_model

from generator.actions import report_warnings
from generator.actions.project import make_snippet
from generator.core.artifacts import Artifact
from generator.core.options import options_from_flags
from generator.core.problems import Problem, ProblemError
from generator.core.project import Project
from generator.core.text import decode_text
from generator.core.yaml_tree import parse_yaml
from generator.markdown.front_matter import read_front_matter
from generator.products.adventure.first_draft import write_first_draft
from generator.products.adventure.options import AdventureFacts
from generator.products.handout.reading import HandoutFacts
from generator.products.jobs import site_job
from generator.site.blog.posts import PostFacts, read_post
from generator.site.blogger.snippet import SnippetOptions
from generator.site.options import SiteOptions
from generator.site.website import make_site
from generator.web.desk.files.history import Edits
from generator.web.desk.files.saved_text import text_of
from generator.web.desk.files.yaml_edit import block, rewritten
from generator.web.desk.files.yaml_values import KeyPath, path_at, value_of
from generator.web.desk.forms import wording
from generator.web.desk.forms.building import Posted
from generator.web.desk.forms.field import Field
from generator.web.desk.places.files import TextEditor
from generator.web.desk.proofs import self_contained
from generator.web.desk.replies import Reply, View, view
from generator.web.desk.state import Desk, Task

_FRONT_MATTER = re.compile(r"(---[ \t]*\n)(.*?)(^---[ \t]*\n)", re.S | re.M)


class DocumentEditor(TextEditor):
    """Its front matter is a form, if it is YAML that can be read. If not, all of it is text."""

    template = "document"
    back = "/write/", "Write"
    may_delete = True
    facts: Any = None  # The model of its front matter.
    usual: tuple[str, ...] = ("title",)

    def __init__(self, desk: Desk, file: str) -> None:
        super().__init__(desk, file)
        self._top = None
        with suppress(ProblemError):
            found = _FRONT_MATTER.match(text_of(self.path))
            if self.facts and found and isinstance(parse_yaml(found[2], file), dict):
                self._top = found
                self.model = create_model(self.facts.__name__, __base__=self.facts, body=(str, ""))

    def on_disk(self) -> Any:
        if not (top := self._top):
            return super().on_disk()
        return value_of(top[2]) | {"body": top.string[top.end() :]}

    def title(self, value: Any) -> str:
        return str(value.get("title") or super().title(value))

    def form(self, was: Any, posted: Posted | None) -> Field:
        form = super().form(was, posted)
        for field in form.children:
            field.is_usual = field.key in (*self.usual, "body")
        return form

    def text(self, value: Any) -> str:
        facts = {key: each for key, each in value.items() if key != "body"}
        if not (top := self._top):
            return f"---\n{block(facts)}\n---\n" * bool(facts) + super().text(value)
        return top[1] + rewritten(top[2], facts, self.file) + top[3] + super().text(value)

    def _top_of(self, edits: Edits) -> re.Match[str] | None:
        return _FRONT_MATTER.match(decode_text(edits[self.file] or b"", "")) if self._top else None

    def lines_above(self, edits: Edits) -> int:
        return top[0].count("\n") if (top := self._top_of(edits)) else 0

    def path_of(self, edits: Edits, problem: Problem) -> KeyPath | None:
        at, top = problem.location, self._top_of(edits)
        if top and at.file == self.file and at.line <= self.lines_above(edits):
            return path_at(top[2], at.line - 1, at.column) or ()
        return super().path_of(edits, problem)

    def page_values(self) -> dict[str, Any]:
        up = "../" * (self.file.count("/") - 1)
        return {"is_post": isinstance(self, PostEditor), "to_content": up, "make_at": ""}


class PostEditor(DocumentEditor):
    facts = PostFacts
    usual = ("title", "date", "tags", "draft")

    def look(self, project: Project, value: Any, task: Task) -> View:
        source, options = project.root / self.file, site_job(project).options
        assert isinstance(options, SiteOptions)
        files = make_site(project, options, list, None, lambda post: post.source == source)
        address = read_post(source, self.file.startswith("content/pages/"), is_draft=True).address
        page = Artifact("post.html", self_contained(address, {f.path: f.data for f in files}))
        return view("proof", made=self.desk.tray.put(page))

    def other_action(self, action: str, value: Any, form: Field) -> Reply:
        edits = self.edits(value)
        work = partial(self._for_blogger, edits)
        return self.desk.start("Copying", work, partial(self.explain, form, edits))

    def _for_blogger(self, edits: Edits, task: Task) -> Reply:
        project = self.desk.for_looking.with_edits(edits)
        options = options_from_flags(SnippetOptions, "snippet", {}, project)
        html = report_warnings(make_snippet(project, str(project.root / self.file), options)).html
        return Reply(copy=html, shown=view("snippet", html=html))


class AdventureEditor(DocumentEditor):
    facts: Any = AdventureFacts
    usual: tuple[str, ...] = ("title", "heroes", "level")
    product = "adventure"

    def look(self, project: Project, value: Any, task: Task) -> View:
        file = str(project.root / self.file)
        return view("pages", made=self.desk.make_sample(project, self.product, file=file))

    def page_values(self) -> dict[str, Any]:
        make_at = f"/make/{self.product}?{urlencode({'/file': self.file})}"
        return super().page_values() | {"make_at": make_at}


class HandoutEditor(AdventureEditor):
    facts = HandoutFacts
    usual = ("title", "style", "to", "from")
    product = "handout"


class Drawer(NamedTuple):
    title: str
    noun: str
    about: str
    editor: type[DocumentEditor]
    starter: Callable[[Project, str], str]


def _draft(project: Project, title: str) -> str:
    return f"---\n{block({'title': title, 'date': str(date.today()), 'draft': 'yes'})}\n---\n"


def _letter(project: Project, title: str) -> str:
    return f"---\n{block({'title': title, 'style': 'letter'})}\n---\n\nCome quickly.\n"


# By their folders in content/.
DRAWERS = {
    "posts": Drawer("Posts", "post", "For the blog. Each starts as a draft.", PostEditor, _draft),
    "pages": Drawer("Pages", "page", "For the site’s menu, such as About.", PostEditor, _draft),
    "adventures": Drawer(
        "Adventures",
        "adventure",
        "Write the rooms, and the map is drawn.",
        AdventureEditor,
        write_first_draft,
    ),
    "handouts": Drawer(
        "Handouts", "handout", "Letters, notices and journals, as props.", HandoutEditor, _letter
    ),
}


class Listed(NamedTuple):
    name: str
    title: str
    date: str
    is_draft: bool


def listed_document(name: str, path: Path) -> Listed:
    facts: dict[str, Any] = {}
    with suppress(ProblemError):
        facts = read_front_matter(path, optional=True)[0]
    is_draft = str(facts.get("draft", "")).lower() in ("yes", "true")
    title = str(facts.get("title") or wording.word(path.stem))
    return Listed(name, title, str(facts.get("date", ""))[:10], is_draft)
