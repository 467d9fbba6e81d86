"""The GM's own Markdown, cut at its headings and with its figures filled in."""

import re
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from fractions import Fraction
from functools import partial
from html import escape
from itertools import groupby
from pathlib import Path

from markdown_it.token import Token
from markupsafe import Markup

from generator.core.models import find
from generator.core.notation import parse_whole, percent, slug
from generator.core.placeholders import fill
from generator.core.problems import Location, refuse, suggest
from generator.core.project import Project
from generator.core.visibility import for_templates
from generator.game.rules.method_odds import method_odds
from generator.game.rules.ruleset import Ruleset
from generator.markdown.paper import parse_for_paper, render_document, render_heading
from generator.markdown.parser import walk_inline
from generator.markdown.passages import Passage
from generator.markdown.pieces import Definitions, Piece, join_pieces, split_passage
from generator.products.documents import Picture, name_footnotes, read_pictures
from generator.render.blocks import add_table_bands

_CHANCE = re.compile(r"chance of((?: [+−-]?[0-9]{1,3})+) by (.+)")


LookUp = Callable[[Location, str], str]  # Of a word in braces.


@dataclass(frozen=True)
class Heading:
    title: str
    depth: int  # 0 for “##”.
    house: bool


@for_templates
@dataclass(frozen=True)
class Text:
    """What stands between two headings or directives."""

    tokens: list[Token]
    pictures: dict[str, Picture]  # By the address written.
    name: str  # Tells its footnotes from those of other texts.


def text_as_html(text: Text, anchors: Mapping[str, str]) -> Markup:
    """Render a text for paper.

    A link to something that has no anchor in this edition becomes plain words.
    """
    urls = {address: picture.url for address, picture in text.pictures.items()}
    return Markup(add_table_bands(render_document(text.tokens, urls, anchors)))


def read_passage(
    passage: Passage, definitions: Definitions, project: Project, meaning: LookUp | None
) -> Iterator[Heading | Text]:
    """Yield its headings and the texts between. Without a `meaning`, braces are only braces."""
    for is_heading, run in groupby(split_passage(passage), lambda piece: piece.kind == "heading"):
        if is_heading:
            yield from (_read_heading(piece, definitions, meaning) for piece in run)
            continue
        piece = join_pieces(list(run))
        tokens = parse_for_paper(piece.text + definitions.needed_by(piece.text, gm=piece.gm))
        _fill_figures(tokens, piece, meaning)
        pictures = read_pictures(project, Path(piece.location.file), tokens, piece)
        yield Text(tokens, pictures, name_footnotes(piece))


def _read_heading(piece: Piece, definitions: Definitions, meaning: LookUp | None) -> Heading:
    """Read a heading.

    Its title is plain text, since it also stands in the contents and the PDF's bookmarks.
    """
    line = f"# {' '.join(piece.text.split())} #"
    tokens = parse_for_paper(line + definitions.needed_by(line, gm=piece.gm))
    _fill_figures(tokens, piece, meaning)
    title = Markup(render_heading(tokens, {})).striptags()
    return Heading(title.rstrip(" †"), max(0, piece.level - 2), title.endswith("†"))


def _fill_figures(tokens: list[Token], piece: Piece, meaning: LookUp | None) -> None:
    if not meaning:
        return
    for line, token in walk_inline(tokens):
        look_up = partial(meaning, piece.locate_line(line))
        if token.type == "text":
            token.content = fill(token.content, look_up)
        elif token.type == "html_block":
            token.content = _fill_html(token.content, look_up)


def _fill_html(html: str, look_up: Callable[[str], str]) -> str:
    return fill(html, lambda name: escape(look_up(name)))


def look_up_figure(ruleset: Ruleset, location: Location, name: str) -> str:
    """Look up one of the ruleset's terms, `{game}`, or such as `{chance of +2 -1 by quick}`."""
    if asked := _CHANCE.fullmatch(name):
        method = find(ruleset.methods, asked[2], f"{ruleset.name} method", location)
        odds = method_odds(method, ruleset)
        if not odds or not odds.sets:
            raise refuse(location, f"{method.title} rolls no sets of scores", "name another method")
        scores = [parse_whole(word) for word in asked[1].split()]
        scores += [0] * (len(ruleset.attributes) - len(scores))
        return percent(odds.sets.get(tuple(sorted(scores)), Fraction()))
    terms = ruleset.terms | {"game": ruleset.name}
    if slug(name) not in terms:
        raise refuse(location, f"{{{name}}} stands for nothing", suggest(name, terms))
    return terms[slug(name)]
