"""The GM's own Markdown, cut at its headings and with its figures filled in."""

import re
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cache, partial
from pathlib import Path
from urllib.parse import unquote, urlsplit

from markdown_it import MarkdownIt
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
from generator.markdown.obsidian import link_to_neighbour, printed_obsidian_plugin
from generator.markdown.paper_markup import line_break_plugin
from generator.markdown.parser import linked_id
from generator.markdown.passages import Passage
from generator.render.art import picture_url
from generator.render.blocks import with_banded_tables

_CHANCE = re.compile(r"chance of((?: [+−-]?[0-9]{1,3})+) by (.+)")


Meaning = Callable[[Location, str], str]  # Of a word in braces.


@dataclass(frozen=True)
class Heading:
    title: str
    depth: int  # 0 for “##”.
    house: bool


def _copied(block: Token) -> Token:
    """With links and pictures of its own, to be changed."""
    if not block.children:
        return block
    return block.copy(children=[each.copy(attrs=dict(each.attrs)) for each in block.children])


@for_templates
@dataclass(frozen=True)
class Text:
    tokens: list[Token]
    pictures: dict[str, tuple[Path, str]]  # By the address written: the file, and its data URL.

    def html(
        self, anchors: Mapping[str, str], picture_name: Callable[[Path], str] | None = None
    ) -> Markup:
        """A link to something that this edition leaves out becomes plain words."""
        tokens = list(map(_copied, self.tokens))
        for block in tokens:
            is_dead = False
            for token in block.children or ():
                if token.type == "link_open":
                    address = str(token.attrs["href"])
                    if (target := linked_id(address) or "") in anchors:
                        token.attrs["href"] = address = f"#{anchors[target]}"
                    is_dead = target not in anchors and not urlsplit(address).scheme
                if token.type in ("link_open", "link_close") and is_dead:
                    token.type, token.content = "text", ""
                if token.type == "image":
                    path, data_url = self.pictures[str(token.attrs["src"])]
                    token.attrs["src"] = picture_name(path) if picture_name else data_url
        html = _markdown().renderer.render(tokens, _markdown().options, {})
        return Markup(with_banded_tables(html))


@cache
def _markdown() -> MarkdownIt:
    parser = MarkdownIt("commonmark", {"html": False, "typographer": True})
    parser.use(line_break_plugin).use(printed_obsidian_plugin)
    return parser.enable(["table", "strikethrough", "smartquotes"])


def read_passage(
    passage: Passage, project: Project, meaning: Meaning | None
) -> Iterator[Heading | Text]:
    """Without a `meaning`, braces are only braces."""
    text = Text([], {})
    tokens = iter(_markdown().parse(passage.text, {"wiki": link_to_neighbour}))
    line = 0
    for token in tokens:
        line = token.map[0] if token.map else line
        location = replace(passage.location, line=passage.location.line + line)
        if token.type == "heading_open" and token.level == 0:
            if text.tokens:
                yield text
            text = Text([], {})
            words, _ = _filled(next(tokens), location, meaning), next(tokens)
            title = "".join(child.content for child in words.children or ())
            yield Heading(title.rstrip(" †"), max(0, int(token.tag[1]) - 2), title.endswith("†"))
            continue
        text.tokens.append(_filled(token, location, meaning))
        for child in token.children or ():
            if child.type == "image":
                address = str(child.attrs["src"])
                text.pictures[address] = _picture(address, location, project)
    if text.tokens:
        yield text


def _filled(token: Token, location: Location, meaning: Meaning | None) -> Token:
    line = location.line
    for child in token.children or ():
        line += child.type in ("softbreak", "hardbreak")
        if meaning and child.type == "text":
            child.content = fill(child.content, partial(meaning, replace(location, line=line)))
    return token


def _picture(address: str, location: Location, project: Project) -> tuple[Path, str]:
    if urlsplit(address).scheme:
        raise refuse(location, "this picture is not in the project", "copy it into content/")
    path = project.inside(Path(location.file).parent / unquote(address), location)
    return path, picture_url(path, location)


def figure(ruleset: Ruleset, location: Location, name: str) -> str:
    """One of the ruleset's terms, `{game}`, or such as `{chance of +2 -1 by quick}`."""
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
