"""A handout as written: a letter, a notice or a page of a journal."""

from dataclasses import dataclass, replace
from pathlib import Path
from typing import Annotated, Literal

from markupsafe import Markup
from pydantic import Field

from generator.core.models import Model
from generator.core.notation import slug
from generator.core.problems import Location, Problem, Problems, refuse
from generator.core.settings import AnyCase
from generator.core.text import format_path
from generator.core.visibility import for_templates
from generator.markdown.files import find_named_file
from generator.markdown.passages import select_passages
from generator.markdown.pieces import Piece
from generator.products.documents import Document, Prose
from generator.render.blocks import Block, BlockContext, Blocks, get_renderer, split_block_request
from generator.render.own_text import Pictures

Style = Literal["letter", "notice", "journal"]


class HandoutFacts(Model):
    title: str = ""  # Printed only on a notice. Elsewhere it is the GM's name for the thing.
    style: Annotated[Style, AnyCase] = "letter"
    date: str = ""
    to: str = ""
    signed: Annotated[str, Field(alias="from")] = ""
    seal: str = ""  # A drawing, or a picture.


@for_templates
@dataclass(frozen=True)
class Line:
    kind: Literal["heading", "text", "cipher", "block"]
    words: Prose  # Of a cipher, the message itself.
    block: Block | None = None
    gm: bool = False
    notice: Problem | None = None  # See `Passage`.


@for_templates
@dataclass(frozen=True)
class Handout:
    id: str
    facts: HandoutFacts
    style: Style
    seal: Markup
    lines: tuple[Line, ...]
    shown: tuple[Line, ...]  # Those that the players may see.

    @property
    def name(self) -> str:
        return self.facts.title or self.id.replace("-", " ").capitalize()

    def pictures(self, *, gm: bool) -> Pictures:
        lines = self.lines if gm else self.shown
        return tuple(each for line in lines for each in (line.block or line.words).pictures)


def read_handout(blocks: Blocks, path: Path, style: Style | None = None) -> Handout:
    renderer = get_renderer(blocks)
    document = Document(renderer.project, path, blocks.ruleset)
    facts = document.read_facts(HandoutFacts)
    problems = Problems()
    lines = []
    for piece in document.pieces:
        with problems.gathering():
            line = _read_line(document, piece, blocks)
            if line.block or not line.words.is_blank:
                lines.append(replace(line, gm=piece.gm, notice=piece.notice))
    public = select_passages(lines, for_gm=False)
    if not (problems or public):
        problems.add(
            Location(format_path(path), 1, 1), "there is nothing here to hand out", "write it"
        )
    seal = Markup()
    with problems.gathering():
        if Path(facts.seal).suffix:
            url = document.read_picture(facts.seal, facts.at("seal"))
            seal = Markup('<img class="art" alt="" src="{}">').format(url)
        elif facts.seal:
            seal = renderer.gallery.art(facts.seal)
    problems.raise_if_any()
    return Handout(slug(path.stem), facts, style or facts.style, seal, tuple(lines), tuple(public))


def _read_line(document: Document, piece: Piece, blocks: Blocks) -> Line:
    if piece.kind != "directive":
        kind: Literal["heading", "text"] = "heading" if piece.kind == "heading" else "text"
        return Line(kind, document.read_prose(piece))
    first, rest = split_block_request(piece.text)
    if slug(first) in ("handout", "adventure"):
        raise refuse(piece.location, f"a handout cannot hold this {first}", "take this line out")
    block = blocks.get(piece.text, piece.location)
    if block.gm and not piece.gm:
        message = f"“{block.title}” is for the GM alone"
        raise refuse(piece.location, message, "put it between “::: gm” and “:::”")
    if block.kind == "cipher":
        return Line("cipher", document.read_prose(piece, rest), block)
    return Line("block", Prose(), block)


def provide_handout(context: BlockContext, name: str) -> Handout:
    path = find_named_file(context.project, "handout", name, context.location)
    return read_handout(context.blocks, path)
