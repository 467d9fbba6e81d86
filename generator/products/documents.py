"""A whole Markdown file of the GM's, cut into pieces that can be set apart from each other."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from functools import cache, cached_property
from pathlib import Path
from typing import Any, Literal, TypeVar
from urllib.parse import quote, unquote, urlsplit

from markdown_it import MarkdownIt
from markdown_it.token import Token
from markupsafe import Markup

from generator.core.models import Model
from generator.core.notation import slug
from generator.core.pictures import is_address
from generator.core.placeholders import placeholders
from generator.core.problems import Location, Problem, ProblemError, refuse, suggest, warn
from generator.core.project import Project
from generator.core.text import read_text
from generator.core.validation import validate
from generator.core.visibility import for_templates
from generator.game.rules.ruleset import Ruleset
from generator.markdown.files import beside
from generator.markdown.front_matter import read_front_matter
from generator.markdown.obsidian import Target, printed_obsidian_plugin
from generator.markdown.paper_markup import paper_plugin
from generator.markdown.passages import Passage, split_prose
from generator.render.art import picture_url
from generator.render.blocks import with_banded_tables
from generator.render.escaping import without_html
from generator.render.own_text import Pictures

Facts = TypeVar("Facts", bound=Model)
Kind = Literal["heading", "quotation", "list", "text", "directive"]

_EDITORS_KEYS = ("aliases", "created", "cssclasses", "tags", "updated")
_KINDS: dict[str, Kind] = {
    "heading_open": "heading",
    "blockquote_open": "quotation",
    "bullet_list_open": "list",
    "ordered_list_open": "list",
}
_DEFINITION = re.compile(
    r"^ {0,3}(\[\^[^\]\n]+\]|\[[^\]\n]+\](?=: +\S+$)):.*(?:\n {2,}\S.*)*", re.M
)
_EMBEDDED = re.compile(r"!\[\[([^\[\]|\n]+\.\w{3,4})(?:\|[^\[\]\n]*)?\]\]")
_WEB = ("http", "https", "mailto")


@for_templates
@dataclass(frozen=True)
class Words:
    """Some Markdown, with its pictures."""

    markdown: Markup = field(default_factory=Markup)
    pictures: Pictures = ()

    @cached_property
    def html(self) -> Markup:
        return Markup(with_banded_tables(_parser().render(str(self.markdown), self._env)))

    @property
    def inline(self) -> Markup:
        return Markup(_parser().renderInline(str(self.markdown), self._env))

    @property
    def columns(self) -> int:
        """If it is a table."""
        return len(re.findall("<th[ >]", self.html)) if "|" in self.markdown else 0

    @property
    def plain(self) -> str:
        return self.inline.striptags()

    @property
    def _env(self) -> dict[str, Any]:
        return {"pictures": dict(self.pictures), "wiki": lambda *_: Target("words")}


@dataclass(frozen=True)
class Piece:
    kind: Kind
    text: str  # Markdown; a heading's words; or what follows a directive's colons.
    location: Location
    gm: bool
    level: int = 0  # Of a heading.
    items: tuple[str, ...] = ()  # Of a list.
    notice: Problem | None = None  # See `Passage`.


class Document:
    def __init__(self, project: Project, path: Path, ruleset: Ruleset) -> None:
        self.project, self.path, self._ruleset = project, path, ruleset
        self._fields, body, start = read_front_matter(path, optional=True)
        passages = split_prose(body, start)
        prose = [passage for passage in passages if not passage.is_directive]
        # Footnotes and link addresses, which may stand far from where they are used.
        self._definitions = [
            (d, each.gm) for each in prose for d in _DEFINITION.finditer(each.text)
        ]
        self.pieces = [replace(piece, notice=p.notice) for p in passages for piece in _cut(p)]

    def facts(self, kind: type[Facts]) -> Facts:
        for key in _EDITORS_KEYS:
            self._fields.pop(key, None)
        return validate(kind, self._fields)

    def words(self, piece: Piece, text: str | None = None) -> Words:
        """Of a piece, or of some `text` in it, with the ruleset's terms filled in."""
        text = piece.text if text is None else text
        for name in placeholders(text):
            hint = suggest(name, self._ruleset.terms)
            if slug(name) not in self._ruleset.terms and hint.endswith("?"):
                warn(Problem(_line_of(piece, name), f"{{{name}}} stands for nothing", hint))
        text = _EMBEDDED.sub(lambda found: f"![]({quote(found[1])})", _DEFINITION.sub("", text))
        for found, is_secret in self._definitions:
            if found[1].lower() in text.lower() and (piece.gm or not is_secret):
                text += f"\n\n{found[0]}"
        text = self._ruleset.say(text.strip("\n"))
        pictures = {
            address: self.picture(unquote(address), _line_of(piece, address))
            for address in _pictures_in(text)
        }
        return Words(without_html(text), tuple(pictures.items()))

    def picture(self, name: str, location: Location) -> str:
        """As a data URL."""
        if is_address(name) or name.startswith("data:"):
            raise refuse(location, "this picture is not in a file here", "save it beside this one")
        return picture_url(beside(self.project, self.path, name, location), location)


@contextmanager
def blaming(files: Iterable[str]) -> Iterator[None]:
    """Layout looks for a letter that it lacks only in the project. These may be elsewhere."""

    def placed(problem: Problem) -> Problem:
        for file in files if problem.code == "missing-glyph" else ():
            before, found, _ = read_text(Path(file)).partition(problem.subject)
            if found:
                return replace(problem, location=Location(file, before.count("\n") + 1, 1))
        return problem

    try:
        yield
    except ProblemError as error:
        raise ProblemError(*map(placed, error.problems)) from None


def _line_of(piece: Piece, words: str) -> Location:
    before = piece.text[: max(0, piece.text.find(words))]
    return replace(piece.location, line=piece.location.line + before.count("\n"))


def _pictures_in(text: str) -> list[str]:
    blocks = _parser().parse(text, {"wiki": lambda *_: Target("words")}) if "![" in text else ()
    tokens = (token for block in blocks for token in block.children or ())
    return [str(token.attrs["src"]) for token in tokens if token.type == "image"]


def _cut(passage: Passage) -> Iterator[Piece]:
    if passage.is_directive:
        yield Piece("directive", passage.text, passage.location, passage.gm)
        return
    lines, tokens = passage.text.split("\n"), _outliner().parse(passage.text)
    tops = [n for n, token in enumerate(tokens) if token.level == 0 and token.map]
    for first, last in zip(tops, [*tops[1:], len(tokens)], strict=False):
        token = tokens[first]
        start, end = token.map or (0, 0)
        at = replace(passage.location, line=passage.location.line + start)
        piece = Piece(_KINDS.get(token.type, "text"), "\n".join(lines[start:end]), at, passage.gm)
        if piece.kind == "heading":
            piece = replace(piece, text=tokens[first + 1].content, level=int(token.tag[1]))
        elif piece.kind == "list":
            piece = replace(piece, items=tuple(_items(tokens[first:last], lines)))
        yield piece


def _items(tokens: Sequence[Token], lines: Sequence[str]) -> Iterator[str]:
    for token in tokens:
        if token.type == "list_item_open" and token.level == 1 and token.map:
            first, *rest = lines[token.map[0] : token.map[1]]
            marker = re.match(r"\s*\S+ *", first)
            depth = marker.end() if marker else 0
            rest = [re.sub(f"^ {{0,{depth}}}", "", line) for line in rest]
            yield "\n".join([re.sub(r"^\[[ xX]\] ", "", first[depth:]), *rest]).strip()


@cache
def _outliner() -> MarkdownIt:
    return MarkdownIt("commonmark", {"html": False}).enable("table").disable("inline")


@cache
def _parser() -> MarkdownIt:
    parser = MarkdownIt("commonmark", {"html": False, "typographer": True})
    parser.use(paper_plugin).use(printed_obsidian_plugin)
    parser.add_render_rule("link_open", _link)
    return parser.enable(["table", "strikethrough", "smartquotes"])


def _link(
    renderer: Any, tokens: Sequence[Token], index: int, options: Any, env: Mapping[str, Any]
) -> str:
    """A link to another file would lead nowhere from a PDF, and would name this computer."""
    if urlsplit(str(tokens[index].attrs["href"])[:8]).scheme in _WEB:
        return str(renderer.renderToken(tokens, index, options, env))
    return "<a>"
